package dev.sinter.engine.function.document;

import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.TextParser;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.function.Predicate;

/** The values of one type, and of its parts, that are being read from a text. Its vectors serve the next text too. */
public final class ValueColumn {
    private final DataType type;
    private final ValueColumn[] parts;
    private final Vector vector;
    private int size;

    public ValueColumn(DataType type) {
        this.type = type;
        this.parts = Types.parts(type).stream().map(ValueColumn::new).toArray(ValueColumn[]::new);
        this.vector =
                Vector.of(type, Arrays.stream(parts).map(ValueColumn::vector).toArray(Vector[]::new));
    }

    /** Returns a test of whether a parser takes a text. It serves one thread. */
    public static Predicate<Slice> probe(DataType type, TextParser parser) {
        ValueColumn scratch = new ValueColumn(type);
        int position = scratch.add();
        return text -> scratch.parse(position, parser, text);
    }

    public DataType type() {
        return type;
    }

    public ValueColumn part(int index) {
        return parts[index];
    }

    Vector vector() {
        return vector;
    }

    void clear() {
        size = 0;
        for (ValueColumn part : parts) {
            part.clear();
        }
    }

    /** Adds a null, and returns its position. The fields of a struct share that. */
    int add() {
        if (size == vector.nulls().length) {
            vector.grow(Math.max(1, 2 * Limits.checkElements(size)));
            vector.setNulls(true, vector.nulls());
        }
        if (type instanceof StructType) {
            for (ValueColumn field : parts) {
                field.add();
            }
        }
        setNull(size);
        return size++;
    }

    public boolean isNull(int position) {
        return vector.nulls()[position];
    }

    public void setNull(int position) {
        vector.nulls()[position] = true;
    }

    /** Makes a position a struct of nulls, or an empty collection. */
    public void open(int position) {
        vector.nulls()[position] = false;
        if (vector instanceof CollectionVector collections) {
            collections.offsets()[position] = parts[0].size;
            collections.lengths()[position] = 0;
        } else {
            for (ValueColumn field : parts) {
                field.setNull(position);
            }
        }
    }

    /** Adds a null element, or entry, to the collection that was opened last, and returns its position in the parts. */
    public int addElement(int position) {
        ((CollectionVector) vector).lengths()[position]++;
        for (ValueColumn part : parts) {
            part.add();
        }
        return parts[0].size - 1;
    }

    /** Takes back the last element, after which none may be added. */
    public void dropElement(int position) {
        ((CollectionVector) vector).lengths()[position]--;
    }

    public void setLong(int position, long value) {
        ((LongVector) vector).values()[position] = value;
        vector.nulls()[position] = false;
    }

    public void setDouble(int position, double value) {
        ((DoubleVector) vector).values()[position] = value;
        vector.nulls()[position] = false;
    }

    /** Points a string or a binary at bytes, without copying them. */
    public void setBytes(int position, Slice bytes) {
        BytesVector strings = (BytesVector) vector;
        strings.arrays()[position] = bytes.bytes();
        strings.starts()[position] = bytes.offset();
        strings.lengths()[position] = bytes.length();
        vector.nulls()[position] = false;
    }

    public void setString(int position, String text) {
        setBytes(position, Slice.of(text));
    }

    /** Sets a position to the value of a text, or else to null, and returns whether the text has a value. */
    public boolean parse(int position, TextParser parser, Slice text) {
        boolean parsed = parser.parse(text.bytes(), text.offset(), text.length(), vector, position);
        vector.nulls()[position] = !parsed;
        return parsed;
    }
}
