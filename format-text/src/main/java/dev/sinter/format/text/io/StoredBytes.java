package dev.sinter.format.text.io;

import dev.sinter.files.io.InputFile;
import java.io.IOException;

/** The bytes of a file from some position on. Closing it leaves the file open. */
final class StoredBytes extends BulkStream {
    private final InputFile file;
    private long position;

    StoredBytes(InputFile file, long position) {
        this.file = file;
        this.position = position;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = Math.min(length, available());
        if (count == 0) {
            return length == 0 ? 0 : -1;
        }
        file.read(position, target, offset, count);
        position += count;
        return count;
    }

    /** The JDK's gzip asks this to learn whether another member follows. */
    @Override
    public int available() {
        return (int) Math.min(Integer.MAX_VALUE, file.size() - position);
    }
}
