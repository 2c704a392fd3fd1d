package dev.sinter.engine.function.csv;

import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.function.document.RecordSchema;
import dev.sinter.engine.function.document.TextReader;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a record as a struct, for {@code from_csv}. Cells go to the fields by position. */
record CsvReading(RecordSchema schema, CsvDialect dialect) implements ReadText.Reading {
    @Override
    public TextReader newReader() {
        return new Reader();
    }

    /** In any mode, a record may have too many cells. */
    @Override
    public boolean canFail() {
        return true;
    }

    private final class Reader extends TextReader {
        private final CellSplitter cells = new CellSplitter(dialect);
        private final Slice cell = new Slice();

        /** The field of each cell, and its parser; null for one that keeps the bytes. */
        private final int[] fields = IntStream.range(0, schema.type().size())
                .filter(field -> field != schema.corruptField())
                .toArray();

        private final @Nullable TextParser[] parsers = new TextParser[fields.length];

        Reader() {
            super(schema.type());
            for (int i = 0; i < fields.length; i++) {
                DataType type = schema.type().field(fields[i]).type();
                parsers[i] = type.equals(DataType.STRING) || type.equals(DataType.BINARY)
                        ? null
                        : CellParsers.of(type, dialect.options());
            }
        }

        @Override
        protected void fill(Slice text, ValueColumn struct, int position) {
            struct.open(position);
            int count = cells.split(text);
            boolean fits = count == fields.length;
            for (int i = 0; i < Math.min(count, fields.length); i++) {
                fits &= !cells.get(i, cell) || set(struct.part(fields[i]), position, parsers[i]);
            }
            // An empty text is malformed, but has nothing to show for it.
            if (!fits && (text.length() > 0 || schema.failsFast())) {
                schema.malformed(withoutLineEnd(text), struct, position);
            }
        }

        private Slice withoutLineEnd(Slice text) {
            int end = text.length();
            end -= end > 0 && text.byteAt(end - 1) == '\n' ? 1 : 0;
            end -= end > 0 && text.byteAt(end - 1) == '\r' ? 1 : 0;
            return cell.set(text, 0, end);
        }

        private boolean set(ValueColumn field, int position, @Nullable TextParser parser) {
            if (parser != null) {
                return field.parse(position, parser, cell);
            }
            field.setBytes(position, cell);
            return true;
        }
    }
}
