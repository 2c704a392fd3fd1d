package dev.sinter.engine.settings;

import dev.sinter.SinterException;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces each <code>${key}</code> in SQL text before it is parsed, even within quotes, as Spark does. */
public final class Variables {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:(\\w+):)?(\\S+?)}");

    private Variables() {}

    /** Returns the text with the value of each setting that it names, and nothing in place of any other key. */
    public static String substitute(String sql, Settings settings) {
        if (!sql.contains("${") || !settings.isOn(Setting.VARIABLES)) {
            return sql;
        }
        return REFERENCE.matcher(sql).replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference, settings)));
    }

    private static String valueOf(MatchResult reference, Settings settings) {
        return switch (Objects.requireNonNullElse(reference.group(1), "spark")) {
            case "spark", "sparkconf", "hiveconf", "hivevar" -> settings.asMap().getOrDefault(reference.group(2), "");
            case "env", "system" ->
                throw new SinterException(
                                "UNSUPPORTED_FEATURE",
                                "A statement cannot read " + reference.group() + ". Write its value, or set "
                                        + Setting.VARIABLES.key() + " to false to keep the text as it is.")
                        .at(reference.start());
            default -> reference.group();
        };
    }
}
