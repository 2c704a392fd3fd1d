package dev.sinter.engine.function.nested;

import static dev.sinter.ErrorCondition.DUPLICATED_MAP_KEY;
import static dev.sinter.ErrorCondition.MAP_KEY_VALUE_DIFF_SIZES;
import static dev.sinter.ErrorCondition.NULL_MAP_KEY;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.settings.Setting;
import dev.sinter.spi.code.Expr;
import java.util.function.BiConsumer;

/** The rules on the keys of a map that is being built. */
public enum MapKeys {
    /** A key that repeats is an error. */
    UNIQUE,

    /** A key that repeats keeps its first place, and takes its last value. */
    LAST_WINS;

    public static MapKeys of(Invocation call) {
        return call.binder().settings().get(Setting.DUPLICATE_MAP_KEYS).equals("LAST_WIN") ? LAST_WINS : UNIQUE;
    }

    /** Emits the making of a map, of which no key may be null. The keys must be settled. */
    public Value build(Code code, Elements keys, Elements values, int position) {
        if (this == UNIQUE) {
            forEachKey(
                    code,
                    keys,
                    position,
                    (index, number) -> code.when(
                            Exprs.notEqual(number, index),
                            () -> code.raise(position, Exprs.call(MapKeys.class, "duplicate", number, index))));
            return Value.map(keys, values);
        }
        Expr firsts = code.state().positions();
        Expr lasts = code.state().positions();
        code.run(firsts, "clear");
        code.run(lasts, "clear");
        forEachKey(
                code,
                keys,
                position,
                (index, number) -> code.run(Exprs.call(MapKeys.class, "note", firsts, lasts, number, index)));
        return Value.map(keys.select(code, firsts), values.select(code, lasts));
    }

    /** Gives the action the index of each key, and its number among the distinct ones. */
    private static void forEachKey(Code code, Elements keys, int position, BiConsumer<Expr, Expr> action) {
        Expr seen = code.state().object(KeyIndex.class, "seen", environment -> new KeyIndex());
        code.run(seen, "clear");
        keys.forEach(
                code,
                (key, index, exit) -> code.when(
                        key.isNull(),
                        () -> code.raise(position, Exprs.call(MapKeys.class, "nullKey", index)),
                        () -> action.accept(
                                index,
                                code.let(
                                        "number",
                                        Exprs.invoke(
                                                seen, "add", ValueWriter.toKey(code, 1, only -> key.present()))))));
    }

    public static void note(IntList firsts, IntList lasts, int number, int index) {
        if (number == firsts.size()) {
            firsts.add(index);
            lasts.add(index);
        } else {
            lasts.set(number, index);
        }
    }

    public static SinterException nullKey(int index) {
        return new SinterException(
                NULL_MAP_KEY,
                "Key " + (index + 1) + " of a map is null. Filter it out, or give it a value with coalesce.");
    }

    public static SinterException duplicate(int first, int second) {
        return new SinterException(
                DUPLICATED_MAP_KEY,
                "Keys " + (first + 1) + " and " + (second + 1)
                        + " of a map are equal. Remove one, or set spark.sql.mapKeyDedupPolicy to LAST_WIN.");
    }

    public static SinterException unequalLengths(int keys, int values) {
        return new SinterException(
                MAP_KEY_VALUE_DIFF_SIZES,
                "A map got " + keys + " keys and " + values + " values. Give as many of each.");
    }
}
