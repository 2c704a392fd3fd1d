package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.ShortKeyIndex;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Lowers the finding of a row's group. A few numbers or short strings are looked up in registers, as three words. */
final class GroupLookup {
    private final Code code;
    private final List<Expr> words = new ArrayList<>();
    private Expr nulls = constant(0);
    private Expr tooLong = Exprs.FALSE;

    private GroupLookup(Code code) {
        this.code = code;
    }

    /** Returns the number of the group that these keys have in a {@code GroupTable}, adding it if it is new. */
    static Expr emit(Scope scope, Expr table, List<Term> keys) {
        Code code = scope.code();
        if (keys.size() > ShortKeyIndex.WORDS || !keys.stream().allMatch(key -> packs(key.type()))) {
            return code.let("group", byBytes(code, table, keys.size(), i -> scope.stream(keys.get(i))));
        }
        List<Value> values = new ArrayList<>();
        keys.forEach(key -> values.add(scope.evaluate(key)));
        return new GroupLookup(code).byWords(table, values);
    }

    private static boolean packs(DataType type) {
        return !Types.isNested(type) && !RowLayout.isWideDecimal(type);
    }

    private static Expr byBytes(Code code, Expr table, int count, IntFunction<Value> keys) {
        return invoke(table, "group", ValueWriter.toKey(code, count, keys));
    }

    private Expr byWords(Expr table, List<Value> keys) {
        for (int i = 0; i < keys.size(); i++) {
            Value key = keys.get(i);
            nulls = Exprs.add(nulls, Exprs.choose(key.isNull(), constant(1 << i), constant(0)));
            int laterKeys = keys.size() - i - 1;
            pack(key, ShortKeyIndex.WORDS - words.size() - laterKeys);
        }
        while (words.size() < ShortKeyIndex.WORDS) {
            words.add(constant(0L));
        }
        words.add(code.let("nulls", nulls));
        Expr index = code.let("shortKeys", invoke(table, "shortKeys"));
        Expr fits = code.let("fits", Exprs.not(tooLong));
        Local group = code.variable(
                "group", Exprs.choose(fits, invoke(index, "find", words.toArray(Expr[]::new)), constant(-1)));
        code.when(Exprs.less(group, constant(0)), () -> {
            code.assign(group, byBytes(code, table, keys.size(), keys::get));
            words.add(group);
            code.when(fits, () -> code.run(index, "learn", words.toArray(Expr[]::new)));
        });
        return group;
    }

    /** A string takes all the words that it may, and anything else one. */
    private void pack(Value key, int room) {
        if (Types.carrier(key.type()).isPrimitive()) {
            addWord(key, () -> bits(key));
            return;
        }
        for (int i = 0; i < room; i++) {
            boolean last = i == room - 1;
            Expr from = constant(i * Long.BYTES);
            addWord(
                    key,
                    () -> last
                            ? call(ShortKeyIndex.class, "lastWord", key.code(), from)
                            : Exprs.invoke(key.code(), "wordAt", from));
        }
        Expr overlong = Exprs.less(constant(room * Long.BYTES - 1), invoke(key.code(), "length"));
        tooLong = Exprs.or(tooLong, Exprs.and(Exprs.not(key.isNull()), overlong));
    }

    private void addWord(Value key, Supplier<Expr> word) {
        words.add(code.let("word", Exprs.choose(key.isNull(), constant(0L), word.get())));
    }

    /** Equal floats with different bits get an entry each, which lead to the same group. */
    private static Expr bits(Value key) {
        if (Types.isFloating(key.type())) {
            return call(Double.class, "doubleToRawLongBits", Exprs.convert(key.code(), double.class));
        }
        return key.code().type() == boolean.class
                ? Exprs.choose(key.code(), constant(1L), constant(0L))
                : Exprs.convert(key.code(), long.class);
    }
}
