package dev.sinter.format.orc.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * The expanded bytes of one stream, read a chunk at a time and only when they are asked for. Decoders work in place:
 * they {@link #require} bytes, which then lie side by side in {@link #bytes} whatever chunks they came from.
 */
public final class StreamInput {
    private static final int HEADER_SIZE = 3;
    private static final int UNKNOWN = -1;
    private static final int PLAIN_READ_SIZE = 64 << 10;
    private static final int MAX_ARRAY_SIZE = Integer.MAX_VALUE - 8;

    private final OpenFile file;
    private final long start;
    private final long end;

    private byte[] bytes = new byte[Words.PADDING];
    private int position;
    private int limit;

    private long nextChunk;
    /** The header at {@link #nextChunk}, which comes with the chunk before it and so costs no read of its own. */
    private int nextHeader = UNKNOWN;
    /** Where the chunk that was loaded last lies in the file, and where it begins in {@link #bytes}. */
    private long lastChunk = UNKNOWN;

    private int lastChunkIndex;

    StreamInput(OpenFile file, long start, long length) {
        this.file = file;
        this.start = start;
        this.end = start + length;
        this.nextChunk = start;
    }

    /** Returns the array that holds the available bytes. Loading more may move them, or replace the array. */
    public byte[] bytes() {
        return bytes;
    }

    public int position() {
        return position;
    }

    public int available() {
        return limit - position;
    }

    /** Consumes available bytes. */
    public void advance(int count) {
        position += count;
    }

    /** Makes {@code count} bytes available, or all that are left; returns whether there were enough. */
    public boolean fill(int count) throws IOException {
        while (limit - position < count) {
            if (nextChunk >= end) {
                return false;
            }
            load();
        }
        return true;
    }

    public void require(int count) throws IOException {
        if (limit - position < count && !fill(count)) {
            throw new DamageException("a stream ends before its values do");
        }
    }

    public int readByte() throws IOException {
        require(1);
        return bytes[position++] & 0xff;
    }

    public long readVarint() throws IOException {
        return position < limit && bytes[position] >= 0 ? bytes[position++] : readLongVarint();
    }

    private long readLongVarint() throws IOException {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new DamageException("an integer has more than 64 bits");
    }

    public void skip(long count) throws IOException {
        for (long left = count; left > 0; ) {
            require(1);
            int step = (int) Math.min(left, available());
            position += step;
            left -= step;
        }
    }

    /** Moves to the start of a row group. */
    public void seek(Positions positions) throws IOException {
        long chunk = start + positions.next();
        long offset = file.isCompressed() ? positions.next() : 0;
        if (chunk < start || chunk > end || offset < 0) {
            throw new DamageException("its row index points outside a stream");
        }
        if (chunk == lastChunk) {
            position = lastChunkIndex;
        } else {
            position = limit;
            lastChunk = UNKNOWN;
            if (chunk != nextChunk) {
                nextChunk = chunk;
                nextHeader = UNKNOWN;
            }
        }
        skip(offset);
    }

    /** Appends the next chunk to the available bytes. */
    private void load() throws IOException {
        if (position > 0) {
            System.arraycopy(bytes, position, bytes, 0, available());
            limit -= position;
            position = 0;
        }
        lastChunk = nextChunk;
        lastChunkIndex = limit;
        if (file.isCompressed()) {
            loadChunk();
        } else {
            int length = (int) Math.min(end - nextChunk, PLAIN_READ_SIZE);
            reserve(length);
            file.read(nextChunk, bytes, limit, length);
            nextChunk += length;
            limit += length;
        }
    }

    private void loadChunk() throws IOException {
        long body = nextChunk + HEADER_SIZE;
        if (body > end) {
            throw new DamageException("a stream ends inside the header of a chunk");
        }
        int header = nextHeader != UNKNOWN ? nextHeader : header(file.readChunk(nextChunk, HEADER_SIZE), 0);
        int length = header >>> 1;
        nextChunk = body + length;
        if (nextChunk > end) {
            throw new DamageException("a chunk is longer than its stream");
        }
        boolean more = end - nextChunk >= HEADER_SIZE;
        int withHeader = more ? length + HEADER_SIZE : length;
        if ((header & 1) != 0) {
            reserve(length);
            file.read(body, bytes, limit, withHeader);
            limit += length;
            nextHeader = more ? header(bytes, limit) : UNKNOWN;
            return;
        }
        byte[] chunk = file.readChunk(body, withHeader);
        nextHeader = more ? header(chunk, length) : UNKNOWN;
        if (more || bytes.length - Words.PADDING - limit >= file.blockSize()) {
            reserve(file.blockSize());
            limit += file.decompress(chunk, length, bytes, limit);
        } else {
            // A wide table has thousands of short streams, which cannot each have a whole block.
            byte[] block = file.spareBlock();
            int size = file.decompress(chunk, length, block, 0);
            reserve(size);
            System.arraycopy(block, 0, bytes, limit, size);
            limit += size;
        }
    }

    private static int header(byte[] bytes, int at) {
        return (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8 | (bytes[at + 2] & 0xff) << 16;
    }

    /** The array grows only for bytes that have arrived, so a false length cannot make it huge. */
    private void reserve(int room) throws DamageException {
        long needed = (long) limit + room + Words.PADDING;
        if (needed > MAX_ARRAY_SIZE) {
            throw new DamageException("a value or a dictionary has more than 2 GB");
        }
        if (needed > bytes.length) {
            long size = Math.max(needed + needed / 16, bytes.length * 3L / 2);
            file.retain(size - bytes.length);
            bytes = Arrays.copyOf(bytes, (int) Math.min(size, MAX_ARRAY_SIZE));
        }
    }
}
