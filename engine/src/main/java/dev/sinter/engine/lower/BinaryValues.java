package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.add;
import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.convert;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Memo;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.EncodedValues;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.PhysicalType;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Views of nested values that lie in a slice, in the binary row format. */
enum BinaryValues {
    /** Bytes that Sinter wrote, which may be copied as they are. */
    TRUSTED,
    /** Bytes from outside, which may only be read through the checks. */
    UNCHECKED;

    /** Where a value lies. It is kept in locals, so that following an offset stores nothing. */
    private record Span(Expr bytes, Expr start, Expr size) {
        static Span of(Code code, Expr slice) {
            return new Span(
                    code.let("bytes", invoke(slice, "bytes")),
                    code.let("start", invoke(slice, "offset")),
                    code.let("size", invoke(slice, "length")));
        }

        /** Returns the part that a checked slot describes. */
        Span part(Code code, Expr checkedSlot) {
            Expr slot = code.let("slot", checkedSlot);
            Expr offset = convert(Exprs.binary(slot, Operator.SHIFT_RIGHT, constant(Integer.SIZE)), int.class);
            return new Span(bytes, code.let("start", add(start, offset)), code.let("size", convert(slot, int.class)));
        }

        Expr toSlice(Code code) {
            Expr slice = code.state().slice();
            code.run(slice, "set", bytes, start, size);
            return slice;
        }
    }

    Value view(Code code, DataType type, Expr slice) {
        Value view = parts(code, type, new Memo<>(code, () -> Span.of(code, slice)));
        return this == TRUSTED ? view.withBytes(slice) : view;
    }

    private Value parts(Code code, DataType type, Supplier<Span> whole) {
        if (type instanceof StructType struct) {
            return Value.struct(type, index -> {
                Span row = whole.get();
                Expr isNull = call(Rows.class, "isNull", row.bytes, row.start, constant(index));
                Expr at = add(row.start, RowLayout.slotOffset(struct.size(), index));
                return read(code, struct.field(index).type(), row, isNull, at);
            });
        }
        if (type instanceof MapType map) {
            return Value.map(
                    new BinaryArray(code, map.keyType(), () -> half(code, whole.get(), "keys")),
                    new BinaryArray(code, map.valueType(), () -> half(code, whole.get(), "values")));
        }
        return Value.array(new BinaryArray(code, ((ArrayType) type).elementType(), whole));
    }

    private static Span half(Code code, Span map, String which) {
        return map.part(code, call(Rows.class, which, map.bytes, map.start, map.size));
    }

    private Value read(Code code, DataType type, Span container, Expr isNull, Expr at) {
        if (Types.isVoid(type)) {
            return Value.nullOf(type);
        }
        if (!RowLayout.isVariable(type)) {
            return Value.of(code, type, fixed(type, container.bytes, at)).withNull(code.let("isNull", isNull));
        }
        return Value.unless(code, isNull, type, () -> {
            Expr least = constant(leastBytes(type));
            Span part = container.part(code, call(Rows.class, "slotAt", container.bytes, at, container.size, least));
            if (Types.isNested(type)) {
                Value view = parts(code, type, () -> part);
                return this == TRUSTED ? view.withBytes(part.toSlice(code)) : view;
            }
            Expr slice = part.toSlice(code);
            return Value.of(
                    code,
                    type,
                    RowLayout.isWideDecimal(type)
                            ? call(Rows.class, "decodeWide", slice, code.state().wide())
                            : slice);
        });
    }

    private static Expr fixed(DataType type, Expr bytes, Expr at) {
        return switch (PhysicalType.of(type)) {
            case BOOLEAN -> Exprs.notEqual(convert(Exprs.element(bytes, at), int.class), constant(0));
            case BYTE -> convert(Exprs.element(bytes, at), int.class);
            case SHORT -> call(Rows.class, "shortAt", bytes, at);
            case FLOAT -> call(Float.class, "intBitsToFloat", call(Rows.class, "intAt", bytes, at));
            case DOUBLE -> call(Rows.class, "doubleAt", bytes, at);
            case INT -> call(Rows.class, "intAt", bytes, at);
            case LONG -> call(Rows.class, "longAt", bytes, at);
            case NONE, WIDE_DECIMAL, BYTES, ARRAY, MAP, STRUCT -> throw Types.unexpected(type);
        };
    }

    /** The bytes that are read of a variable part before anything more is checked. */
    private static int leastBytes(DataType type) {
        return switch (PhysicalType.of(type)) {
            case STRUCT -> RowLayout.slotOffset(((StructType) type).size(), ((StructType) type).size());
            case ARRAY, MAP -> RowLayout.WORD;
            case WIDE_DECIMAL -> 1;
            case BYTES -> type.equals(DataType.CALENDAR_INTERVAL) ? EncodedValues.INTERVAL_BYTES : 0;
            case NONE, BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> throw Types.unexpected(type);
        };
    }

    private final class BinaryArray implements Elements {
        /** An array whose length has been checked. */
        private record Header(Span array, Expr length, Expr first) {}

        private final Code code;
        private final DataType type;
        private final Memo<Span> span;
        private final Memo<Header> header;

        BinaryArray(Code code, DataType type, Supplier<Span> span) {
            this.code = code;
            this.type = type;
            this.span = new Memo<>(code, span);
            this.header = new Memo<>(code, this::readHeader);
        }

        private Header readHeader() {
            Span array = span.get();
            Expr width = constant(RowLayout.elementWidth(type));
            Expr length =
                    code.let("length", call(Rows.class, "arrayLength", array.bytes, array.start, array.size, width));
            return new Header(
                    array,
                    length,
                    code.let("first", add(array.start, call(RowLayout.class, "arrayHeaderBytes", length))));
        }

        @Override
        public DataType type() {
            return type;
        }

        @Override
        public Expr length() {
            return header.get().length;
        }

        @Override
        public Value get(Expr index) {
            Header known = header.get();
            Span array = known.array;
            Expr isNull = call(Rows.class, "isNull", array.bytes, add(array.start, RowLayout.WORD), index);
            return read(
                    code, type, array, isNull, add(known.first, Exprs.multiply(index, RowLayout.elementWidth(type))));
        }

        @Override
        public @Nullable Expr bytes() {
            return BinaryValues.this == TRUSTED ? span.get().toSlice(code) : null;
        }
    }
}
