package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.convert;
import static dev.sinter.engine.emit.Exprs.element;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Memo;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one vector of a batch, and those beneath it, in place. Parts that are not needed read as null. */
public final class VectorReader {
    private final Code code;
    private final DataType type;
    private final Expr vector;
    private final Expr hasNulls;
    private final Expr nulls;
    private final List<Expr> arrays = new ArrayList<>();
    private final Map<Integer, VectorReader> children = new HashMap<>();

    /** Emits the fetching of the vectors' arrays, which is done once for each batch. */
    public VectorReader(Code code, DataType type, Need need, Expr anyVector) {
        this.code = code;
        this.type = type;
        Class<? extends Vector> kind = Vector.of(type).getClass();
        this.vector = code.let("vector", convert(anyVector, kind));
        this.hasNulls = code.let("hasNulls", invoke(vector, "hasNulls"));
        this.nulls = code.let("nulls", invoke(vector, "nulls"));
        for (String array : arraysOf(kind)) {
            arrays.add(code.let(array, invoke(vector, array)));
        }
        List<DataType> parts = Types.parts(type);
        for (int part = 0; part < parts.size(); part++) {
            if (!need.part(part).isNothing() && !Types.isVoid(parts.get(part))) {
                Expr child = invoke(vector, "child", constant(part));
                children.put(part, new VectorReader(code, parts.get(part), need.part(part), child));
            }
        }
    }

    private static List<String> arraysOf(Class<? extends Vector> kind) {
        if (kind == CollectionVector.class) {
            return List.of("offsets", "lengths");
        } else if (kind == BytesVector.class) {
            return List.of("arrays", "starts", "lengths");
        } else if (kind == WideDecimalVector.class) {
            return List.of("highs", "lows");
        }
        return kind == StructVector.class ? List.of() : List.of("values");
    }

    /** Returns a field of the struct, or an element, key or value of the collections, at a position of its vector. */
    public Value part(int part, DataType partType, Expr position) {
        VectorReader child = children.get(part);
        return child == null ? Value.nullOf(partType) : child.at(code.let("position", position));
    }

    private Value at(Expr position) {
        Expr isNull = code.let("isNull", Exprs.and(hasNulls, element(nulls, position)));
        if (type instanceof StructType struct) {
            return Value.struct(type, field -> part(field, struct.field(field).type(), position))
                    .withNull(isNull);
        }
        if (Types.isNested(type)) {
            return collection(position).withNull(isNull);
        }
        if (Types.carrier(type).isPrimitive()) {
            return Value.of(code, type, primitive(element(arrays.get(0), position)))
                    .withNull(isNull);
        }
        return Value.unless(code, isNull, type, () -> RowLayout.isWideDecimal(type) ? wide(position) : bytes(position));
    }

    private Value wide(Expr position) {
        Expr holder = code.state().wide();
        code.run(holder, "set", element(arrays.get(0), position), element(arrays.get(1), position));
        return Value.of(code, type, holder);
    }

    private Value bytes(Expr position) {
        Expr array = code.let("array", element(arrays.get(0), position));
        Expr start = code.let("start", element(arrays.get(1), position));
        Expr length = code.let("length", element(arrays.get(2), position));
        Memo<Expr> slice = new Memo<>(code, () -> {
            Expr holder = code.state().slice();
            code.run(holder, "set", array, start, length);
            return holder;
        });
        return Value.of(
                type, new Value.InVector(new Value.Entry(vector, position, Exprs.FALSE), array, start, length, slice));
    }

    private Expr primitive(Expr stored) {
        Class<?> carrier = Types.carrier(type);
        return carrier == boolean.class ? Exprs.notEqual(stored, constant(0L)) : convert(stored, carrier);
    }

    private Value collection(Expr position) {
        Expr start = code.let("start", convert(element(arrays.get(0), position), int.class));
        Expr length = code.let("length", convert(element(arrays.get(1), position), int.class));
        return type instanceof MapType map
                ? Value.map(
                        new Run(Need.KEYS, map.keyType(), start, length),
                        new Run(Need.VALUES, map.valueType(), start, length))
                : Value.array(new Run(Need.ELEMENTS, ((ArrayType) type).elementType(), start, length));
    }

    /** The elements of one collection: a run of positions in a child vector. */
    private final class Run implements Elements {
        private final int part;
        private final DataType elementType;
        private final Expr start;
        private final Expr length;

        Run(int part, DataType elementType, Expr start, Expr length) {
            this.part = part;
            this.elementType = elementType;
            this.start = start;
            this.length = length;
        }

        @Override
        public DataType type() {
            return elementType;
        }

        @Override
        public Expr length() {
            return length;
        }

        @Override
        public Value get(Expr index) {
            return part(part, elementType, Exprs.add(start, index));
        }

        @Override
        public void copyRun(Code target, Expr buffer, Expr at, Runnable oneByOne) {
            VectorReader child = children.get(part);
            if (child == null || RowLayout.isVariable(elementType)) {
                oneByOne.run();
                return;
            }
            String method = Types.isFloating(elementType) ? "putFractions" : "putIntegers";
            Expr width = constant(RowLayout.elementWidth(elementType));
            target.when(
                    child.hasNulls,
                    oneByOne,
                    () -> target.run(buffer, method, at, width, child.arrays.get(0), start, length));
        }
    }
}
