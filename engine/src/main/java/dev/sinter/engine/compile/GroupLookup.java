package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.aggregate.ShortKeyIndex;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.runtime.EntryNumbers;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Lowers the finding of a row's group. One integer, or one id in a dictionary, indexes an array. A few numbers, short
 * strings or ids are looked up in registers, as three words. Only a key that neither knows is written out as a row.
 */
final class GroupLookup {
    private final Code code;
    private final Expr groups;
    private final List<Value> keys;
    private final List<Expr> words = new ArrayList<>();

    /** A bit for each key that is null, and above those a bit for each that is given by its id. */
    private Expr flags = constant(0);

    private Expr tooLong = Exprs.FALSE;

    private GroupLookup(Code code, Expr groups, List<Value> keys) {
        this.code = code;
        this.groups = groups;
        this.keys = keys;
    }

    /** Returns the number of the group that these keys have in a {@code PreAggregator}, adding it if it is new. */
    static Expr emit(Scope scope, Expr groups, List<Term> keys, boolean statesGrow) {
        Code code = scope.code();
        if (statesGrow) {
            code.run(groups, "makeRoom");
        }
        code.run(groups, "countRow");
        if (keys.size() > ShortKeyIndex.WORDS || !keys.stream().allMatch(key -> packs(key.type()))) {
            Expr key = ValueWriter.toKey(code, keys.size(), i -> scope.stream(keys.get(i)));
            return code.let("group", invoke(groups, "group", key, Exprs.FALSE));
        }
        GroupLookup lookup =
                new GroupLookup(code, groups, keys.stream().map(scope::evaluate).toList());
        if (keys.size() == 1 && Types.isHeldAsInteger(keys.get(0).type())) {
            return lookup.byInteger();
        }
        return keys.size() == 1 && lookup.keys.get(0).entry() != null ? lookup.byEntry() : lookup.byWords();
    }

    private static boolean packs(DataType type) {
        return !Types.isNested(type) && !RowLayout.isWideDecimal(type);
    }

    private Expr byInteger() {
        addWord(keys.get(0), () -> Words.of(keys.get(0)));
        return lookUp(Exprs.not(keys.get(0).isNull()));
    }

    private Expr byEntry() {
        Expr number = entryNumber(keys.get(0));
        Expr byId = code.let("byId", Exprs.not(Exprs.less(number, constant(0L))));
        Local group = code.variable("group", Exprs.choose(byId, invoke(groups, "find", number), constant(-1)));
        code.when(Exprs.less(group, constant(0)), () -> {
            code.assign(group, byWords());
            code.when(byId, () -> code.run(groups, "learn", number, group));
        });
        return group;
    }

    private Expr byWords() {
        for (int i = 0; i < keys.size(); i++) {
            Value key = keys.get(i);
            addFlag(key.isNull(), i);
            if (Types.carrier(key.type()).isPrimitive()) {
                addWord(key, () -> Words.of(key));
            } else {
                addText(i, ShortKeyIndex.WORDS - words.size() - (keys.size() - i - 1));
            }
        }
        while (words.size() < ShortKeyIndex.WORDS) {
            words.add(constant(0L));
        }
        words.add(code.let("flags", flags));
        return lookUp(Exprs.not(tooLong));
    }

    private Expr lookUp(Expr packed) {
        Expr fits = code.let("fits", packed);
        Local group = code.variable(
                "group", Exprs.choose(fits, invoke(groups, "find", words.toArray(Expr[]::new)), constant(-1)));
        code.when(Exprs.less(group, constant(0)), () -> {
            Expr key = ValueWriter.toKey(code, keys.size(), keys::get);
            // The array of integers forgets a key when another collides with it.
            code.assign(group, invoke(groups, "group", key, words.size() == 1 ? Exprs.FALSE : fits));
            words.add(group);
            code.when(fits, () -> code.run(groups, "learn", words.toArray(Expr[]::new)));
        });
        return group;
    }

    /** A string takes all the words that it may. */
    private void addText(int index, int room) {
        Value key = keys.get(index);
        Expr number = entryNumber(key);
        Expr byId = key.entry() == null ? Exprs.FALSE : code.let("byId", Exprs.not(Exprs.less(number, constant(0L))));
        addFlag(byId, ShortKeyIndex.WORDS + index);
        for (int i = 0; i < room; i++) {
            Expr from = constant(i * Long.BYTES);
            Expr ofId = i == 0 ? number : constant(0L);
            Expr ofText = i == room - 1
                    ? call(ShortKeyIndex.class, "lastWord", key.code(), from)
                    : invoke(key.code(), "wordAt", from);
            addWord(key, () -> Exprs.choose(byId, ofId, ofText));
        }
        Expr overlong = Exprs.less(constant(room * Long.BYTES - 1), invoke(key.code(), "length"));
        tooLong = Exprs.or(tooLong, Exprs.and(Exprs.not(Exprs.or(key.isNull(), byId)), overlong));
    }

    /** Returns the number of a string's entry in its dictionary, or -1. */
    private Expr entryNumber(Value key) {
        Value.Entry entry = key.entry();
        if (entry == null) {
            return constant(-1L);
        }
        Expr numbers = code.state().object(EntryNumbers.class, "entries", environment -> new EntryNumbers());
        return code.let(
                "entry",
                Exprs.choose(
                        Exprs.or(key.isNull(), entry.absent()),
                        constant(-1L),
                        invoke(numbers, "of", entry.vector(), entry.position())));
    }

    private void addFlag(Expr condition, int bit) {
        flags = Exprs.add(flags, Exprs.choose(condition, constant(1 << bit), constant(0)));
    }

    private void addWord(Value key, Supplier<Expr> word) {
        words.add(code.let("word", Exprs.choose(key.isNull(), constant(0L), word.get())));
    }
}
