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
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.memory.RowLayout;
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

    Value view(Code code, DataType type, Expr slice) {
        Value view = parts(code, type, slice);
        return this == TRUSTED ? view.withBytes(slice) : view;
    }

    private Value parts(Code code, DataType type, Expr slice) {
        if (type instanceof StructType struct) {
            return Value.struct(
                    type,
                    index -> read(
                            code,
                            struct.field(index).type(),
                            slice,
                            call(Rows.class, "isNull", slice, constant(0), constant(index)),
                            constant(RowLayout.slotOffset(struct.size(), index))));
        }
        if (type instanceof MapType map) {
            return Value.map(
                    new BinaryArray(code, map.keyType(), () -> half(code, slice, "keys")),
                    new BinaryArray(code, map.valueType(), () -> half(code, slice, "values")));
        }
        return Value.array(new BinaryArray(code, ((ArrayType) type).elementType(), () -> slice));
    }

    private static Expr half(Code code, Expr map, String which) {
        return code.let(which, call(Rows.class, which, map, code.state().slice()));
    }

    private Value read(Code code, DataType type, Expr container, Expr isNull, Expr at) {
        if (Types.isVoid(type)) {
            return Value.nullOf(type);
        }
        if (!RowLayout.isVariable(type)) {
            return Value.of(code, type, fixed(type, container, at)).withNull(code.let("isNull", isNull));
        }
        return Value.unless(code, isNull, type, () -> {
            Expr part = call(
                    Rows.class,
                    "part",
                    container,
                    at,
                    constant(leastBytes(type)),
                    code.state().slice());
            if (Types.isNested(type)) {
                return view(code, type, code.let("part", part));
            }
            return Value.of(
                    code,
                    type,
                    RowLayout.isWideDecimal(type)
                            ? call(Rows.class, "decodeWide", part, code.state().wide())
                            : part);
        });
    }

    private static Expr fixed(DataType type, Expr container, Expr at) {
        return switch (type.kind()) {
            case BOOLEAN -> Exprs.notEqual(convert(invoke(container, "byteAt", at), int.class), constant(0));
            case TINYINT -> convert(invoke(container, "byteAt", at), int.class);
            case SMALLINT -> call(Rows.class, "shortAt", container, at);
            case FLOAT -> call(Float.class, "intBitsToFloat", invoke(container, "intAt", at));
            case DOUBLE -> call(Double.class, "longBitsToDouble", invoke(container, "longAt", at));
            default -> invoke(container, Types.carrier(type) == int.class ? "intAt" : "longAt", at);
        };
    }

    /** The bytes that are read of a variable part before anything more is checked. */
    private static int leastBytes(DataType type) {
        return switch (type.kind()) {
            case STRUCT -> RowLayout.slotOffset(((StructType) type).size(), ((StructType) type).size());
            case ARRAY, MAP -> RowLayout.WORD;
            case DECIMAL -> 1;
            default -> 0;
        };
    }

    private final class BinaryArray implements Elements {
        private final Code code;
        private final DataType type;
        private final Memo<Expr> slice;
        private final Memo<Expr> length;

        BinaryArray(Code code, DataType type, Supplier<Expr> slice) {
            this.code = code;
            this.type = type;
            this.slice = new Memo<>(code, slice);
            this.length = new Memo<>(
                    code,
                    () -> code.let(
                            "length",
                            call(Rows.class, "arrayLength", this.slice.get(), constant(RowLayout.elementWidth(type)))));
        }

        @Override
        public DataType type() {
            return type;
        }

        @Override
        public Expr length() {
            return length.get();
        }

        @Override
        public Value get(Expr index) {
            Expr at = add(
                    call(RowLayout.class, "arrayHeaderBytes", length()),
                    Exprs.multiply(index, RowLayout.elementWidth(type)));
            return read(
                    code,
                    type,
                    slice.get(),
                    call(Rows.class, "isNull", slice.get(), constant(RowLayout.WORD), index),
                    at);
        }

        @Override
        public @Nullable Expr bytes() {
            return BinaryValues.this == TRUSTED ? slice.get() : null;
        }
    }
}
