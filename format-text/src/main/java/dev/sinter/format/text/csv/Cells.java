package dev.sinter.format.text.csv;

import static dev.sinter.ErrorCondition.FAILED_READ_FILE;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import dev.sinter.SinterException;
import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one record at a time. It serves one thread.
 *
 * <p>univocity decides what a record means, but makes a string of each cell. So a record with no escape and no stray
 * quote, which can mean only one thing, is cut up where it lies.
 */
public final class Cells {
    /** Spark's limit on the cells of a record. */
    public static final int MAX_CELLS = 20_480;

    private static final int MISSING = -1;

    private final CsvDialect dialect;
    private final boolean keepsCarriageReturns;
    private final byte[] separator;
    private final byte quote;
    private final byte escape;
    private final ByteList unescaped = new ByteList();
    private @Nullable CsvParser univocity;
    private byte[] bytes = {};
    private int[] starts = new int[16];
    private int[] lengths = new int[16];
    private int count;

    /** Unless it keeps carriage returns, a CR LF within quotes becomes LF. */
    public Cells(CsvDialect dialect, boolean keepsCarriageReturns) {
        this.dialect = dialect;
        this.keepsCarriageReturns = keepsCarriageReturns;
        this.separator = Bytes.of(dialect.separator());
        this.quote = (byte) dialect.quote();
        this.escape = (byte) dialect.escape();
    }

    /** Reads at least the first {@code wanted} cells of the current record, or raises the error for it. */
    public void read(Records record, int wanted, TextInput input) throws IOException {
        if (!split(record.bytes(), record.start(), record.length(), wanted)) {
            throw unreadable(record, input);
        }
    }

    /** Returns the error for a record that could not be split. */
    public SinterException unreadable(Records record, TextInput input) throws IOException {
        return count > MAX_CELLS
                ? input.error(
                        FAILED_READ_FILE,
                        record.offset(),
                        "the record has more than " + MAX_CELLS + " cells",
                        "Check the options sep and lineSep.")
                : input.malformed(
                        record.offset(),
                        record.quoted() + " has a quote out of place",
                        "Correct it, or set the option escape if the file has \\\" for a quote, or unescapedQuoteHandling to STOP_AT_DELIMITER.");
    }

    /** Reads at least the first {@code wanted} cells, and returns false for too many, or for a quote that is refused. */
    public boolean split(byte[] record, int start, int length, int wanted) {
        boolean isRead = splitInPlace(record, start, start + length, Math.min(wanted, MAX_CELLS + 1))
                || parse(record, start, length);
        return isRead && count <= MAX_CELLS;
    }

    boolean splitInPlace(byte[] record, int start, int end, int wanted) {
        if (separator.length != 1) {
            return false;
        }
        byte between = separator[0];
        bytes = record;
        count = 0;
        for (int at = start; at <= end && count < wanted; at++) {
            while (dialect.trimsLeading() && at < end && record[at] != between && Bytes.isBlank(record[at])) {
                at++;
            }
            int first = at;
            if (at < end && record[at] == quote) {
                at = Bytes.indexOf(record, at + 1, end, quote, escape) + 1;
                boolean isPlain = at <= end && record[at - 1] == quote && (at == end || record[at] == between);
                if (!isPlain
                        || quote == CsvDialect.NONE
                        || (!keepsCarriageReturns && hasCarriageReturn(record, first, at))) {
                    return false;
                }
                add(first + 1, at - first - 2);
            } else {
                at = Bytes.indexOf(record, at, end, between, between);
                int last = dialect.trimsTrailing() ? Bytes.dropBlanks(record, first, at) : at;
                add(first, last == first ? MISSING : last - first);
            }
        }
        return true;
    }

    private static boolean hasCarriageReturn(byte[] record, int from, int to) {
        return Bytes.indexOf(record, from, to, (byte) '\r', (byte) '\r') < to;
    }

    boolean parse(byte[] record, int start, int length) {
        if (univocity == null) {
            univocity = new CsvParser(dialect.newSettings());
        }
        String text = Bytes.text(record, start, withoutBlankCell(record, start, start + length) - start);
        @Nullable String[] cells;
        try {
            cells = univocity.parseLine(keepsCarriageReturns ? text : text.replace("\r\n", "\n"));
        } catch (TextParsingException refused) {
            univocity = null;
            count = refused.getColumnIndex();
            return false;
        }
        count = 0;
        unescaped.clear();
        for (String cell : cells == null || cells.length == 0 ? new String[1] : cells) {
            addParsed(cell, text);
        }
        bytes = unescaped.array();
        return true;
    }

    private void addParsed(@Nullable String cell, String record) {
        int first = unescaped.size();
        unescaped.add(Bytes.of(cell == null ? "" : cell));
        int last = Bytes.dropBlanks(unescaped.array(), first, unescaped.size());
        // Only a cell without quotes is followed at once by a separator, or by the end.
        boolean isTrimmed = cell != null
                && last < unescaped.size()
                && dialect.trimsTrailing()
                && !dialect.trimsLeading()
                && (record.endsWith(cell) || record.contains(cell + dialect.separator()));
        int length = (isTrimmed ? last : unescaped.size()) - first;
        add(first, cell == null || (isTrimmed && length == 0) ? MISSING : length);
    }

    /** Where blanks are trimmed, univocity reads a cell of them as missing, but as empty if it ends the text. */
    private int withoutBlankCell(byte[] record, int start, int end) {
        for (int at = end; dialect.trimsLeading(); at--) {
            if (at == start
                    || (at - start >= separator.length
                            && Bytes.startsWith(record, at - separator.length, at, separator))) {
                return at;
            }
            if (!Bytes.isBlank(record[at - 1])) {
                break;
            }
        }
        return end;
    }

    private void add(int start, int length) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            lengths = Arrays.copyOf(lengths, 2 * count);
        }
        starts[count] = start;
        lengths[count++] = length;
    }

    public int count() {
        return count;
    }

    /** Returns the array that all the cells lie in. */
    public byte[] bytes() {
        return bytes;
    }

    public int start(int cell) {
        return starts[cell];
    }

    public int length(int cell) {
        return Math.max(0, lengths[cell]);
    }

    /** Returns whether a cell has nothing in it, not even quotes. */
    public boolean isMissing(int cell) {
        return lengths[cell] == MISSING;
    }

    public boolean is(int cell, byte[] text) {
        return Bytes.equal(bytes, starts[cell], length(cell), text);
    }

    /** Returns the text of each cell, which is empty for one that is missing. */
    public List<String> texts() {
        return IntStream.range(0, count)
                .mapToObj(cell -> Bytes.text(bytes, starts[cell], length(cell)))
                .toList();
    }

    /** Returns a cell as a message shows it. */
    public String quoted(int cell) {
        return TextInput.quote(bytes, starts[cell], length(cell));
    }
}
