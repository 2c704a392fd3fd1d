package dev.sinter.files.io;

import dev.sinter.spi.format.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.LongConsumer;

/** An open file, which counts the bytes that it takes from storage. It serves one thread. */
public final class InputFile implements Closeable {
    private final Storage.Entry entry;
    private final Storage.Input input;
    private final LongConsumer bytesRead;
    /** The last bytes of the file, once they have been read. They hold the footer, and all of a tiny file. */
    private byte[] tail = {};

    private long retainedBytes;

    public InputFile(Storage storage, Storage.Entry entry, LongConsumer bytesRead) throws IOException {
        this.entry = entry;
        this.bytesRead = bytesRead;
        try {
            this.input = storage.open(entry);
        } catch (RuntimeException e) {
            throw ReadErrors.ofStorage(entry.location(), e);
        }
    }

    public Storage.Entry entry() {
        return entry;
    }

    public String location() {
        return entry.location();
    }

    public long size() {
        return entry.size();
    }

    /** Returns the last bytes of the file, which must not be changed: later reads within them are served from them. */
    public byte[] readTail(int length) throws IOException {
        byte[] bytes = new byte[length];
        read(size() - length, bytes, 0, length);
        tail = bytes;
        return bytes;
    }

    /** Reads exactly {@code length} bytes. */
    public void read(long position, byte[] target, int offset, int length) throws IOException {
        long intoTail = position - (size() - tail.length);
        if (intoTail >= 0) {
            System.arraycopy(tail, Math.toIntExact(intoTail), target, offset, length);
            return;
        }
        try {
            input.read(position, target, offset, length);
        } catch (RuntimeException e) {
            throw ReadErrors.ofStorage(location(), e);
        }
        bytesRead.accept(length);
    }

    /** Announces a range that is likely to be read from its start to its end. */
    public void expect(long position, long length) {
        input.expect(position, length);
    }

    /** Notes that the buffers in which this file is read have grown, or shrunk if negative. */
    public void retain(long bytes) {
        retainedBytes += bytes;
    }

    public long retainedBytes() {
        return retainedBytes;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
