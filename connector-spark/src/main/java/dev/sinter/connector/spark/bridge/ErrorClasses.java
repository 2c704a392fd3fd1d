package dev.sinter.connector.spark.bridge;

import dev.sinter.SinterException;
import java.io.FileNotFoundException;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.QueryContext;
import org.apache.spark.SparkArithmeticException;
import org.apache.spark.SparkArrayIndexOutOfBoundsException;
import org.apache.spark.SparkDateTimeException;
import org.apache.spark.SparkException;
import org.apache.spark.SparkIllegalArgumentException;
import org.apache.spark.SparkNumberFormatException;
import org.apache.spark.SparkRuntimeException;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Gives an error the class and the full condition that Spark's own operators raise it with. */
public final class ErrorClasses {
    private static final Pattern CAST_TO_TIME = Pattern.compile("(?is).* is not a valid (date|timestamp\\w*)\\. [^']*");
    private static final Pattern CAST_TO_BOOLEAN = Pattern.compile("(?is).* boolean\\. [^']*");

    private ErrorClasses() {}

    /** Throws Spark's exception, which may be a checked one. It never returns. */
    public static RuntimeException raise(SinterException error) {
        Throwable translated =
                create(classOf(error), error.problem(), conditionOf(error), SparkErrors.foreignCause(error));
        translated.setStackTrace(error.getStackTrace());
        Platform.throwException(translated);
        return error;
    }

    private static Class<? extends Throwable> classOf(SinterException error) {
        return switch (error.condition()) {
            case "ARITHMETIC_OVERFLOW",
                    "BINARY_ARITHMETIC_OVERFLOW",
                    "CAST_OVERFLOW",
                    "DATETIME_OVERFLOW",
                    "DIVIDE_BY_ZERO",
                    "INTERVAL_ARITHMETIC_OVERFLOW",
                    "INTERVAL_DIVIDED_BY_ZERO",
                    "NUMERIC_OUT_OF_SUPPORTED_RANGE",
                    "NUMERIC_VALUE_OUT_OF_RANGE",
                    "REMAINDER_BY_ZERO" -> SparkArithmeticException.class;
            case "CAST_INVALID_INPUT" ->
                CAST_TO_TIME.matcher(error.problem()).matches()
                        ? SparkDateTimeException.class
                        : CAST_TO_BOOLEAN.matcher(error.problem()).matches()
                                ? SparkRuntimeException.class
                                : SparkNumberFormatException.class;
            case "CANNOT_PARSE_TIMESTAMP", "DATETIME_FIELD_OUT_OF_BOUNDS", "INVALID_TIMEZONE" ->
                SparkDateTimeException.class;
            case "INVALID_ARRAY_INDEX", "INVALID_ARRAY_INDEX_IN_ELEMENT_AT" ->
                SparkArrayIndexOutOfBoundsException.class;
            case "ILLEGAL_DAY_OF_WEEK" -> SparkIllegalArgumentException.class;
            case "COLLECTION_SIZE_LIMIT_EXCEEDED",
                    "DUPLICATED_MAP_KEY",
                    "INVALID_INDEX_OF_ZERO",
                    "INVALID_PARAMETER_VALUE",
                    "MAP_KEY_VALUE_DIFF_SIZES",
                    "NULL_MAP_KEY" -> SparkRuntimeException.class;
            default -> SparkException.class;
        };
    }

    private static String conditionOf(SinterException error) {
        String condition = error.condition();
        return switch (condition) {
            case "NUMERIC_VALUE_OUT_OF_RANGE", "DATETIME_FIELD_OUT_OF_BOUNDS" -> condition + ".WITH_SUGGESTION";
            case "FAILED_READ_FILE" ->
                condition + (error.getCause() instanceof FileNotFoundException ? ".FILE_NOT_EXIST" : ".NO_HINT");
            default -> condition;
        };
    }

    /** Spark's public constructors fill in a template. Each class also has one that takes a message, and its other parts. */
    private static Throwable create(
            Class<? extends Throwable> kind, String problem, String condition, @Nullable Throwable cause) {
        String message = "[" + condition + "] " + problem;
        Option<String> named = Option.apply(condition);
        Option<Throwable> caused = Option.apply(cause);
        scala.collection.immutable.Map<String, String> noValues = Scala.map(Map.of());
        QueryContext[] nowhere = {};
        SparkException plain = new SparkException(message, cause, named, noValues, nowhere);
        if (kind == SparkException.class) {
            return plain;
        }
        List<Object> parts = kind == SparkDateTimeException.class
                ? List.of(message, named, noValues, nowhere, caused, Option.empty())
                : kind == SparkRuntimeException.class || kind == SparkIllegalArgumentException.class
                        ? List.of(message, caused, named, noValues, nowhere, Option.empty())
                        : List.of(message, named, noValues, nowhere, Option.empty());
        try {
            Constructor<?> constructor = Stream.of(kind.getDeclaredConstructors())
                    .filter(each ->
                            each.getParameterCount() == parts.size() && each.getParameterTypes()[1] == Option.class)
                    .findFirst()
                    .orElseThrow(NoSuchMethodException::new);
            constructor.setAccessible(true);
            return (Throwable) constructor.newInstance(parts.toArray());
        } catch (ReflectiveOperationException closed) {
            return plain;
        }
    }
}
