package dev.sinter.engine.external;

import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.element;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Memo;
import dev.sinter.engine.emit.Region;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.input.ExternalValues;
import dev.sinter.spi.input.StructReader;
import dev.sinter.spi.input.WantedFields;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives views of a caller's objects at one place in a schema. Parts that are not needed read as null. */
public final class ObjectReader {
    private final Code code;
    private final DataType type;
    private final Need need;
    private final InputRules rules;
    private final Map<Integer, ObjectReader> parts = new HashMap<>();
    private @Nullable StructReader structs;

    public ObjectReader(Code code, DataType type, Need need, InputRules rules) {
        this.code = code;
        this.type = type;
        this.need = need;
        this.rules = rules;
    }

    /** Returns the value of an object, which is evaluated once, and may be null or an optional. */
    private Value read(Expr given) {
        if (need.isNothing()) {
            return Value.nullOf(type);
        }
        Expr object = code.let("object", call(ExternalValues.class, "unwrap", given));
        Expr isNull = code.let("isNull", isNull(object));
        if (Types.isNested(type)) {
            return Value.unless(code, isNull, type, () -> nested(object));
        } else if (Types.isVoid(type)) {
            code.run(call(Unboxing.class, "toBits", object, typeConstant()));
            return Value.nullOf(type);
        }
        return atom(object).withNull(isNull);
    }

    private Value atom(Expr object) {
        return switch (type.kind()) {
            case BOOLEAN -> unboxed("toBoolean", object);
            case INT -> unboxed("toInt", object);
            case BIGINT -> unboxed("toLong", object);
            case FLOAT -> unboxed("toFloat", object);
            case DOUBLE -> unboxed("toDouble", object);
            case STRING -> text(object);
            default -> {
                if (!RowLayout.isVariable(type)) {
                    yield Words.toValue(code, type, call(Unboxing.class, "toBits", object, typeConstant()));
                }
                Expr holder = RowLayout.isWideDecimal(type)
                        ? code.state().wide()
                        : code.state().slice();
                yield Value.of(code, type, call(Unboxing.class, "fill", object, typeConstant(), holder));
            }
        };
    }

    private Value unboxed(String method, Expr object) {
        return Value.of(code, type, call(Unboxing.class, method, object));
    }

    /** The encoding goes where the string was read if it still can, as its first use may lie within a loop. */
    private Value text(Expr object) {
        Region home = code.region();
        List<Stmt> atHome = home.placeholder();
        Supplier<Expr> encode = () -> code.let(
                "text", call(Unboxing.class, "encode", object, code.state().slice()));
        Memo<Expr> elsewhere = new Memo<>(code, encode);
        List<Expr> encoded = new ArrayList<>(1);
        return Value.ofJavaText(type, object, () -> {
            if (encoded.isEmpty() && home.isOpen()) {
                atHome.addAll(code.capture(() -> encoded.add(encode.get())));
            }
            return encoded.isEmpty() ? elsewhere.get() : encoded.get(0);
        });
    }

    private Value nested(Expr object) {
        if (type instanceof StructType) {
            return fieldsOf(object).view();
        }
        return type instanceof MapType map ? map(map, object) : Value.array(array((ArrayType) type, object));
    }

    /** Takes the needed fields from an object that stands for this struct. */
    public Fields fieldsOf(Expr object) {
        structs = structs == null ? new StructReader((StructType) type, need, rules.adapters()) : structs;
        Expr reader = code.state().constant(StructReader.class, structs);
        return new Fields(structs.wanted(), code.let("fields", call(Unboxing.class, "fields", object, reader)));
    }

    /** The fields that were taken from one object. */
    public final class Fields {
        private final WantedFields wanted;
        private final Expr values;

        private Fields(WantedFields wanted, Expr values) {
            this.wanted = wanted;
            this.values = values;
        }

        public Value view() {
            return Value.struct(type, field -> readerOf(field).read(element(values, constant(wanted.indexAt(field)))));
        }

        /** Returns the field that an index picks at run time, among some that are needed and of one atomic type. */
        public Value oneOf(List<Integer> fields, Expr index) {
            Expr table = code.state()
                    .constant(
                            int[].class,
                            fields.stream().mapToInt(wanted::indexAt).toArray());
            ObjectReader any =
                    new ObjectReader(code, wanted.struct().field(fields.get(0)).type(), Need.ALL, rules);
            return any.read(element(values, element(table, index)));
        }

        private ObjectReader readerOf(int field) {
            return part(field, wanted.struct().field(field).type());
        }
    }

    private Elements array(ArrayType array, Expr object) {
        ObjectReader elements = part(Need.ELEMENTS, array.elementType());
        Supplier<Expr> asList = () -> call(Unboxing.class, "elements", object, typeConstant());
        String direct = switch (array.elementType().kind()) {
            case INT -> "asInts";
            case BIGINT -> "asLongs";
            case FLOAT -> "asFloats";
            case DOUBLE -> "asDoubles";
            default -> null;
        };
        if (direct == null) {
            Expr list = code.let("list", asList.get());
            return Elements.of(
                    elements.type,
                    code.let("length", invoke(list, "size")),
                    index -> elements.read(invoke(list, "get", index)));
        }
        // A place mostly meets one kind, and the JIT then compiles only that branch.
        Expr primitives = code.let("primitives", call(Unboxing.class, direct, object));
        Expr list = code.let("list", Exprs.choose(isNull(primitives), asList.get(), Exprs.zero(List.class)));
        Expr length = code.let(
                "length",
                Exprs.choose(isNull(primitives), invoke(list, "size"), call(Array.class, "getLength", primitives)));
        return Elements.of(
                elements.type,
                length,
                index -> Cell.choose(
                        code,
                        elements.type,
                        isNull(primitives),
                        () -> elements.read(invoke(list, "get", index)),
                        () -> Value.of(code, elements.type, element(primitives, index))));
    }

    private Value map(MapType map, Expr object) {
        Expr entries = code.let("map", call(Unboxing.class, "map", object, typeConstant()));
        Expr size = code.let("length", invoke(entries, "size"));
        Need ofKeys = need.part(Need.KEYS);
        // A lookup needs no list of the entries. The first use of one may lie within a loop, which must not make it
        // again.
        Local list = code.variable("entries", Exprs.zero(Object[].class));
        Memo<Expr> listed = new Memo<>(code, () -> {
            Expr reader = code.state().once(this, () -> newMapReader(code, map, ofKeys, rules));
            code.when(isNull(list), () -> code.assign(list, invoke(reader, "list", entries, size)));
            return list;
        });
        ObjectReader keys = part(Need.KEYS, map.keyType());
        ObjectReader values = part(Need.VALUES, map.valueType());
        Value view = Value.map(keys.half(listed, size, Need.KEYS), values.half(listed, size, Need.VALUES));
        if (!MapReader.canFind(map.keyType())) {
            return view;
        }
        return view.withLookup(key -> {
            Expr text = key.javaText();
            Expr sought = text != null
                    ? text
                    : Types.isIntegral(key.type()) ? Exprs.convert(key.code(), long.class) : key.code();
            Expr finder = newMapReader(code, map, ofKeys, rules);
            return values.read(invoke(finder, text != null ? "findText" : "find", entries, sought));
        });
    }

    /** It is static so that the class's bindings do not keep the code tree. */
    private static Field newMapReader(Code code, MapType map, Need ofKeys, InputRules rules) {
        return code.state().object(MapReader.class, "map", environment -> new MapReader(map, ofKeys, rules));
    }

    private Elements half(Supplier<Expr> entries, Expr size, int half) {
        return Elements.of(
                type,
                size,
                index -> need.isNothing()
                        ? Value.nullOf(type)
                        : read(element(entries.get(), Exprs.add(Exprs.multiply(index, 2), half))));
    }

    private ObjectReader part(int part, DataType partType) {
        return parts.computeIfAbsent(part, absent -> new ObjectReader(code, partType, need.part(part), rules));
    }

    private Expr typeConstant() {
        return code.state().constant(DataType.class, type);
    }

    private static Expr isNull(Expr reference) {
        return Exprs.equal(reference, Exprs.zero(reference.type()));
    }
}
