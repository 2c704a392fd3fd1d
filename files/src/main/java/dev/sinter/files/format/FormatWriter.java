package dev.sinter.files.format;

import dev.sinter.Expression;
import dev.sinter.spi.format.BatchWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes the files of one table. Thread-safe. */
public interface FormatWriter {
    /** Returns how the name of each file in a folder ends, such as {@code .zstd.orc}. */
    String ending();

    /** Starts a file on a buffered stream, which the caller closes. The writer should hold about {@code memoryBytes} at most. */
    BatchWriter open(OutputStream out, long memoryBytes) throws IOException;

    /** Does as {@link dev.sinter.spi.format.TableWriter#project}. */
    default List<Expression> project(List<Expression> columns) {
        return columns;
    }
}
