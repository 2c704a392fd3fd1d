package dev.sinter.spi.format;

import dev.sinter.Expression;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One write of a table, of which no reader sees anything until it is committed. Thread-safe. */
public interface TableWriter extends Closeable {
    /**
     * Returns what the batches are to hold, computed from the columns of the request. A format of text has the engine
     * print its values in this way.
     */
    default List<Expression> project(List<Expression> columns) {
        return columns;
    }

    /**
     * Starts a part of the table. Within a partition, parts are read back in the order in which they were started. A
     * request for one file has exactly one.
     *
     * @param partition the value of each partition column, cast to a string
     */
    BatchWriter newPart(List<@Nullable String> partition) throws IOException;

    /** Makes the parts, which must all be finished, the table. */
    void commit() throws IOException;

    /** Drops whatever was not committed. */
    @Override
    void close() throws IOException;
}
