package dev.sinter.format.text.sheet;

import static dev.sinter.ErrorCondition.INVALID_OPTIONS;

import dev.sinter.SinterException;
import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.format.text.csv.CellColumn;
import dev.sinter.format.text.csv.CsvRows;
import dev.sinter.format.text.infer.FileCache;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.TextFile;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the CSV files of one table. Each has its own separator and notations, and columns go by name. */
public final class SheetReader implements FormatReader {
    private final SheetOptions options;
    private final TextConversions conversions;
    private final FileCache<Sheet> sheets = new FileCache<>();

    public SheetReader(FileOptions given, TextConversions conversions) {
        this.options = SheetOptions.of(given);
        this.conversions = conversions;
    }

    @Override
    public DataFile open(InputFile input) throws IOException {
        return new SheetFile(sheets.get(
                input, () -> SheetInference.of(new TextInput(input, options.layout()), options, conversions)));
    }

    @Override
    public StructType merge(Map<StructType, String> schemas) {
        List<StructField> columns = new ArrayList<>();
        for (StructType file : schemas.keySet()) {
            int[] matches = FieldMatcher.match(file, StructType.of(List.copyOf(columns)));
            for (int i = 0; i < matches.length; i++) {
                if (matches[i] == FieldMatcher.MISSING) {
                    columns.add(file.field(i));
                } else {
                    StructField known = columns.get(matches[i]);
                    columns.set(
                            matches[i],
                            StructField.of(
                                    known.name(),
                                    conversions.commonType(
                                            known.type(), file.field(i).type())));
                }
            }
        }
        columns.replaceAll(column ->
                column.type().equals(DataType.VOID) ? StructField.of(column.name(), DataType.STRING) : column);
        StructType merged = StructType.of(columns);
        for (StructField declared : options.columnTypes().fields()) {
            if (merged.indexesOf(declared.name()).isEmpty()) {
                throw new SinterException(
                        INVALID_OPTIONS,
                        "The option columnTypes names `" + declared.name() + "`, but the columns are " + merged
                                + ". Correct it.");
            }
        }
        return merged;
    }

    private final class SheetFile extends TextFile {
        private final Sheet sheet;

        SheetFile(Sheet sheet) {
            super(options.layout());
            this.sheet = sheet;
        }

        @Override
        protected boolean hasRecordsOfOneLine() {
            return false;
        }

        @Override
        public StructType schema(InputFile input) {
            return sheet.schema();
        }

        @Override
        public List<FileRange> plan(InputFile input, FileScan scan) {
            return sheet.rows();
        }

        @Override
        public RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException {
            TextInput text = textOf(input);
            // The first row may follow a byte order mark, and so no line end.
            FileRange opened =
                    range.equals(sheet.rows().get(0)) ? new FileRange(0, range.end(), range.storedBytes()) : range;
            return new Rows(
                    text,
                    new SheetRecords(text, sheet.dialect(), options.comment(), opened),
                    sheet,
                    scan,
                    range.start());
        }
    }

    private final class Rows extends CsvRows {
        private final SheetRecords source;
        private final long start;
        private final boolean quotesNulls;
        private final byte[] nullValue = Bytes.of(options.nullValue());

        Rows(TextInput input, SheetRecords source, Sheet sheet, FileScan scan, long start) {
            super(input, source.records, source.cells, scan, options.mode());
            this.source = source;
            this.start = start;
            this.quotesNulls = sheet.quotesNulls();
            int[] matches = FieldMatcher.match(scan.schema(), sheet.schema());
            // Which rows are dropped must not depend on which columns a query reads.
            boolean checksAll = options.mode() == ParseMode.DROPMALFORMED;
            for (int index = 0; index < matches.length; index++) {
                if (checksAll || !scan.need().part(index).isNothing()) {
                    addColumn(
                            index,
                            column(
                                    scan.schema().field(index),
                                    matches[index] == FieldMatcher.MISSING
                                            ? null
                                            : sheet.columns().get(matches[index])));
                }
            }
            if (checksAll) {
                requireWidth(sheet.width());
            }
        }

        private CellColumn column(StructField field, @Nullable SheetColumn stored) {
            if (stored == null || CellColumn.isText(field)) {
                return new CellColumn(
                        field, stored == null ? CellColumn.ABSENT : stored.cell(), CellColumn.strings(strings));
            }
            if (!conversions.commonType(field.type(), stored.field().type()).equals(field.type())) {
                throw ReadErrors.mismatch(
                        input.location(), field.name(), stored.field().type(), field.type());
            }
            return new CellColumn(
                    field, stored.cell(), stored.newParser(field.type(), options.patterns(), conversions));
        }

        @Override
        protected boolean readCells(int wanted) throws IOException {
            if (records.offset() < start || source.isEmpty()) {
                return false;
            }
            cells.read(records, wanted, input);
            return true;
        }

        @Override
        protected boolean convert(CellColumn column, int row) {
            int cell = column.cell();
            int from = cells.start(cell);
            int to = from + cells.length(cell);
            boolean isNull = CellColumn.isText(column.field())
                    ? cells.isMissing(cell) || (from == to && quotesNulls)
                    : Bytes.skipBlanks(cells.bytes(), from, to) == to;
            if (isNull || (from < to && cells.is(cell, nullValue))) {
                column.setNull(row);
                return true;
            }
            return column.set(row, cells.bytes(), from, to - from);
        }
    }
}
