package dev.sinter.engine.function.document;

import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;

/** Reads one text after another as a value of one type. One thread uses it. */
public abstract class TextReader {
    private final ValueColumn row;

    protected TextReader(DataType type) {
        this.row = new ValueColumn(rowOf(type));
    }

    static StructType rowOf(DataType type) {
        return StructType.of(StructField.of("value", type));
    }

    /** Takes the argument that follows the text, before the text is read. */
    public void pass(Slice argument) {
        throw new IllegalStateException("this reader takes only the text");
    }

    /** Returns a vector of one row, whose one field is the value. That of the last text is lost. */
    public final Vector read(Slice text) {
        row.clear();
        int position = row.add();
        fill(text, row.part(0), position);
        return row.vector();
    }

    /** Sets the value of a text at a position, which is null so far. */
    protected abstract void fill(Slice text, ValueColumn result, int position);
}
