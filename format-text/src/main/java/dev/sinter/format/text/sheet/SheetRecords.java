package dev.sinter.format.text.sheet;

import dev.sinter.SinterException;
import dev.sinter.files.format.FileRange;
import dev.sinter.format.text.csv.Cells;
import dev.sinter.format.text.csv.CsvDialect;
import dev.sinter.format.text.csv.QuotedFraming;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import java.io.Closeable;
import java.io.IOException;

/** The records of a sheet with their cells, under one separator. It serves one thread. */
final class SheetRecords implements Closeable {
    final Records records;
    final Cells cells;
    private final QuotedFraming framing;
    private final char comment;
    private final byte[] separator;

    SheetRecords(TextInput input, CsvDialect dialect, char comment, FileRange range) throws IOException {
        this.framing = new QuotedFraming(dialect, input.lineEnds(), comment);
        this.records = input.records(framing, range);
        this.cells = new Cells(dialect, true);
        this.comment = comment;
        this.separator = Bytes.of(dialect.separator());
    }

    /** Returns whether the current record is a comment, or has nothing but blanks and separators. */
    boolean isEmpty() {
        byte[] bytes = records.bytes();
        int end = records.start() + records.length();
        int at = records.start();
        while (at < end && (Bytes.isBlank(bytes[at]) || Bytes.startsWith(bytes, at, end, separator))) {
            at += Bytes.isBlank(bytes[at]) ? 1 : separator.length;
        }
        return at == end || (comment != CsvDialect.NONE && bytes[records.start()] == comment);
    }

    /** Moves to the next record that is not empty, and returns false if there is none. */
    boolean nextRow() throws IOException {
        boolean found = records.next();
        while (found && isEmpty()) {
            found = records.next();
        }
        return found;
    }

    /** Reads all the cells, and returns false if the record's quotes are wrong. */
    boolean split() {
        return !framing.endedInQuotes()
                && cells.split(records.bytes(), records.start(), records.length(), Integer.MAX_VALUE);
    }

    /** Returns the error for a record that could not be split. */
    SinterException unreadable(TextInput input) throws IOException {
        return framing.endedInQuotes()
                ? input.malformed(
                        records.offset(),
                        "a quote in " + records.quoted() + " is never closed",
                        "Check whether the file is cut short, or set the option escape if it has \\\" for a quote.")
                : cells.unreadable(records, input);
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}
