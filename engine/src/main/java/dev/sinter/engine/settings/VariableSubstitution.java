package dev.sinter.engine.settings;

import static dev.sinter.ErrorCondition.UNRESOLVED_VARIABLE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Replaces each <code>${key}</code> in SQL text before it is parsed, even within quotes, as Spark does. */
public final class VariableSubstitution {
    /** The bounds keep the search linear in a text of many openings. */
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:(\\w{1,64}):)?(\\S{1,256}?)}");

    private static final Pattern REGEX_GROUP = Pattern.compile("\\(\\?<(\\p{Alnum}+)>");

    private static final int MAX_LEVELS = 20;
    private static final int MAX_NESTED_LENGTH = 1 << 12;

    private VariableSubstitution() {}

    /** Returns the text with the value of each setting that it names, and refuses a key that is none. */
    public static String substitute(String sql, Settings settings) {
        if (!sql.contains("${") || !settings.isOn(Setting.VARIABLES)) {
            return sql;
        }
        Set<String> groups =
                REGEX_GROUP.matcher(sql).results().map(group -> group.group(1)).collect(Collectors.toSet());
        return REFERENCE
                .matcher(sql)
                .replaceAll(reference -> Matcher.quoteReplacement(expand(reference, settings, groups)));
    }

    /** A value that did not come through SET may name further variables. */
    private static String expand(MatchResult reference, Settings settings, Set<String> regexGroups) {
        String text = reference.group();
        try {
            for (int level = 0; level < MAX_LEVELS && text.length() <= MAX_NESTED_LENGTH; level++) {
                String before = text;
                text = REFERENCE
                        .matcher(before)
                        .replaceAll(inner -> Matcher.quoteReplacement(valueOf(inner, settings, regexGroups)));
                if (!text.contains("${") || (text.equals(before) && level == 0 && reference.group(1) != null)) {
                    return text;
                }
            }
        } catch (SinterException error) {
            throw error.at(reference.start());
        }
        throw new SinterException(
                        UNRESOLVED_VARIABLE,
                        reference.group() + " names variables that name others without end. Give one a plain value.")
                .at(reference.start());
    }

    private static String valueOf(MatchResult reference, Settings settings, Set<String> regexGroups) {
        // This is a group in the replacement of regexp_replace, and no forgotten variable. Spark drops it.
        if (reference.group(1) == null && regexGroups.contains(reference.group(2))) {
            return "";
        }
        return switch (Objects.requireNonNullElse(reference.group(1), "spark")) {
            case "spark", "sparkconf", "hiveconf", "hivevar" -> setting(reference, settings);
            case "env", "system" ->
                throw new SinterException(
                        UNSUPPORTED_FEATURE,
                        "A statement cannot read " + reference.group() + ". Write its value, or set "
                                + Setting.VARIABLES.key() + " to false to keep the text as it is.");
            default -> reference.group();
        };
    }

    private static String setting(MatchResult reference, Settings settings) {
        String value = settings.find(reference.group(2));
        if (value == null) {
            throw new SinterException(
                    UNRESOLVED_VARIABLE,
                    "There is no variable `" + reference.group(2) + "` for " + reference.group()
                            + ". Give it with SET or --hivevar, or set " + Setting.VARIABLES.key()
                            + " to false to keep the text as it is.");
        }
        return value;
    }
}
