package dev.sinter.format.text.csv;

import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Utf8Check;
import dev.sinter.spi.format.TextParser;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;

/** Fills the vector of one column from one cell of each record. */
public final class CellColumn {
    /** The cell of a column that a file lacks. */
    public static final int ABSENT = Integer.MAX_VALUE;

    private final StructField field;
    private final int cell;
    private final TextParser parser;
    private final Vector vector;

    public CellColumn(StructField field, int cell, TextParser parser) {
        this.field = field;
        this.cell = cell;
        this.parser = parser;
        this.vector = Vector.of(field.type());
    }

    /** Returns whether a column takes its cells as they are, by {@link #strings}. */
    public static boolean isText(StructField field) {
        return field.type().equals(DataType.STRING) || field.type().equals(DataType.BINARY);
    }

    /** Returns a parser that copies a string to a list. Bytes that are not UTF-8 become U+FFFD. */
    public static TextParser strings(ByteList target) {
        Utf8Check utf8 = new Utf8Check();
        return (text, start, length, vector, position) -> {
            if (utf8.accepts(text, start, length)) {
                target.addTo((BytesVector) vector, position, text, start, length);
            } else {
                byte[] mended = Bytes.of(Bytes.text(text, start, length));
                target.addTo((BytesVector) vector, position, mended, 0, mended.length);
            }
            return true;
        };
    }

    public StructField field() {
        return field;
    }

    public int cell() {
        return cell;
    }

    Vector vector() {
        return vector;
    }

    /** Sets a row to the value of a text, or else to null, and returns whether the text has a value. */
    public boolean set(int row, byte[] text, int start, int length) {
        vector.nulls()[row] = false;
        if (parser.parse(text, start, length, vector, row)) {
            return true;
        }
        setNull(row);
        return false;
    }

    public void setNull(int row) {
        vector.nulls()[row] = true;
        vector.setNulls(true, vector.nulls());
    }
}
