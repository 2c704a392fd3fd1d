package dev.sinter.spi.input;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE_TO_FIELDS;

import dev.sinter.SinterException;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads fields from a map, by their very names or else by other letter cases and other classes of text. */
final class MapFields implements FieldReader {
    /** From so many fields on, one pass over a hash map that lacks many of them is faster than a lookup of each. */
    private static final int MANY = 32;

    private static final int UNWANTED = -1;
    private static final int UNKNOWN = -2;

    private final WantedFields wanted;
    private final String[] names;

    /** All the struct's names, in a table of open addressing, with the index of each among the wanted ones. */
    private final @Nullable String[] table;

    private final int[] indexes;
    private final boolean hasRepeatedName;
    private final Map<String, List<Integer>> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** A bit for the length of each wanted name, which rules out most other keys. */
    private final long lengths;

    MapFields(WantedFields wanted) {
        this.wanted = wanted;
        this.names = new String[wanted.size()];
        long seen = 0;
        for (int i = 0; i < names.length; i++) {
            // Keys are mostly literals of the caller's program, which are then the very same objects.
            names[i] = wanted.field(i).name().intern();
            inAnyCase.computeIfAbsent(names[i], name -> new ArrayList<>()).add(i);
            seen |= 1L << names[i].length();
        }
        this.lengths = seen;
        StructType struct = wanted.struct();
        this.table = new String[Integer.highestOneBit(struct.size() + 1) * 8];
        this.indexes = new int[table.length];
        boolean repeats = false;
        for (int position = 0; position < struct.size(); position++) {
            int index = wanted.indexAt(position);
            String name = index < 0 ? struct.field(position).name() : names[index];
            int slot = slotOf(name);
            repeats |= table[slot] != null;
            table[slot] = name;
            indexes[slot] = Math.max(index, UNWANTED);
        }
        this.hasRepeatedName = repeats;
    }

    @Override
    public @Nullable Object[] read(Object struct) {
        // A test for a class is much cheaper than one for an interface.
        Map<?, ?> map = struct instanceof HashMap<?, ?> common ? common : (Map<?, ?>) struct;
        @Nullable Object[] values = new Object[names.length];
        if (!(suitsOnePass(map) ? readEntries(map, values) : lookUp(map, values))) {
            fillFromOtherKeys(map, values);
        }
        return values;
    }

    private boolean suitsOnePass(Map<?, ?> map) {
        return names.length >= MANY
                && !hasRepeatedName
                && (map.getClass() == HashMap.class || map.getClass() == LinkedHashMap.class)
                && map.size() <= names.length - names.length / 4;
    }

    /** Returns whether no other key can matter. */
    private boolean lookUp(Map<?, ?> map, @Nullable Object[] values) {
        int found = 0;
        for (int i = 0; i < values.length; i++) {
            Object value = map.get(names[i]);
            values[i] = value;
            found += value == null ? 0 : 1;
        }
        return found == values.length || (found == map.size() && !hasRepeatedName && map.getClass() == HashMap.class);
    }

    /** Returns whether no other key can matter. */
    private boolean readEntries(Map<?, ?> map, @Nullable Object[] values) {
        boolean settled = true;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (entry.getKey() instanceof String key) {
                int index = indexOf(key);
                if (index >= 0) {
                    values[index] = entry.getValue();
                } else if (index == UNKNOWN) {
                    settled = false;
                }
            } else {
                settled = false;
            }
        }
        return settled;
    }

    private void fillFromOtherKeys(Map<?, ?> map, @Nullable Object[] values) {
        Map<Integer, Object> taken = null;
        for (Object any : map.keySet()) {
            String key = nameOf(any);
            if (key == null
                    || (lengths >>> key.length() & 1) == 0
                    || (any instanceof String && indexOf(key) != UNKNOWN)) {
                continue;
            }
            for (int index : inAnyCase.getOrDefault(key, List.of())) {
                if (!map.containsKey(names[index])) {
                    taken = taken == null ? new HashMap<>() : taken;
                    requireOnly(taken.put(index, any), key, index);
                }
            }
        }
        if (taken != null) {
            taken.forEach((index, key) -> values[index] = map.get(key));
        }
    }

    private static @Nullable String nameOf(@Nullable Object key) {
        if (key instanceof String usual) {
            return usual;
        }
        return key instanceof Enum<?> constant ? constant.name() : key instanceof CharSequence ? key.toString() : null;
    }

    private void requireOnly(@Nullable Object rival, String key, int index) {
        if (rival != null) {
            throw new SinterException(
                    AMBIGUOUS_REFERENCE_TO_FIELDS,
                    "Both `" + rival + "` and `" + key + "` could be the field `"
                            + wanted.field(index).name() + "`. Remove one.");
        }
    }

    private int indexOf(String key) {
        int slot = slotOf(key);
        return table[slot] == null ? UNKNOWN : indexes[slot];
    }

    /** Returns the slot that holds a name, or the free one where it belongs. */
    private int slotOf(String name) {
        int mask = table.length - 1;
        // Names such as f1, f2 and f3 have neighbouring hashes, which would crowd together.
        int slot = (name.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        while (table[slot] != null && !name.equals(table[slot])) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
