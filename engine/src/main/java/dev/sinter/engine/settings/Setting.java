package dev.sinter.engine.settings;

import dev.sinter.engine.runtime.Zones;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.split.Budget;
import java.time.ZoneId;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The engine's own settings. Formats bring further ones. */
public enum Setting {
    ANSI("spark.sql.ansi.enabled", "true", Setting::flag),
    TIME_ZONE("spark.sql.session.timeZone", ZoneId.systemDefault().getId(), Setting::zone),
    VARIABLES("spark.sql.variable.substitute", "true", Setting::flag),
    NESTED_PRUNING("spark.sql.optimizer.expression.nestedPruning.enabled", "true", Setting::flag),
    NESTED_SCHEMA_PRUNING("spark.sql.optimizer.nestedSchemaPruning.enabled", "true", Setting::flag),
    RECURSION_LEVELS("spark.sql.cteRecursionLevelLimit", "100", Setting::limit),
    RECURSION_ROWS("spark.sql.cteRecursionRowLimit", "1000000", Setting::limit),
    CASE_SENSITIVE("spark.sql.caseSensitive", "false", Setting::flag),
    GROUP_BY_ORDINAL("spark.sql.groupByOrdinal", "true", Setting::flag),
    GROUP_BY_ALIASES("spark.sql.groupByAliases", "true", Setting::flag),
    ORDER_BY_ORDINAL("spark.sql.orderByOrdinal", "true", Setting::flag),
    SIZE_OF_NULL("spark.sql.legacy.sizeOfNull", "true", Setting::flag),
    TIME_PARSER("spark.sql.legacy.timeParserPolicy", "CORRECTED", oneOf("CORRECTED", "LEGACY", "EXCEPTION")),
    DUPLICATE_MAP_KEYS("spark.sql.mapKeyDedupPolicy", "EXCEPTION", oneOf("EXCEPTION", "LAST_WIN")),
    STORE_ASSIGNMENT("spark.sql.storeAssignmentPolicy", "ANSI", oneOf("ANSI", "LEGACY")),
    OVERWRITE_MODE("spark.sql.sources.partitionOverwriteMode", "STATIC", oneOf("STATIC", "DYNAMIC")),
    PARTITION_TYPES(FormatContext.INFERS_PARTITION_TYPES, "true", Setting::flag),
    DEFAULT_FORMAT("spark.sql.sources.default", "parquet", name -> name.toLowerCase(Locale.ROOT)),

    /** The current database, which {@code USE} changes. */
    DATABASE("spark.sql.catalog.spark_catalog.defaultDatabase", "default", name -> name.toLowerCase(Locale.ROOT)),

    /** Empty if there is none. */
    WAREHOUSE("spark.sql.warehouse.dir", "", UnaryOperator.identity()),
    OPTIMIZER("sinter.optimizer.enabled", "true", Setting::flag),
    VECTORIZE("sinter.codegen.vectorize", "AUTO", oneOf("AUTO", "ALWAYS", "NEVER")),
    METHOD_BYTES("sinter.codegen.methodBytes", String.valueOf(Budget.DEFAULT.methodBytes()), Setting::count),
    CLASS_CONSTANTS("sinter.codegen.classConstants", String.valueOf(Budget.DEFAULT.classConstants()), Setting::count);

    private final String key;
    private final String defaultValue;

    @SuppressWarnings("ImmutableEnumChecker") // Each check is a pure function.
    private final UnaryOperator<String> check;

    Setting(String key, String defaultValue, UnaryOperator<String> check) {
        this.key = key;
        this.defaultValue = defaultValue;
        this.check = check;
    }

    public String key() {
        return key;
    }

    String defaultValue() {
        return defaultValue;
    }

    /** Returns the value in its usual spelling, or throws an exception whose message says what would be accepted. */
    String check(String value) {
        return check.apply(value);
    }

    static String flag(String value) {
        String word = value.toLowerCase(Locale.ROOT);
        if (!word.equals("true") && !word.equals("false")) {
            throw new IllegalArgumentException("Use true or false.");
        }
        return word;
    }

    private static UnaryOperator<String> oneOf(String... words) {
        return value -> Stream.of(words)
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Use " + String.join(" or ", words) + "."));
    }

    private static String count(String value) {
        if (!value.matches("[1-9][0-9]{0,8}")) {
            throw new IllegalArgumentException("Use a whole number above 0.");
        }
        return value;
    }

    private static String limit(String value) {
        if (!value.matches("-1|[0-9]{1,10}")) {
            throw new IllegalArgumentException("Use a whole number, or -1 for no limit.");
        }
        return value;
    }

    private static String zone(String value) {
        if (Zones.find(value).isEmpty()) {
            throw new IllegalArgumentException("Use a region such as Europe/Paris, or an offset such as +01:00.");
        }
        return value;
    }
}
