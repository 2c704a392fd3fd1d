package dev.sinter.format.parquet.write;

import dev.sinter.files.io.Words;
import java.io.IOException;
import java.io.OutputStream;

/** A stream that knows how much has been written to it. */
final class FileOutput {
    private final OutputStream out;
    private long position;

    FileOutput(OutputStream out) {
        this.out = out;
    }

    long position() {
        return position;
    }

    void write(byte[] bytes) throws IOException {
        out.write(bytes);
        position += bytes.length;
    }

    void writeInt(int value) throws IOException {
        byte[] bytes = new byte[Integer.BYTES];
        Words.putInt(bytes, 0, value);
        write(bytes);
    }
}
