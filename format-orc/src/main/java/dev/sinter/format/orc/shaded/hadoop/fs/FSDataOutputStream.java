package dev.sinter.format.orc.shaded.hadoop.fs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Stands in for Hadoop's stream that knows its position. Closing it only flushes, as the caller owns the stream. */
public final class FSDataOutputStream extends OutputStream {
    private final OutputStream out;
    private long position;

    public FSDataOutputStream(OutputStream out) {
        this.out = out;
    }

    public long getPos() {
        return position;
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
        position++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        position += length;
    }

    public void writeByte(int value) throws IOException {
        write(value);
    }

    public void writeBytes(String ascii) throws IOException {
        write(ascii.getBytes(StandardCharsets.US_ASCII));
    }

    @Override
    public void close() throws IOException {
        out.flush();
    }
}
