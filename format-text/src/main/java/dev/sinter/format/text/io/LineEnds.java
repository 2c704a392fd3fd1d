package dev.sinter.format.text.io;

import dev.sinter.files.format.FileOptions;
import java.util.Optional;

/** What ends a line: any of LF, CR LF and CR, or the one separator that an option gives. */
public final class LineEnds implements Framing {
    private static final byte CR = '\r';
    private static final byte LF = '\n';

    private final byte[] separator;

    private LineEnds(byte[] separator) {
        this.separator = separator;
    }

    static LineEnds of(FileOptions options) {
        return new LineEnds(Bytes.of(separatorOf(options).orElse("")));
    }

    public static Optional<String> separatorOf(FileOptions options) {
        Optional<String> given = options.text("lineSep");
        if (given.filter(String::isEmpty).isPresent()) {
            throw options.invalid("lineSep", "Give at least one character.");
        }
        return given;
    }

    @Override
    public int endOfRecord(byte[] bytes, int from, int limit) {
        if (separator.length == 0) {
            return Bytes.indexOf(bytes, from, limit, LF, CR);
        }
        int at = from - 1;
        do {
            at = Bytes.indexOf(bytes, at + 1, limit, separator[0], separator[0]);
        } while (at < limit && !Bytes.startsWith(bytes, at, limit, separator));
        return at;
    }

    /** Returns the length of the line end at an index. */
    int lengthAt(byte[] bytes, int at, int limit) {
        if (separator.length > 0) {
            return separator.length;
        }
        return bytes[at] == CR && at + 1 < limit && bytes[at + 1] == LF ? 2 : 1;
    }

    /** Counts the line ends in a piece of text, and removes all but what may be the start of one, unless it is the last. */
    int removeLines(ByteList text, boolean isLast) {
        int settled = isLast ? text.size() : text.size() - Math.max(2, separator.length) + 1;
        int lines = 0;
        int from = 0;
        for (int at = endOfRecord(text.array(), 0, text.size()); at < settled; lines++) {
            from = at + lengthAt(text.array(), at, text.size());
            at = endOfRecord(text.array(), from, text.size());
        }
        text.removeFirst(Math.max(from, settled));
        return lines;
    }

    /** Returns whether a reader that starts at any byte finds the same lines as one that starts at the first. */
    public boolean allowSplits() {
        return separator.length <= 1;
    }
}
