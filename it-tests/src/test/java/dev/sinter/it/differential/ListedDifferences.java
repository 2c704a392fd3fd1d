package dev.sinter.it.differential;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the findings that look like one of the deliberate differences in {@code docs/spark-compatibility.md}. */
final class ListedDifferences {
    /** Each is sought in a finding's kind, settings, statement, answers and rows. */
    private static final List<Pattern> SIGNS = Stream.of(
                    "^VALUES.*(regexp_replace|split)\\(.*expected .*\\?",
                    "^VALUES.*ansi.enabled=false.*RANGE BETWEEN",
                    "^VALUES.*CAST\\(.* AS (tinyint|smallint|int)\\).*9{19}",
                    "^RAISING.*from_unixtime\\(.*got DATETIME_OVERFLOW",
                    "^RAISING.*(abs\\(|\\(- ).*expected NUMERIC_VALUE_OUT_OF_RANGE",
                    "^RAISING.*format_string\\(.*f != org",
                    "^REFUSAL.*arrays_zip\\(.*LITERAL_TYPE")
            .map(sign -> Pattern.compile(sign, Pattern.DOTALL))
            .toList();

    private ListedDifferences() {}

    static boolean match(String description) {
        return SIGNS.stream().anyMatch(sign -> sign.matcher(description).find());
    }
}
