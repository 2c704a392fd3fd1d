package dev.sinter.engine.function.nested;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE_TO_FIELDS;
import static dev.sinter.ErrorCondition.FIELD_NOT_FOUND;
import static dev.sinter.ErrorCondition.INVALID_EXTRACT_BASE_FIELD_TYPE;
import static dev.sinter.ErrorCondition.INVALID_EXTRACT_FIELD_TYPE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions and the syntax that take arrays, maps and structs apart. */
public final class Accessors {
    private Accessors() {}

    /** Binds {@code base[key]} and {@code base.name}. */
    @SqlFunction(name = "[]", signature = "(any, any) -> any", doc = "A field, an element or a value.", hidden = true)
    static Term extract(Invocation call) {
        Term base = call.argument(0);
        boolean caseSensitive = call.binder().settings().caseSensitive();
        boolean byName =
                (base.type() instanceof ArrayType array ? array.elementType() : base.type()) instanceof StructType
                        && call.argument(1).type().equals(DataType.STRING);
        Term key = byName ? call.known(1) : call.argument(1);
        String name = key instanceof Literal literal && key.type().equals(DataType.STRING) && !literal.isNull()
                ? literal.stringValue()
                : null;
        if (base.type() instanceof MapType) {
            return mapValue(call);
        }
        if (base.type() instanceof StructType) {
            if (name == null) {
                throw new SinterException(
                        INVALID_EXTRACT_FIELD_TYPE,
                        "A field of " + base + " is named by a constant string, not by " + key + ".");
            }
            return GetField.of(base, indexOf((StructType) base.type(), name, caseSensitive));
        }
        if (base.type() instanceof ArrayType array) {
            if (name != null && array.elementType() instanceof StructType struct) {
                return GetFieldOfEach.of(base, indexOf(struct, name, caseSensitive));
            }
            if (!Types.isIntegral(key.type()) && !Types.isVoid(key.type())) {
                throw call.mismatch(1, "an integer");
            }
            return element(call, call.ansi());
        }
        if (Types.isVoid(base.type())) {
            return base;
        }
        throw new SinterException(
                INVALID_EXTRACT_BASE_FIELD_TYPE,
                "Nothing can be taken from " + base + ", which is " + base.type()
                        + " and not a struct, an array or a map.");
    }

    /** Returns the index of the one field of this name. */
    public static int indexOf(StructType struct, String name, boolean caseSensitive) {
        List<Integer> found = struct.indexesOf(name);
        if (caseSensitive) {
            found = found.stream()
                    .filter(index -> struct.field(index).name().equals(name))
                    .toList();
        }
        if (found.isEmpty()) {
            List<String> names = struct.fields().stream().map(StructField::name).toList();
            throw new SinterException(
                    FIELD_NOT_FOUND, "There is no field `" + name + "`." + Suggestions.didYouMean(name, names));
        }
        if (found.size() > 1) {
            throw new SinterException(
                    AMBIGUOUS_REFERENCE_TO_FIELDS,
                    found.size() + " fields are named `" + name + "`. Cast the struct to give them other names.");
        }
        return found.get(0);
    }

    @SqlFunction(
            name = {"element_at", "try_element_at"},
            signature = "(array<T>, int) -> T, or (map<K, V>, K) -> V",
            doc = "The element at a position counted from 1, or from -1 at the end; or the value of a key."
                    + " try_element_at gives null for a position outside the array.")
    static Term elementAt(Invocation call) {
        if (call.arity(2).argument(0).type() instanceof MapType) {
            return mapValue(call);
        }
        if (!(call.argument(0).type() instanceof ArrayType)) {
            throw call.mismatch(0, "an array or a map");
        }
        return call.apply(
                new GetElement(true, call.ansi() && call.name().equals("element_at")),
                Types.elementOf(call.argument(0).type()),
                call.argument(0),
                call.smallInteger(1));
    }

    @SqlFunction(
            name = "get",
            signature = "(array<T>, int) -> T",
            doc = "The element at a position counted from 0, or null outside the array.")
    static Term get(Invocation call) {
        Term array = call.arity(2).argument(0);
        if (!(array.type() instanceof ArrayType)) {
            throw call.mismatch(0, "an array");
        }
        return call.apply(
                new GetElement(false, false), Types.elementOf(array.type()), array, call.argument(1, DataType.INT));
    }

    private static Term element(Invocation call, boolean raises) {
        Term array = call.array(0);
        // Spark cuts a wide subscript to an int, as Java does.
        Term index = Types.isIntegral(call.argument(1).type())
                ? call.binder().cast(call.argument(1), DataType.INT, CastMode.LEGACY, call.position())
                : call.argument(1, DataType.INT);
        return call.apply(new GetElement(false, raises), Types.elementOf(array.type()), array, index);
    }

    /** As in Spark, {@code map(k, v, ...)[key]} is a CASE: no map is built, so its keys may be null or repeat. */
    private static @Nullable Term amongEntries(Invocation call, Term key) {
        Call map = Terms.asCall(call.argument(0), MakeMap.class);
        if (map == null || map.isConstant() || !((MakeMap) map.operation()).isPlainCase()) {
            return null;
        }
        Call keys = Terms.asCall(map.argument(0), MakeArray.class);
        Call values = Terms.asCall(map.argument(1), MakeArray.class);
        if (keys == null
                || values == null
                || keys.arguments().size() != values.arguments().size()) {
            return null;
        }
        return call.binder()
                .let(
                        key,
                        sought -> call.function(
                                "case",
                                IntStream.range(0, keys.arguments().size())
                                        .boxed()
                                        .flatMap(i -> Stream.of(
                                                call.function("=", sought, keys.argument(i)), values.argument(i)))
                                        .toArray(Term[]::new)));
    }

    private static Term mapValue(Invocation call) {
        MapType map = (MapType) call.argument(0).type();
        if (call.name().equals("[]")) {
            Term key = call.argument(1, map.keyType());
            Term chosen = amongEntries(call, key);
            return chosen != null ? chosen : call.apply(GetMapValue.INSTANCE, map.valueType(), call.argument(0), key);
        }
        DataType keyType = Coercion.tightestType(map.keyType(), call.argument(1).type());
        if (keyType == null) {
            throw call.mismatch(1, map.keyType().toString());
        }
        return call.apply(
                GetMapValue.INSTANCE,
                map.valueType(),
                call.cast(call.argument(0), MapType.of(keyType, map.valueType())),
                call.cast(call.argument(1), keyType));
    }

    @SqlFunction(
            name = {"size", "cardinality"},
            signature = "(array or map) -> int",
            doc = "The number of elements or entries. With ANSI mode off, a null has -1.")
    static Term size(Invocation call) {
        Term collection = call.arity(1).argument(0).type() instanceof MapType ? call.argument(0) : call.array(0);
        Term size = call.apply(Size.INSTANCE, DataType.INT, collection);
        return call.ansi() || !call.binder().settings().isOn(Setting.SIZE_OF_NULL)
                ? size
                : call.function("coalesce", size, Literal.of(-1));
    }

    @SqlFunction(name = "array_size", signature = "(array) -> int", doc = "The number of elements.")
    static Term arraySize(Invocation call) {
        return call.apply(Size.INSTANCE, DataType.INT, call.arity(1).array(0));
    }

    @SqlFunction(name = "map_keys", signature = "(map<K, V>) -> array<K>", doc = "The keys of a map.")
    static Term mapKeys(Invocation call) {
        return MapHalf.KEYS.of(call.arity(1).map(0));
    }

    @SqlFunction(name = "map_values", signature = "(map<K, V>) -> array<V>", doc = "The values of a map.")
    static Term mapValues(Invocation call) {
        return MapHalf.VALUES.of(call.arity(1).map(0));
    }
}
