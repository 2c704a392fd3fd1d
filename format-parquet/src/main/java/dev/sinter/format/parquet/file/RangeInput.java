package dev.sinter.format.parquet.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.InputFile;
import java.io.IOException;

/** Reads a range of a file from its start onwards. Small reads, such as Thrift's, come from a buffer. */
public final class RangeInput {
    private final InputFile file;
    private final long start;
    private final long end;
    private final byte[] buffer;
    private int bufferStart;
    private int bufferEnd;

    /** Where in the file the buffered bytes end. */
    private long filePosition;

    /** A range that the file does not have is damage; {@code what} names it in the message. */
    public RangeInput(InputFile file, long start, long length, int readAhead, String what) throws DamageException {
        if (start < 0 || length < 0 || length > file.size() - start) {
            throw new DamageException(what + " lies outside the file");
        }
        this.file = file;
        this.start = start;
        this.end = start + length;
        this.filePosition = start;
        this.buffer = new byte[(int) Math.min(length, readAhead)];
    }

    String location() {
        return file.location();
    }

    public long position() {
        return filePosition - (bufferEnd - bufferStart);
    }

    public long remaining() {
        return end - position();
    }

    public void seek(long position) throws DamageException {
        if (position < start || position > end) {
            throw new DamageException("a page lies outside its column");
        }
        long ahead = position - position();
        if (ahead >= 0 && position <= filePosition) {
            bufferStart += (int) ahead;
        } else {
            bufferStart = bufferEnd;
            filePosition = position;
        }
    }

    public void read(byte[] target, int offset, int length) throws IOException {
        require(length);
        int buffered = Math.min(length, bufferEnd - bufferStart);
        System.arraycopy(buffer, bufferStart, target, offset, buffered);
        bufferStart += buffered;
        int rest = length - buffered;
        if (rest >= buffer.length && rest > 0) {
            file.read(filePosition, target, offset + buffered, rest);
            filePosition += rest;
        } else if (rest > 0) {
            bufferEnd = (int) Math.min(buffer.length, end - filePosition);
            file.read(filePosition, buffer, 0, bufferEnd);
            filePosition += bufferEnd;
            System.arraycopy(buffer, 0, target, offset + buffered, rest);
            bufferStart = rest;
        }
    }

    /** Checks a length that the file claims, before anything is allocated for it. */
    public void require(long length) throws DamageException {
        if (length < 0 || length > remaining()) {
            throw new DamageException("it claims " + length + " bytes where " + remaining() + " are left");
        }
    }
}
