package dev.sinter.files.commit;

import dev.sinter.files.format.FormatWriter;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.WriteRequest;
import dev.sinter.spi.vector.StructVector;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A format's writer on a file of its own. */
final class PartWriter implements BatchWriter {
    private static final int BUFFER_BYTES = 64 << 10;

    private final OutputStream file;
    private final OutputStream buffered;
    private final BatchWriter format;
    private boolean closed;

    private PartWriter(OutputStream file, FormatWriter format, long memoryBytes) throws IOException {
        this.file = file;
        this.buffered = new BufferedOutputStream(file, BUFFER_BYTES);
        this.format = format.open(buffered, memoryBytes);
    }

    static PartWriter create(WriteRequest request, String location, FormatWriter format) throws IOException {
        OutputStream file = request.storage().create(location);
        try {
            return new PartWriter(file, format, request.partMemory());
        } catch (IOException | RuntimeException | Error e) {
            try (file) {
                throw e;
            }
        }
    }

    @Override
    public void write(StructVector columns, int rows) throws IOException {
        format.write(columns, rows);
    }

    @Override
    public void finish() throws IOException {
        format.finish();
        buffered.flush();
        close();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try (file) {
                format.close();
            }
        }
    }
}
