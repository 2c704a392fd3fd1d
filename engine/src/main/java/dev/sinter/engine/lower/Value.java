package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.FALSE;
import static dev.sinter.engine.emit.Exprs.TRUE;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A SQL value as generated code holds it: a null flag and either one JVM value or, for a nested type, a view that emits
 * code for each part that is asked for. All but the flag is meaningless where the value is null, so a part may only be
 * asked for under a guard. The flag and the JVM value are cheap, and have no effects.
 */
public final class Value {
    /**
     * The heaviest view that is used as it is. A view repeats the code of those beneath it, some more than once, so
     * without a bound the code would grow exponentially with the nesting of calls.
     */
    private static final int MAX_WEIGHT = 16;

    /** The fields of a struct, and the weight of the heaviest. */
    private record Fields(IntFunction<Value> get, int weight) {}

    /** Where a value was read from, if that offers a quicker way to something. */
    private sealed interface Source {}

    /** Bytes that are put in a slice only if one is asked for, by code that is emitted each time. */
    private sealed interface Unsliced extends Source {
        Supplier<Expr> slice();
    }

    /** A caller's string, which is encoded only if its bytes are asked for. */
    private record JavaText(Expr object, Supplier<Expr> slice) implements Unsliced {}

    /** Bytes where a vector has them. */
    record InVector(Entry entry, Expr array, Expr start, Expr length, Supplier<Expr> slice) implements Unsliced {}

    /** A map that finds the value of a key without a loop. */
    private record Lookup(UnaryOperator<Value> valueOf) implements Source {}

    /**
     * The place of a value in a vector whose dictionary, if it has one, decides this value: equal ids give equal values.
     *
     * @param absent whether the place means nothing, as the value there is null
     */
    public record Entry(Expr vector, Expr position, Expr absent) implements Source {}

    private final DataType type;
    private final Expr isNull;
    private final @Nullable Expr code;
    private final @Nullable Fields fields;
    private final List<Elements> collections;
    private final boolean lazy;
    private final @Nullable Source source;

    private Value(
            DataType type,
            Expr isNull,
            @Nullable Expr code,
            @Nullable Fields fields,
            List<Elements> collections,
            boolean lazy) {
        this(type, isNull, code, fields, collections, lazy, null);
    }

    private Value(
            DataType type,
            Expr isNull,
            @Nullable Expr code,
            @Nullable Fields fields,
            List<Elements> collections,
            boolean lazy,
            @Nullable Source source) {
        this.source = source;
        this.type = type;
        this.isNull = isNull;
        this.code = code;
        this.fields = fields;
        this.collections = collections;
        this.lazy = lazy;
    }

    /** Computes a value that is not null from its {@linkplain Types#carrier carrier}; row bytes for a nested type. */
    public static Value of(Code code, DataType type, Expr carrier) {
        if (carrier.type() != Types.carrier(type)) {
            throw new IllegalArgumentException(type + " is not held in a " + carrier.type());
        }
        Expr held = code.let("value", carrier);
        return Types.isNested(type)
                ? BinaryValues.TRUSTED.view(code, type, held)
                : new Value(type, FALSE, held, null, List.of(), false);
    }

    /** Returns a caller's string. {@code bytes} emits its encoding, and is called each time that the slice is asked for. */
    public static Value ofJavaText(DataType type, Expr object, Supplier<Expr> bytes) {
        return new Value(type, FALSE, null, null, List.of(), false, new JavaText(object, bytes));
    }

    static Value of(DataType type, InVector bytes) {
        return new Value(type, FALSE, null, null, List.of(), false, bytes);
    }

    /** Returns a nested value in bytes from outside. They are checked as they are read, and so are never copied whole. */
    public static Value ofUnchecked(Code code, DataType type, Expr slice) {
        return BinaryValues.UNCHECKED.view(code, type, slice);
    }

    public static Value of(Code code, Literal literal) {
        if (literal.isNull()) {
            return nullOf(literal.type());
        }
        Object value = literal.value();
        Expr carrier = value instanceof Slice slice
                ? code.state().constant(Slice.class, slice)
                : value instanceof Int128 wide
                        ? code.state().constant(Int128.class, wide)
                        : new Expr.Constant(Types.carrier(literal.type()), value);
        return of(code, literal.type(), carrier);
    }

    /** A null has parts too: behind a flag that is only known at run time, code is still emitted for them. */
    public static Value nullOf(DataType type) {
        Fields fields = type instanceof StructType struct
                ? new Fields(index -> nullOf(struct.field(index).type()), 0)
                : null;
        List<Elements> collections = List.of();
        if (type instanceof ArrayType array) {
            collections = List.of(noElements(array.elementType()));
        } else if (type instanceof MapType map) {
            collections = List.of(noElements(map.keyType()), noElements(map.valueType()));
        }
        return new Value(type, TRUE, Exprs.zero(Types.carrier(type)), fields, collections, false);
    }

    private static Elements noElements(DataType type) {
        return Elements.of(type, Exprs.constant(0), index -> nullOf(type));
    }

    public static Value struct(DataType type, IntFunction<Value> fields) {
        return struct(type, new Fields(fields, 0));
    }

    private static Value struct(DataType type, Fields fields) {
        return new Value(type, FALSE, null, fields, List.of(), false);
    }

    public static Value array(Elements elements) {
        return new Value(ArrayType.of(elements.type()), FALSE, null, null, List.of(elements), false);
    }

    public static Value map(Elements keys, Elements values) {
        return new Value(MapType.of(keys.type(), values.type()), FALSE, null, null, List.of(keys, values), false);
    }

    /**
     * Runs {@code body} only where {@code isNull} is false. The result is null elsewhere, and wherever the body's is.
     */
    public static Value unless(Code code, Expr isNull, DataType type, Supplier<Value> body) {
        if (isNull instanceof Expr.Constant) {
            return Exprs.isTrue(isNull) ? nullOf(type) : body.get();
        }
        Expr skipped = code.let("isNull", isNull);
        List<Stmt> before = code.region().placeholder();
        Value[] result = new Value[1];
        code.when(Exprs.not(skipped), () -> {
            Value value = body.get();
            Expr flag = skipped;
            if (value.canBeNull()) {
                Local either = new Local(boolean.class, "isNull");
                before.add(new Stmt.Assign(either, TRUE));
                code.assign(either, value.isNull);
                flag = either;
            }
            result[0] = value.withNull(flag);
        });
        return result[0];
    }

    /** Gives {@code body} this value where it is not null. The result is null elsewhere. */
    public Value map(Code code, DataType resultType, UnaryOperator<Value> body) {
        return unless(code, isNull, resultType, () -> body.apply(present()));
    }

    /** Returns this value for use where it is known not to be null. */
    public Value present() {
        return withNull(FALSE);
    }

    public Value withNull(Expr flag) {
        return new Value(type, flag, code, fields, collections, lazy, source);
    }

    Value withEntry(Entry place) {
        return new Value(type, isNull, code, fields, collections, lazy, place);
    }

    public @Nullable Entry entry() {
        return source instanceof InVector bytes ? bytes.entry : source instanceof Entry entry ? entry : null;
    }

    @Nullable
    InVector inVector() {
        return source instanceof InVector bytes ? bytes : null;
    }

    /** Returns the caller's object that this string was read from, or null. */
    public @Nullable Expr javaText() {
        return source instanceof JavaText text ? text.object : null;
    }

    /** Returns this map with a way to find the value of a key that is not null. */
    public Value withLookup(UnaryOperator<Value> valueOf) {
        return new Value(type, isNull, code, fields, collections, lazy, new Lookup(valueOf));
    }

    /** Returns the value that this map has for a key that is not null. */
    public Value valueOf(Code target, Value key) {
        if (source instanceof Lookup lookup) {
            return lookup.valueOf.apply(key);
        }
        Expr index = Ordering.indexOf(target, keys(), key);
        return unless(
                target, Exprs.less(index, Exprs.constant(0)), ((MapType) type).valueType(), () -> values().get(index));
    }

    /** Returns the same bits as another type that is held in the same way. */
    public Value as(DataType other) {
        boolean staysText = source instanceof JavaText && other.kind() == DataType.Kind.STRING;
        return staysText
                ? new Value(other, isNull, null, null, collections, false, source)
                : new Value(other, isNull, hasCarrier() ? code() : null, fields, collections, lazy);
    }

    /**
     * Marks a view whose parts are computed, not merely read, each time that they are asked for. Whoever gets it takes
     * each part once, which is how constructors write in place, or else {@linkplain #settle settles} it.
     */
    public Value lazily() {
        return new Value(type, isNull, code, fields, collections, true);
    }

    Value withBytes(Expr slice) {
        return new Value(type, isNull, slice, fields, collections, lazy);
    }

    /** Returns an equal value whose parts may be asked for any number of times, for a bounded amount of code each. */
    public Value settle(Code code) {
        if (!lazy && weight() <= MAX_WEIGHT) {
            return this;
        }
        return map(code, type, value -> {
            if (!(type instanceof StructType struct)) {
                return of(code, type, ValueWriter.toBytes(code, value));
            }
            List<Value> settled = new ArrayList<>();
            for (int i = 0; i < struct.size(); i++) {
                settled.add(value.field(i).settle(code));
            }
            int heaviest = settled.stream().mapToInt(Value::weight).max().orElse(0);
            return struct(type, new Fields(settled::get, heaviest));
        });
    }

    /** Returns the {@linkplain Elements#weight weight} of the heaviest view in this value. */
    public int weight() {
        int heaviest = fields == null ? 0 : fields.weight;
        for (Elements elements : collections) {
            heaviest = Math.max(heaviest, elements.weight());
        }
        return heaviest;
    }

    public DataType type() {
        return type;
    }

    public Expr isNull() {
        return isNull;
    }

    public boolean canBeNull() {
        return !Exprs.isFalse(isNull);
    }

    /** Returns the condition that a boolean is true, and so not null. */
    public Expr isTrue() {
        return Exprs.and(Exprs.not(isNull), code());
    }

    /** Returns the condition that a boolean is false, and so not null. */
    public Expr isFalse() {
        return Exprs.and(Exprs.not(isNull), Exprs.not(code()));
    }

    /** Returns the JVM value of an atomic type. For bytes this may emit code, so the result is good only from here on. */
    public Expr code() {
        return source instanceof Unsliced bytes
                ? bytes.slice().get()
                : Objects.requireNonNull(code, "a view has no JVM value");
    }

    /** Returns the JVM value of any type, writing a view to scratch memory if it is not yet row bytes. */
    public Expr carrier(Code target) {
        return hasCarrier() ? code() : ValueWriter.toBytes(target, this);
    }

    boolean hasCarrier() {
        return code != null || source instanceof Unsliced;
    }

    public Value field(int index) {
        return Objects.requireNonNull(fields, "not a struct").get.apply(index);
    }

    public Elements elements() {
        return collections.get(Need.ELEMENTS);
    }

    public Elements keys() {
        return collections.get(Need.KEYS);
    }

    public Elements values() {
        return collections.get(Need.VALUES);
    }

    /** Loops over an array's elements if it is not null, and returns whether it is. */
    public Expr forEach(Code target, Elements.Loop body) {
        target.when(Exprs.not(isNull), () -> elements().forEach(target, body));
        return isNull;
    }
}
