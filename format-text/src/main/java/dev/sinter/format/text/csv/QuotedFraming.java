package dev.sinter.format.text.csv;

import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Framing;
import dev.sinter.format.text.io.LineEnds;

/** Ends a record at the first line end that is not within quotes. It serves one thread. */
public final class QuotedFraming implements Framing {
    private final CsvDialect dialect;
    private final LineEnds lineEnds;
    private final byte[] separator;
    private final byte quote;
    private final byte escape;
    private final char comment;
    private boolean endedInQuotes;

    public QuotedFraming(CsvDialect dialect, LineEnds lineEnds, char comment) {
        this.dialect = dialect;
        this.lineEnds = lineEnds;
        this.separator = Bytes.of(dialect.separator());
        this.quote = (byte) dialect.quote();
        this.escape = (byte) dialect.escape();
        this.comment = comment;
    }

    /** Returns whether the text ended before the last record's quote was closed. */
    public boolean endedInQuotes() {
        return endedInQuotes;
    }

    @Override
    public int endOfRecord(byte[] bytes, int from, int limit) {
        endedInQuotes = false;
        int end = lineEnds.endOfRecord(bytes, from, limit);
        if (quote == CsvDialect.NONE || (comment != CsvDialect.NONE && from < end && bytes[from] == comment)) {
            return end;
        }
        int cells = from;
        for (int at = Bytes.indexOf(bytes, from, end, quote, quote);
                at < end;
                at = Bytes.indexOf(bytes, at + 1, end, quote, quote)) {
            if (startsCell(bytes, cells, at, cells == from)) {
                at = closingQuote(bytes, at + 1, limit);
                if (at == limit) {
                    endedInQuotes = true;
                    return limit;
                }
                cells = at + 1;
                end = at < end ? end : lineEnds.endOfRecord(bytes, at + 1, limit);
            }
        }
        return end;
    }

    /** Returns whether a quote is the first of its cell, given where the text outside quotes began. */
    private boolean startsCell(byte[] bytes, int outside, int quoteAt, boolean isFirst) {
        int at = quoteAt;
        while (at - separator.length < outside || !Bytes.startsWith(bytes, at - separator.length, at, separator)) {
            if (at == outside || !dialect.trimsLeading() || !Bytes.isBlank(bytes[at - 1])) {
                return at == outside && isFirst;
            }
            at--;
        }
        return true;
    }

    private int closingQuote(byte[] bytes, int from, int limit) {
        int at = Bytes.indexOf(bytes, from, limit, quote, escape);
        while (at < limit) {
            boolean escapes =
                    bytes[at] == escape && at + 1 < limit && (bytes[at + 1] == quote || bytes[at + 1] == escape);
            if (!escapes && bytes[at] == quote) {
                return at;
            }
            at = Bytes.indexOf(bytes, at + (escapes ? 2 : 1), limit, quote, escape);
        }
        return limit;
    }
}
