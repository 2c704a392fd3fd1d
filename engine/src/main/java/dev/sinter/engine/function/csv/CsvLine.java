package dev.sinter.engine.function.csv;

import com.univocity.parsers.csv.CsvWriter;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one record at a time, and joins them. Only one that may need quotes goes through univocity. */
public final class CsvLine {
    private final CsvWriter univocity;
    private final Slice separator;
    private final boolean quotesAll;
    private final boolean nullIsEmpty;

    /** The bytes that univocity may quote or escape a cell for. */
    private final boolean[] special = new boolean[256];

    private final Slice line = new Slice();

    /** The start and the end of each cell in the line. The start of a null is -1. */
    private final IntList bounds = new IntList();

    private int start;
    private boolean isPlain;

    CsvLine(CsvDialect dialect) {
        this.univocity = dialect.newWriter();
        this.separator = Slice.of(dialect.separator());
        this.quotesAll = dialect.quotesAll();
        this.nullIsEmpty = dialect.nullValue().isEmpty();
        Slice marks = Slice.of("\r\n#" + dialect.quote() + dialect.comment() + dialect.separator());
        for (int at = 0; at < marks.length(); at++) {
            special[marks.byteAt(at) & 0xFF] = true;
        }
    }

    public void clear() {
        line.clear();
        bounds.clear();
        start = 0;
        isPlain = !quotesAll;
    }

    /** Adds to the current cell. */
    public void append(Slice text) {
        line.append(text);
    }

    public void endCell(boolean isNull) {
        isPlain = isPlain && (isNull ? nullIsEmpty : needsNoQuotes());
        bounds.add(isNull ? -1 : start);
        bounds.add(line.length());
        start = line.append(separator).length();
    }

    private boolean needsNoQuotes() {
        for (int at = start; at < line.length(); at++) {
            if (special[line.byteAt(at) & 0xFF]) {
                return false;
            }
        }
        return start < line.length()
                && (line.byteAt(start) & 0xFF) > ' '
                && (line.byteAt(line.length() - 1) & 0xFF) > ' ';
    }

    /** Returns the record. Spark takes an empty one for null. */
    public Slice finish() {
        if (isPlain && Utf8.isValid(line)) {
            return line.truncate(Math.max(0, start - separator.length()));
        }
        @Nullable String[] cells = new String[bounds.size() / 2];
        for (int i = 0; i < cells.length; i++) {
            int first = bounds.get(2 * i);
            cells[i] = first < 0
                    ? null
                    : new String(line.bytes(), first, bounds.get(2 * i + 1) - first, StandardCharsets.UTF_8);
        }
        String record = cells.length == 0 ? null : univocity.writeRowToString(cells);
        return line.clear().append(record == null ? "" : record);
    }
}
