package dev.sinter.engine.external;

import static dev.sinter.ErrorCondition.EXPRESSION_ENCODING_FAILED;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.input.ExternalValues;
import dev.sinter.spi.input.UnfitValue;
import dev.sinter.spi.input.Utf8Text;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds values in a caller's maps, and lists their entries, for one place in generated code. */
public final class MapReader {
    /** A map of up to so many entries is searched in full before a key counts as absent. */
    private static final int FEW = 8;

    private static final Class<?> IMMUTABLE = Map.of().getClass().getSuperclass();

    private final MapType type;
    private final Need ofKeys;
    private final InputRules rules;

    /** The last key that came as bytes, which is mostly a constant, and its characters. */
    private final Slice lastKey = new Slice();

    private String lastText = "";
    private @Nullable RowEncoder keyChecker;

    MapReader(MapType type, Need ofKeys, InputRules rules) {
        this.type = type;
        this.ofKeys = ofKeys;
        this.rules = rules;
    }

    static boolean canFind(DataType keyType) {
        return keyType.kind() == DataType.Kind.STRING || Types.isIntegral(keyType);
    }

    public @Nullable Object find(Map<?, ?> map, Slice key) {
        if (!key.sameBytes(lastKey)) {
            String text = key.toString();
            if (text.indexOf('\uFFFD') >= 0) {
                return searchBytes(map, key);
            }
            lastKey.copyFrom(key);
            lastText = text;
        }
        return findString(map, lastText);
    }

    public @Nullable Object findText(Map<?, ?> map, Object key) {
        return key instanceof Utf8Text
                ? find(map, Unboxing.encode(key, new Slice()))
                : findString(map, Unboxing.toText(key));
    }

    private @Nullable Object findString(Map<?, ?> map, String key) {
        if (goesByEquals(map)) {
            Object value = map.get(key);
            if (value != null || (map.size() > FEW && firstKey(map) instanceof String)) {
                return value;
            }
        }
        return search(map, other -> key.equals(Unboxing.toText(other)));
    }

    /** Bytes that are not UTF-8 have no string of their own. */
    private @Nullable Object searchBytes(Map<?, ?> map, Slice key) {
        Slice encoded = new Slice();
        return search(map, other -> Unboxing.encode(other, encoded).sameBytes(key));
    }

    public @Nullable Object find(Map<?, ?> map, long key) {
        if (goesByEquals(map)) {
            Object value = findInAnyWidth(map, key);
            if (value != null || map.isEmpty()) {
                return value;
            } else if (map.size() > FEW && firstKey(map) instanceof Number first) {
                ExternalValues.bits(type.keyType(), first); // It throws for a map of the wrong numbers.
                return null;
            }
        }
        return search(map, other -> ExternalValues.bits(type.keyType(), other) == key);
    }

    /** Parsers give each number the narrowest class that holds it, so one map may have keys of several. */
    private @Nullable Object findInAnyWidth(Map<?, ?> map, long key) {
        int width = RowLayout.elementWidth(type.keyType());
        Object value = width == Long.BYTES ? map.get(key) : null;
        value = value == null && width >= Integer.BYTES && key == (int) key ? map.get((int) key) : value;
        value = value == null && width >= Short.BYTES && key == (short) key ? map.get((short) key) : value;
        return value == null && key == (byte) key ? map.get((byte) key) : value;
    }

    /** Other maps may take keys to be equal that SQL does not, as those of HTTP headers do. */
    private static boolean goesByEquals(Map<?, ?> map) {
        Class<?> kind = map.getClass();
        return kind == HashMap.class
                || kind == LinkedHashMap.class
                || kind == ConcurrentHashMap.class
                || IMMUTABLE.isInstance(map);
    }

    private static @Nullable Object firstKey(Map<?, ?> map) {
        Iterator<?> keys = map.keySet().iterator();
        return keys.hasNext() ? keys.next() : null;
    }

    private static @Nullable Object search(Map<?, ?> map, Predicate<Object> isSought) {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (isSought.test(present(entry.getKey()))) {
                return entry.getValue();
            }
        }
        return null;
    }

    private static Object present(@Nullable Object key) {
        Object held = ExternalValues.unwrap(key);
        if (held == null) {
            throw ExternalValues.nullKey();
        }
        return held;
    }

    /** Returns the keys and the values in turn, of a map that was found to have a size. */
    public @Nullable Object[] list(Map<?, ?> map, int size) {
        @Nullable Object[] entries = new Object[2 * size];
        int next = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (next == entries.length) {
                break;
            }
            entries[next++] = ofKeys.isNothing() ? null : present(entry.getKey());
            entries[next++] = entry.getValue();
        }
        if (next < entries.length) {
            throw new UnfitValue(place -> new SinterException(
                    EXPRESSION_ENCODING_FAILED, "A map of the input shrank while it was read. Give a copy."));
        }
        if (ofKeys.isAll() && !areSurelyDistinct(entries)) {
            requireDistinctKeys(map);
        }
        return entries;
    }

    private static boolean areSurelyDistinct(@Nullable Object[] entries) {
        if (entries.length <= 2) {
            return true;
        }
        Object first = Objects.requireNonNull(entries[0]);
        boolean distinct =
                first instanceof String || first instanceof Long || first instanceof Integer || first instanceof Enum;
        for (int i = 2; distinct && i < entries.length; i += 2) {
            distinct = first.getClass().isInstance(entries[i]);
        }
        return distinct;
    }

    /** Keys that Java tells apart can be one SQL value. The encoder knows which. */
    private void requireDistinctKeys(Map<?, ?> map) {
        if (keyChecker == null) {
            keyChecker = rules.newEncoder(
                    StructType.of(StructField.of("map", type)), Need.of(0, Need.of(Need.KEYS, Need.ALL)));
        }
        try {
            keyChecker.encode(List.of(map), rules.memory().newBuffer());
        } catch (SinterException ofTheInput) {
            throw new UnfitValue(place -> ofTheInput);
        }
    }
}
