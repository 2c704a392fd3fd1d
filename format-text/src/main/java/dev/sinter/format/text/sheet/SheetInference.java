package dev.sinter.format.text.sheet;

import dev.sinter.files.format.FileRange;
import dev.sinter.format.text.csv.Cells;
import dev.sinter.format.text.csv.ColumnNames;
import dev.sinter.format.text.csv.CsvRows;
import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.Utf8Check;
import dev.sinter.spi.format.TextConversions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The pass over all of a file, which checks its records and gathers what tells the types of its columns. */
final class SheetInference {
    private static final long RANGE_BYTES = 2 << 20;
    private static final Pattern TOTAL = Pattern.compile("(?i)((grand |sub-?)?totals?|sum|summe|gesamt|totale?):?");
    private static final int SAMPLED_BYTES = 4 << 10;

    private final TextInput input;
    private final SheetOptions options;
    private final TextConversions conversions;
    private final Outline outline;
    private final Outline.FirstRecord first;
    private final boolean hasHeader;
    private final List<ColumnEvidence> columns = new ArrayList<>();
    private final List<Long> bounds = new ArrayList<>();
    private final Utf8Check utf8 = new Utf8Check();
    private final byte[] nullValue;
    private final ByteList header = new ByteList();
    private final ByteList last = new ByteList();
    private long lastOffset;
    private long rows;
    private boolean hasMissingCells;

    private SheetInference(
            TextInput input,
            SheetOptions options,
            TextConversions conversions,
            Outline outline,
            Outline.FirstRecord first) {
        this.input = input;
        this.options = options;
        this.conversions = conversions;
        this.outline = outline;
        this.first = first;
        this.hasHeader = !Boolean.FALSE.equals(options.hasHeader());
        this.nullValue = Bytes.of(options.nullValue());
    }

    static Sheet of(TextInput input, SheetOptions options, TextConversions conversions) throws IOException {
        Outline outline = Outline.of(input, options);
        return outline.first() == null
                ? new Sheet(outline.dialect(), 0, List.of(), List.of(), false)
                : new SheetInference(input, options, conversions, outline, outline.first()).run();
    }

    private Sheet run() throws IOException {
        List<String> names = ColumnNames.of(first.cells().stream()
                .map(name -> hasHeader ? name.strip() : "")
                .toList());
        SheetProbes probes = new SheetProbes(options.patterns(), conversions);
        for (String name : names) {
            boolean isInferred = options.infersTypes()
                    || !options.columnTypes().indexesOf(name).isEmpty();
            columns.add(new ColumnEvidence(probes, options.numbers(), !isInferred));
        }
        long end = endOfTable();
        try (SheetRecords sheet = open()) {
            while (sheet.nextRow() && sheet.records.offset() < end) {
                add(sheet);
            }
        }
        refuseTotals();
        List<SheetColumn> typed = new SheetTypes(input, options, outline, conversions).resolve(names, columns);
        return new Sheet(
                outline.dialect(),
                outline.width(),
                typed,
                ranges(end),
                first.isQuoted() && !hasMissingCells && outline.width() > 1);
    }

    private SheetRecords open() throws IOException {
        return new SheetRecords(input, outline.dialect(), options.comment(), input.whole());
    }

    private long endOfTable() throws IOException {
        int footer = Objects.requireNonNullElse(options.footerRows(), 0);
        if (footer == 0) {
            return Long.MAX_VALUE;
        }
        long[] offsets = new long[footer];
        int oldest = 0;
        try (SheetRecords sheet = open()) {
            for (; sheet.nextRow(); oldest = (oldest + 1) % footer) {
                offsets[oldest] = sheet.records.offset();
            }
        }
        return offsets[oldest];
    }

    private void add(SheetRecords sheet) throws IOException {
        Records record = sheet.records;
        long offset = record.offset();
        if (!utf8.accepts(record.bytes(), record.start(), record.length())) {
            throw input.notUtf8(offset);
        }
        if (offset < first.text().offset()) {
            return;
        }
        if (!sheet.split()) {
            throw sheet.unreadable(input);
        }
        if (hasHeader && offset == first.text().offset()) {
            header.add(record.bytes(), record.start(), record.length());
            return;
        }
        if (bounds.isEmpty()
                || (input.isSeekable()
                        && input.lineEnds().allowSplits()
                        && offset - bounds.get(bounds.size() - 1) >= RANGE_BYTES)) {
            bounds.add(offset);
        }
        if (fits(record, sheet.cells) || options.mode() == ParseMode.PERMISSIVE) {
            addCells(sheet.cells, offset);
        }
        last.clear();
        last.add(record.bytes(), record.start(), Math.min(record.length(), SAMPLED_BYTES));
        lastOffset = offset;
        rows++;
    }

    private boolean fits(Records record, Cells cells) throws IOException {
        int width = outline.width();
        if (width > 1
                && Arrays.equals(
                        header.array(),
                        0,
                        header.size(),
                        record.bytes(),
                        record.start(),
                        record.start() + record.length())) {
            throw input.malformed(
                    record.offset(),
                    "the header is repeated",
                    "Remove it, or keep the files apart and read their folder.");
        }
        if (cells.count() != width && options.mode() == ParseMode.FAILFAST) {
            throw input.malformed(
                    record.offset(),
                    CsvRows.wrongWidth(record, cells.count(), width),
                    "Correct it, or set an option: sep for the separator, skipRows or skipFooter for lines around the table, or mode to"
                            + " PERMISSIVE or DROPMALFORMED.");
        }
        return cells.count() == width;
    }

    private void addCells(Cells cells, long offset) {
        for (int cell = 0; cell < Math.min(cells.count(), columns.size()); cell++) {
            hasMissingCells |= cells.isMissing(cell);
            if (!cells.is(cell, nullValue)) {
                columns.get(cell).add(offset, cells.bytes(), cells.start(cell), cells.start(cell) + cells.length(cell));
            }
        }
    }

    /** A last row of totals would be counted twice in every sum. */
    private void refuseTotals() throws IOException {
        Cells cells = new Cells(outline.dialect(), true);
        if (options.footerRows() != null || rows < 2 || !cells.split(last.array(), 0, last.size(), Integer.MAX_VALUE)) {
            return;
        }
        String label = cells.texts().stream()
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElse("");
        if (TOTAL.matcher(label).matches() && columns.stream().anyMatch(ColumnEvidence::hasNumbers)) {
            throw input.ambiguous(
                    lastOffset,
                    "the last row, " + TextInput.quote(last.array(), 0, last.size())
                            + ", looks like a total of the others",
                    "Set the option skipFooter to 1 to leave it out, or to 0 to keep it.");
        }
    }

    private List<FileRange> ranges(long end) {
        List<FileRange> ranges = new ArrayList<>();
        for (int i = 0; i < bounds.size(); i++) {
            boolean isLast = i == bounds.size() - 1;
            long stored = Math.max(1, (isLast ? input.whole().storedBytes() : bounds.get(i + 1)) - bounds.get(i));
            ranges.add(new FileRange(bounds.get(i), isLast ? end : bounds.get(i + 1), stored));
        }
        return ranges;
    }
}
