package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.add;
import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.convert;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Writes values to the end of a buffer in the {@link RowLayout}, through code made for their type. Each part is asked
 * for once, just before it is written, so lazy values are built in place. Parts that are not needed are written as null.
 */
public final class ValueWriter {
    /** Where one field or element goes: its container, where the null bits and the slots of that start, and its index. */
    private record Slot(Expr container, Expr bits, Expr slots, Expr index, boolean inRow) {}

    private final Code code;
    private final Expr buffer;
    private final boolean asKey;
    private final Space space;

    public ValueWriter(Code code, Expr buffer) {
        this(code, buffer, false);
    }

    private ValueWriter(Code code, Expr buffer, boolean asKey) {
        this.code = code;
        this.buffer = buffer;
        this.asKey = asKey;
        this.space = new Space(code, buffer);
    }

    /** Returns a slice of scratch memory that holds a nested value which is not null. */
    static Expr toBytes(Code code, Value value) {
        return inScratch(code, false, writer -> writer.append(value, Need.ALL));
    }

    /** Returns a slice of scratch memory that holds a row of the values. */
    public static Expr toRow(Code code, List<Value> values) {
        return toRow(code, values.size(), values::get, Need.ALL);
    }

    /** As {@link #toRow(Code, List)}, with nulls for the parts that are not needed. */
    public static Expr toRow(Code code, int count, IntFunction<Value> values, Need need) {
        return inScratch(code, false, writer -> writer.appendRow(count, values, need));
    }

    /** Returns a slice of scratch memory that holds a row of the values, in bytes that are equal whenever they are. */
    public static Expr toKey(Code code, int count, IntFunction<Value> values) {
        return inScratch(code, true, writer -> writer.appendRow(count, values, Need.ALL));
    }

    private static Expr inScratch(Code code, boolean asKey, Consumer<ValueWriter> write) {
        Expr scratch = code.state().buffer();
        code.run(scratch, "truncate", constant(0));
        write.accept(new ValueWriter(code, scratch, asKey));
        Expr slice = code.state().slice();
        code.run(slice, "set", invoke(scratch, "array"), constant(0), invoke(scratch, "size"));
        return slice;
    }

    /** Writes a row or a struct, and returns where it starts. */
    public Expr appendRow(int count, IntFunction<Value> fields, Need need) {
        Expr row = space.startRow(count);
        for (int i = 0; i < count; i++) {
            putField(row, count, i, fields.apply(i), need.part(i));
        }
        return row;
    }

    /** Adds the fixed part of a row, whose fields are then put in order, and returns where it starts. */
    public Expr startRow(int count) {
        return space.startRow(count);
    }

    public void putField(Expr row, int count, int index, Value value, Need need) {
        put(value, need, new Slot(row, row, add(row, RowLayout.nullBytes(count)), constant(index), true));
    }

    public Space space() {
        return space;
    }

    /** Writes a nested value that is not null, and returns where it starts. */
    private Expr append(Value value, Need need) {
        if (value.hasCarrier() && canCopy(need)) {
            return appendBytes(value.code());
        }
        if (value.type() instanceof StructType struct) {
            return appendRow(struct.size(), value::field, need);
        }
        if (value.type() instanceof ArrayType) {
            return appendArray(value.elements(), need.part(Need.ELEMENTS));
        }
        Expr map = space.reserve(RowLayout.WORD);
        Expr keys = appendArray(value.keys(), need.part(Need.KEYS));
        space.put(map, constant(0), RowLayout.WORD, space.sizeFrom(keys));
        appendArray(value.values(), need.part(Need.VALUES));
        return map;
    }

    /** A key is always written anew: bytes from outside may differ in padding, and floats in their zeros and NaNs. */
    private boolean canCopy(Need need) {
        return need.isAll() && !asKey;
    }

    private Expr appendBytes(Expr slice) {
        return appendBytes(invoke(slice, "bytes"), invoke(slice, "offset"), invoke(slice, "length"));
    }

    private Expr appendBytes(Expr array, Expr start, Expr length) {
        return space.addBy("start", invoke(buffer, "append", array, start, length));
    }

    private Expr appendArray(Elements elements, Need need) {
        Expr bytes = canCopy(need) ? elements.bytes() : null;
        if (bytes != null) {
            return appendBytes(bytes);
        }
        int width = RowLayout.elementWidth(elements.type());
        Expr length = elements.length();
        Expr array = space.startArray(length, width);
        Integer knownLength = Exprs.intValue(length);
        Expr first = knownLength != null
                ? add(array, RowLayout.arrayHeaderBytes(knownLength))
                : code.let("first", add(array, call(RowLayout.class, "arrayHeaderBytes", length)));
        Runnable oneByOne = () -> elements.unroll(
                code,
                (element, index) ->
                        put(element, need, new Slot(array, add(array, RowLayout.WORD), first, index, false)));
        if (asKey || need.isNothing()) {
            oneByOne.run();
        } else {
            elements.copyRun(code, buffer, first, oneByOne);
        }
        return array;
    }

    private void put(Value value, Need need, Slot slot) {
        code.when(
                need.isNothing() ? Exprs.TRUE : value.isNull(),
                () -> putNull(value.type(), slot),
                () -> putPresent(value, need, slot));
    }

    private void putNull(DataType type, Slot slot) {
        code.run(buffer, "setBit", slot.bits(), slot.index());
        if (slot.inRow() && RowLayout.isWideDecimal(type)) {
            putPart(slot, space.addBy("start", call(Rows.class, "appendNullWide", buffer)), constant(0));
        } else {
            putSlot(slot, slot.inRow() ? RowLayout.WORD : RowLayout.elementWidth(type), constant(0));
        }
    }

    private void putPresent(Value value, Need need, Slot slot) {
        DataType type = value.type();
        Value.InVector inVector = value.inVector();
        if (Types.isNested(type)) {
            Expr start = append(value, need);
            putPart(slot, start, space.sizeFrom(start));
        } else if (RowLayout.isWideDecimal(type)) {
            Expr start = code.let("start", space.end());
            Expr size = call(Rows.class, "appendWide", buffer, value.code(), constant(slot.inRow()));
            putPart(slot, start, space.addBy("size", size));
        } else if (inVector != null) {
            putPart(slot, appendBytes(inVector.array(), inVector.start(), inVector.length()), inVector.length());
        } else if (RowLayout.isVariable(type)) {
            putPart(slot, appendBytes(value.code()), invoke(value.code(), "length"));
        } else {
            putPrimitive(value, slot);
        }
    }

    private void putPrimitive(Value value, Slot slot) {
        Expr primitive =
                asKey && Types.isFloating(value.type()) ? call(Floats.class, "normalize", value.code()) : value.code();
        if (primitive.type() == double.class) {
            putSlot(slot, RowLayout.WORD, primitive);
            return;
        }
        int width = RowLayout.elementWidth(value.type());
        Expr bits = bitsOf(primitive);
        if (slot.inRow() && width < RowLayout.WORD) {
            // One store sets the value and clears the rest of its word.
            Expr mask = constant((1L << (width * Byte.SIZE)) - 1);
            putSlot(slot, RowLayout.WORD, Exprs.binary(convert(bits, long.class), Operator.BIT_AND, mask));
        } else {
            putSlot(slot, width, bits);
        }
    }

    /** Returns an integer as it is, and a boolean or a float as the int that a row holds for it. */
    public static Expr bitsOf(Expr primitive) {
        return primitive.type() == boolean.class
                ? Exprs.choose(primitive, constant(1), constant(0))
                : primitive.type() == float.class ? call(Float.class, "floatToRawIntBits", primitive) : primitive;
    }

    private void putSlot(Slot slot, int width, Expr bits) {
        space.put(slot.slots(), slot.index(), width, bits);
    }

    private void putPart(Slot slot, Expr start, Expr size) {
        Expr offset = space.distance(slot.container(), start);
        Integer knownOffset = Exprs.intValue(offset);
        Integer knownSize = Exprs.intValue(size);
        putSlot(
                slot,
                RowLayout.WORD,
                knownOffset != null && knownSize != null
                        ? constant(Rows.slot(knownOffset, knownSize))
                        : call(Rows.class, "slot", offset, size));
    }
}
