package dev.sinter.format.text.csv;

import static dev.sinter.ErrorCondition.FAILED_READ_FILE;

import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.format.text.io.TextFile;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.format.CsvValues;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the CSV files of one table as Spark does: columns go by position, and the first file names them. */
public final class SparkCsvReader implements FormatReader {
    private final SparkCsvOptions options;
    private final TextConversions conversions;
    private final byte[] nullValue;
    private final byte[] emptyValue;

    public SparkCsvReader(FileOptions given, TextConversions conversions) {
        this.options = SparkCsvOptions.of(given);
        this.conversions = conversions;
        this.nullValue = Bytes.of(options.nullValue());
        this.emptyValue = Bytes.of(options.emptyValue());
    }

    @Override
    public DataFile open(InputFile input) {
        return new CsvFile();
    }

    @Override
    public StructType merge(Map<StructType, String> schemas) {
        CsvValues types = newValues();
        List<StructField> columns = new ArrayList<>();
        for (StructField named : schemas.keySet().stream()
                .filter(file -> file.size() > 0)
                .findFirst()
                .orElse(StructType.of())
                .fields()) {
            DataType type = DataType.VOID;
            for (StructType file : schemas.keySet()) {
                type = columns.size() < file.size()
                        ? types.common(type, file.field(columns.size()).type())
                        : type;
            }
            columns.add(StructField.of(named.name(), type.equals(DataType.VOID) ? DataType.STRING : type));
        }
        return StructType.of(columns);
    }

    private CsvValues newValues() {
        return conversions.newCsvValues(options.spellings());
    }

    private boolean isNull(Cells cells, int cell) {
        return cells.isMissing(cell)
                || (cells.length(cell) == 0 ? Arrays.equals(emptyValue, nullValue) : cells.is(cell, nullValue));
    }

    private final class CsvFile extends TextFile {
        CsvFile() {
            super(options.layout());
        }

        @Override
        protected boolean hasRecordsOfOneLine() {
            return !options.multiLine();
        }

        @Override
        public StructType schema(InputFile input) throws IOException {
            TextInput text = textOf(input);
            Cells cells = options.newCells();
            try (Records records = options.records(text, text.whole())) {
                if (!options.nextRow(records)) {
                    return StructType.of();
                }
                cells.read(records, Integer.MAX_VALUE, text);
                List<String> names = ColumnNames.of(cells.texts().stream()
                        .map(name -> options.hasHeader() && !name.equals(options.nullValue()) ? name : "")
                        .toList());
                DataType[] types = new DataType[names.size()];
                Arrays.fill(types, DataType.VOID);
                if (options.infersTypes()) {
                    infer(text, records, cells, types);
                }
                return StructType.of(IntStream.range(0, types.length)
                        .mapToObj(column -> StructField.of(names.get(column), types[column]))
                        .toList());
            }
        }

        /** Starts at the first record. As in Spark, a line that repeats the header has no say. */
        private void infer(TextInput text, Records records, Cells cells, DataType[] types) throws IOException {
            CsvValues inference = newValues();
            byte[] first = Arrays.copyOfRange(records.bytes(), records.start(), records.start() + records.length());
            do {
                if (!options.hasHeader() || !Bytes.equal(records.bytes(), records.start(), records.length(), first)) {
                    cells.read(records, types.length, text);
                    for (int cell = 0; cell < Math.min(types.length, cells.count()); cell++) {
                        if (!isNull(cells, cell) && cells.length(cell) > 0) {
                            types[cell] =
                                    inference.widen(types[cell], cells.bytes(), cells.start(cell), cells.length(cell));
                        }
                    }
                }
            } while (options.nextRow(records));
        }

        @Override
        public RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException {
            SchemaChecks.requireAtomic(scan.schema());
            TextInput text = textOf(input);
            long header = options.hasHeader() ? findHeader(text, scan.schema()) : -1;
            return new Rows(text, options.records(text, range), scan, header);
        }

        private long findHeader(TextInput text, StructType schema) throws IOException {
            try (Records records = options.records(text, text.whole())) {
                if (options.nextRow(records) && options.checksHeader()) {
                    Cells cells = options.newCells();
                    cells.read(records, Integer.MAX_VALUE, text);
                    List<String> names = schema.fields().stream()
                            .map(StructField::name)
                            .filter(name -> !name.equals(options.malformed().corruptColumn()))
                            .toList();
                    if (!String.join("\n", names).equalsIgnoreCase(String.join("\n", cells.texts()))) {
                        throw text.error(
                                FAILED_READ_FILE,
                                records.offset(),
                                "the header " + records.quoted() + " does not name the columns "
                                        + String.join(", ", names),
                                "Correct either, or set the option enforceSchema to true to go by position.");
                    }
                }
                return records.offset();
            }
        }
    }

    private final class Rows extends CsvRows {
        private final long header;

        Rows(TextInput input, Records records, FileScan scan, long header) {
            super(input, records, options.newCells(), scan, options.malformed().mode());
            this.header = header;
            int corrupt = options.malformed().corruptColumnIn(scan.schema());
            int parsed = 0;
            CsvValues values = newValues();
            for (int column : options.malformed().columnsToParse(scan)) {
                StructField field = scan.schema().field(column);
                if (column == corrupt) {
                    addCorruptColumn(column, field);
                } else {
                    TextParser parser =
                            CellColumn.isText(field) ? CellColumn.strings(strings) : values.newParser(field.type());
                    addColumn(
                            column,
                            new CellColumn(field, corrupt >= 0 && column > corrupt ? column - 1 : column, parser));
                    parsed++;
                }
            }
            int width = scan.schema().size() - (corrupt < 0 ? 0 : 1);
            if (parsed == width || !options.prunes()) {
                requireWidth(width);
            }
        }

        @Override
        protected boolean readCells(int wanted) throws IOException {
            if (records.offset() == header || options.skips(records)) {
                return false;
            }
            cells.read(records, wanted, input);
            return true;
        }

        @Override
        protected boolean convert(CellColumn column, int row) {
            int cell = column.cell();
            if (isNull(cells, cell)) {
                column.setNull(row);
                return true;
            }
            return cells.length(cell) == 0
                    ? column.set(row, emptyValue, 0, emptyValue.length)
                    : column.set(row, cells.bytes(), cells.start(cell), cells.length(cell));
        }
    }
}
