package dev.sinter.spi.format;

import dev.sinter.Row;
import java.io.IOException;

/** Writes rows as one file. It serves one thread, and holds nothing that needs closing if it is abandoned. */
public interface RowWriter {
    /** Adds a row of the writer's schema. The row need not stay valid after the call. */
    void write(Row row) throws IOException;

    /** Writes whatever completes the file, and flushes the stream without closing it. */
    void finish() throws IOException;
}
