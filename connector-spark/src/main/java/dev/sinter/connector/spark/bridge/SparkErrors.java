package dev.sinter.connector.spark.bridge;

import dev.sinter.SinterException;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.QueryContext;
import org.apache.spark.SparkException;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Turns Sinter's errors into Spark's, under the same condition. */
public final class SparkErrors {
    private SparkErrors() {}

    public static <T> T translating(Supplier<T> work) {
        try {
            return work.get();
        } catch (SinterException error) {
            throw raise(error);
        }
    }

    /** Throws a {@link SparkException}, which is checked, as Spark's own Scala code does. It never returns. */
    public static RuntimeException raise(SinterException error) {
        SparkException translated = new SparkException(
                error.getMessage(),
                foreignCause(error),
                Option.apply(error.condition()),
                Scala.map(Map.of()),
                new QueryContext[0]);
        translated.setStackTrace(error.getStackTrace());
        Platform.throwException(translated);
        return error;
    }

    /** A driver that got this jar by {@code ADD JAR} may fail to load its classes, and would then lose the condition. */
    static @Nullable Throwable foreignCause(Throwable error) {
        Throwable cause = error.getCause();
        for (Throwable link = cause; link != null; link = link.getCause()) {
            if (link.getClass().getName().startsWith("dev.sinter.")) {
                cause = link.getCause();
            }
        }
        return cause;
    }
}
