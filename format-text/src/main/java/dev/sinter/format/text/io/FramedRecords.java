package dev.sinter.format.text.io;

import dev.sinter.files.format.FileRange;
import java.io.IOException;
import java.io.InputStream;

/** The records that start within a range. The last may end beyond it. */
final class FramedRecords extends Records {
    private static final int FIRST_BUFFER_BYTES = 64 << 10;

    private final TextInput input;
    private final Framing framing;
    private final FileRange range;
    private final InputStream text;
    private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
    private int position;
    private int limit;

    /** The offset in the text of the buffer's first byte. */
    private long base;

    private boolean started;
    private boolean exhausted;

    FramedRecords(TextInput input, Framing framing, FileRange range) throws IOException {
        this.input = input;
        this.framing = framing;
        this.range = range;
        // The byte before the range tells whether a record starts right at it.
        this.base = Math.max(0, range.start() - 1);
        this.text = input.open(base);
    }

    @Override
    public boolean next() throws IOException {
        if (!started) {
            started = true;
            fill();
            if (range.start() > 0) {
                advance(input.lineEnds());
            } else {
                position = markLength(buffer, limit);
            }
        }
        return base + position < range.end() && advance(framing);
    }

    private boolean advance(Framing by) throws IOException {
        int end = by.endOfRecord(buffer, position, limit);
        // A CR in the last byte may be the half of a CR LF.
        while (end >= limit - 1 && !exhausted) {
            fill();
            end = by.endOfRecord(buffer, position, limit);
        }
        if (position == limit) {
            return false;
        }
        pointAt(buffer, position, end - position, base + position);
        position = end == limit ? limit : end + input.lineEnds().lengthAt(buffer, end, limit);
        return true;
    }

    private void fill() throws IOException {
        int kept = limit - position;
        if (kept >= TextInput.MAX_RECORD_BYTES) {
            throw input.tooLong(base + position);
        }
        byte[] target = 2L * kept > buffer.length && buffer.length < TextInput.MAX_RECORD_BYTES
                ? new byte[Math.min(2 * buffer.length, TextInput.MAX_RECORD_BYTES)]
                : buffer;
        System.arraycopy(buffer, position, target, 0, kept);
        buffer = target;
        base += position;
        position = 0;
        limit = kept + text.readNBytes(buffer, kept, buffer.length - kept);
        exhausted = limit < buffer.length;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
