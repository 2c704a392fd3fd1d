package dev.sinter.format.text;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Framing;
import dev.sinter.format.text.io.RecordBatcher;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.format.text.io.TextFile;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.TextLayout;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;

/** A file with a row for each line, or one for all its text. */
final class LinesFile extends TextFile {
    private static final StructType SCHEMA = StructType.of(StructField.of("value", DataType.STRING));

    private final boolean isOneRow;

    LinesFile(TextLayout layout, boolean isOneRow) {
        super(layout);
        this.isOneRow = isOneRow;
    }

    static void requireOneString(StructType schema) {
        SchemaChecks.requireTypes("text", schema, DataType.STRING::equals, "Make it a string.");
        if (schema.size() != 1) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "The format text has one column, and not " + schema.size() + ". Use csv or json.");
        }
    }

    @Override
    protected boolean hasRecordsOfOneLine() {
        return !isOneRow;
    }

    @Override
    public StructType schema(InputFile input) {
        return SCHEMA;
    }

    @Override
    public RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException {
        requireOneString(scan.schema());
        TextInput text = textOf(input);
        return new Lines(text.records(isOneRow ? Framing.WHOLE : text.lineEnds(), range));
    }

    private static final class Lines extends RecordBatcher {
        private final ByteList text = new ByteList();
        private final BytesVector values = new BytesVector();
        private final StructVector columns = new StructVector(new Vector[] {values});

        Lines(Records records) {
            super(records, 1);
            values.grow(capacity);
        }

        @Override
        protected void clear() {
            text.clear();
        }

        @Override
        protected int add(int rows) {
            text.addTo(values, rows, records.bytes(), records.start(), records.length());
            return rows + 1;
        }

        @Override
        public StructVector columns() {
            return columns;
        }
    }
}
