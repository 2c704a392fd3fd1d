package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds a value in a list of constants in one step. The list is data, so its length costs no code. */
public final class ConstantLookup implements Footprint {
    private static final int SHORTEST = 6;

    private final KeyIndex keys = new KeyIndex();
    private final IntList indexes = new IntList();

    private ConstantLookup() {}

    static boolean suits(List<Term> list) {
        return list.size() >= SHORTEST && list.stream().allMatch(Literal.class::isInstance);
    }

    /** Emits the search for a value that is not null. It gives the index of the first equal constant, or -1. */
    static Expr indexOf(Code code, Value value, List<Term> constants) {
        if (Types.isNested(value.type())) {
            return indexOfNested(code, value, constants);
        }
        ConstantLookup lookup = new ConstantLookup();
        Slice key = new Slice();
        for (int i = 0; i < constants.size(); i++) {
            Literal literal = (Literal) constants.get(i);
            if (!literal.isNull()) {
                lookup.add(keyOf(literal.value(), key), i);
            }
        }
        Expr searched = value.code();
        if (searched.type() == boolean.class) {
            searched = Exprs.choose(searched, Exprs.constant(1L), Exprs.constant(0L));
        } else if (searched.type().isPrimitive()) {
            searched = Exprs.convert(searched, Types.isFloating(value.type()) ? double.class : long.class);
        }
        Expr searchKey =
                Exprs.call(ConstantLookup.class, "key", searched, code.state().slice());
        return Exprs.invoke(code.state().constant(ConstantLookup.class, lookup), "find", searchKey);
    }

    /** Only generated code can write the key of a nested value, so each instance fills its lookup when it first searches. */
    private static Expr indexOfNested(Code code, Value value, List<Term> constants) {
        int[] places = IntStream.range(0, constants.size())
                .filter(i -> !((Literal) constants.get(i)).isNull())
                .toArray();
        Slice[] rows = Arrays.stream(places)
                .mapToObj(i -> (Slice) ((Literal) constants.get(i)).value())
                .toArray(Slice[]::new);
        Expr lookup = code.state().object(ConstantLookup.class, "lookup", environment -> new ConstantLookup());
        Field filled = code.state().mutable(boolean.class, "filled");
        code.when(Exprs.not(filled), () -> {
            code.repeat(Exprs.constant(rows.length), (index, exit) -> {
                Value constant =
                        Value.of(code, value.type(), Exprs.element(code.state().constant(Slice[].class, rows), index));
                Expr place = Exprs.element(code.state().constant(int[].class, places), index);
                code.run(lookup, "add", ValueWriter.toKey(code, 1, only -> constant), place);
            });
            code.assign(filled, Exprs.TRUE);
        });
        return Exprs.invoke(lookup, "find", ValueWriter.toKey(code, 1, only -> value.present()));
    }

    /** Notes the index of a constant, unless an equal one came before it. */
    public void add(Slice key, int index) {
        if (keys.add(key) == indexes.size()) {
            indexes.add(index);
        }
    }

    @Override
    public long retainedBytes() {
        Slice key = new Slice();
        return IntStream.range(0, keys.size())
                .mapToLong(number -> OBJECT_BYTES + keys.key(number, key).length())
                .sum();
    }

    public int find(Slice key) {
        int number = keys.find(key);
        return number < 0 ? -1 : indexes.get(number);
    }

    private static Slice keyOf(Object value, Slice key) {
        if (value instanceof Slice bytes) {
            return key(bytes, key);
        } else if (value instanceof Int128 wide) {
            return key(wide, key);
        } else if (value instanceof Boolean flag) {
            return key(flag ? 1L : 0L, key);
        }
        Number number = (Number) value;
        return value instanceof Float || value instanceof Double
                ? key(number.doubleValue(), key)
                : key(number.longValue(), key);
    }

    public static Slice key(long value, Slice key) {
        return key.clear().appendLong(value);
    }

    public static Slice key(double value, Slice key) {
        return key(Double.doubleToRawLongBits(Floats.normalize(value)), key);
    }

    public static Slice key(Int128 value, Slice key) {
        return key(value.high(), key).appendLong(value.low());
    }

    public static Slice key(Slice value, Slice key) {
        key(value.length(), key).append(value).appendLong(0);
        return key.truncate(key.length() & -Long.BYTES);
    }
}
