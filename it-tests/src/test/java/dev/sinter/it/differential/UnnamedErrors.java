package dev.sinter.it.differential;

import java.util.Map;

/** The conditions that Sinter gives to the errors for which Spark has none, and which are known by their messages. */
final class UnnamedErrors {
    private static final Map<String, String> CONDITIONS = Map.of(
            "Illegal sequence boundaries|\\b[a-z] != ",
            "INVALID_PARAMETER_VALUE",
            "must have the same length",
            "MAP_KEY_VALUE_DIFF_SIZES",
            "enough valid bits|Input byte",
            "CONVERSION_INVALID_INPUT",
            "Error loading expression",
            "MALFORMED_RECORD_IN_PARSING",
            "infinite or NaN|rounded value is out of range",
            "INTERVAL_ARITHMETIC_OVERFLOW",
            "Overflow|(long|integer) overflow|Rounding necessary",
            "(DATETIME|(INTERVAL_)?ARITHMETIC)_OVERFLOW");

    private UnnamedErrors() {}

    static boolean areSame(Answer spark, Answer sinter) {
        return spark.error().matches("_LEGACY.*|UNCLASSIFIED")
                && CONDITIONS.entrySet().stream()
                        .anyMatch(entry ->
                                spark.says(entry.getKey()) && sinter.error().matches(entry.getValue()));
    }
}
