package dev.sinter.engine.settings;

import dev.sinter.SinterException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Replaces each <code>${key}</code> in SQL text before it is parsed, even within quotes, as Spark does. */
public final class Variables {
    /** The bounds keep the search linear in a text of many openings. */
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:(\\w{1,64}):)?(\\S{1,256}?)}");

    private static final Pattern REGEX_GROUP = Pattern.compile("\\(\\?<(\\p{Alnum}+)>");

    private Variables() {}

    /** Returns the text with the value of each setting that it names, and refuses a key that is none. */
    public static String substitute(String sql, Settings settings) {
        if (!sql.contains("${") || !settings.isOn(Setting.VARIABLES)) {
            return sql;
        }
        Set<String> groups =
                REGEX_GROUP.matcher(sql).results().map(group -> group.group(1)).collect(Collectors.toSet());
        return REFERENCE
                .matcher(sql)
                .replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference, settings, groups)));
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
                                "UNSUPPORTED_FEATURE",
                                "A statement cannot read " + reference.group() + ". Write its value, or set "
                                        + Setting.VARIABLES.key() + " to false to keep the text as it is.")
                        .at(reference.start());
            default -> reference.group();
        };
    }

    private static String setting(MatchResult reference, Settings settings) {
        String value = settings.asMap().get(reference.group(2));
        if (value == null) {
            throw new SinterException(
                            "UNRESOLVED_VARIABLE",
                            "There is no variable `" + reference.group(2) + "` for " + reference.group()
                                    + ". Write its value, pass a parameter, or set " + Setting.VARIABLES.key()
                                    + " to false to keep the text as it is.")
                    .at(reference.start());
        }
        return value;
    }
}
