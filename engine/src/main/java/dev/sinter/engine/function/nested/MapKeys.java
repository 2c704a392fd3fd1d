package dev.sinter.engine.function.nested;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.spi.code.Expr;

/** The rules on the keys of a map that is being built. */
public final class MapKeys {
    private MapKeys() {}

    /** Emits the check that no key is null and no two are equal. The keys must be settled. */
    public static void check(Code code, Elements keys, int position) {
        Expr seen = code.state().object(KeyIndex.class, "seen", environment -> new KeyIndex());
        code.run(seen, "clear");
        keys.forEach(code, (key, index, exit) -> {
            code.when(key.isNull(), () -> code.raise(position, Exprs.call(MapKeys.class, "nullKey", index)), () -> {
                Expr bytes = ValueWriter.toKey(code, 1, only -> key.present());
                Expr first = code.let("first", Exprs.invoke(seen, "add", bytes));
                code.when(
                        Exprs.notEqual(first, index),
                        () -> code.raise(position, Exprs.call(MapKeys.class, "duplicate", first, index)));
            });
        });
    }

    public static SinterException nullKey(int index) {
        return new SinterException(
                "NULL_MAP_KEY",
                "Key " + (index + 1) + " of a map is null. Filter it out, or give it a value with coalesce.");
    }

    public static SinterException duplicate(int first, int second) {
        return new SinterException(
                "DUPLICATED_MAP_KEY",
                "Keys " + (first + 1) + " and " + (second + 1) + " of a map are equal. Remove one of them.");
    }

    public static SinterException unequalLengths(int keys, int values) {
        return new SinterException(
                "MAP_KEY_VALUE_DIFF_SIZES",
                "A map got " + keys + " keys and " + values + " values. Give as many of each.");
    }
}
