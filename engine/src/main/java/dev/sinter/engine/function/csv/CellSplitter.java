package dev.sinter.engine.function.csv;

import static dev.sinter.ErrorCondition.MALFORMED_CSV_RECORD;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one record at a time. It serves one thread.
 *
 * <p>univocity makes a string of each cell. So a record without quotes, which can mean only one thing, is cut up where it
 * lies.
 */
final class CellSplitter {
    private final CsvDialect dialect;

    private final boolean cutsInPlace;
    private final char separator;
    private final char quote;
    private final char comment;
    private final int maxColumns;
    private final Slice nullValue;
    private final Slice unquoted = new Slice();
    private final Slice source = new Slice();

    /** The start and the end of each cell in {@link #source}. */
    private final IntList bounds = new IntList();

    private CsvParser univocity;

    CellSplitter(CsvDialect dialect) {
        this.dialect = dialect;

        this.separator = dialect.separator().charAt(0);
        this.quote = dialect.quote();
        this.comment = dialect.comment();
        this.maxColumns = dialect.maxColumns();
        this.nullValue = Slice.of(dialect.nullValue());
        this.cutsInPlace = dialect.separator().length() == 1
                && (separator | quote | comment) < 0x80
                && !dialect.trims()
                && dialect.maxCharsPerColumn() < 0;
        this.univocity = dialect.newParser();
    }

    /** Returns how many cells a record has: none if it is empty, or a comment. */
    int split(Slice record) {
        bounds.clear();
        if (!cutsInPlace || !cut(record)) {
            bounds.clear();
            parse(record);
        }
        return bounds.size() / 2;
    }

    /** Points {@code cell} at a cell, and returns false if that stands for null. */
    boolean get(int index, Slice cell) {
        int start = bounds.get(2 * index);
        return start >= 0
                && !cell.set(source, start, bounds.get(2 * index + 1) - start).sameBytes(nullValue);
    }

    private boolean cut(Slice record) {
        if (record.length() == 0 || record.byteAt(0) == comment) {
            return false;
        }
        source.set(record, 0, record.length());
        int start = 0;
        int signs = 0;
        for (int at = 0; at < record.length(); at++) {
            byte next = record.byteAt(at);
            signs |= next;
            if (next == quote) {
                return false;
            }
            if (next == separator) {
                add(start == at ? -1 : start, at);
                start = at + 1;
            }
        }
        add(start == record.length() ? -1 : start, record.length());
        return bounds.size() / 2 <= maxColumns && (signs >= 0 || Utf8.isValid(record));
    }

    private void parse(Slice record) {
        @Nullable String[] cells;
        try {
            cells = univocity.parseLine(record.toString());
        } catch (TextParsingException refused) {
            univocity = dialect.newParser();
            throw new SinterException(
                    MALFORMED_CSV_RECORD,
                    Excerpt.of(record)
                            + " cannot be split into cells. Correct it, or see the options maxColumns, maxCharsPerColumn and unescapedQuoteHandling.",
                    refused);
        }
        unquoted.clear();
        for (int i = 0; cells != null && i < cells.length; i++) {
            String cell = cells[i];
            add(
                    cell == null ? -1 : unquoted.length(),
                    cell == null ? 0 : unquoted.append(cell).length());
        }
        source.set(unquoted, 0, unquoted.length());
    }

    private void add(int start, int end) {
        bounds.add(start);
        bounds.add(end);
    }
}
