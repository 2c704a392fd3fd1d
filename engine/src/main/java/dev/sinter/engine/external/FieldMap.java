package dev.sinter.engine.external;

import dev.sinter.internal.FieldNames;
import dev.sinter.types.StructType;
import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row or a struct as a map from names to values, in order. The names are shared by all rows, so making one hashes
 * nothing. It becomes an ordinary {@link LinkedHashMap} when its owner adds or removes a key.
 */
@SuppressWarnings("serial") // It is written as a LinkedHashMap.
public final class FieldMap extends AbstractMap<String, @Nullable Object> implements Serializable {
    /** The names of a struct's fields, which are distinct. */
    public static final class Names {
        private final String[] inOrder;
        private final Map<String, Integer> indexes = new HashMap<>();

        Names(StructType struct) {
            this.inOrder = FieldNames.of(struct).toArray(String[]::new);
            for (String name : inOrder) {
                indexes.put(name, indexes.size());
            }
        }
    }

    private final Names names;
    private final @Nullable Object[] values;
    private @Nullable Map<String, @Nullable Object> changed;

    private FieldMap(Names names, @Nullable Object[] values) {
        this.names = names;
        this.values = values;
    }

    public static FieldMap of(Names names, @Nullable Object[] values) {
        return new FieldMap(names, values);
    }

    /** Returns a field of a map that has not been changed. */
    public @Nullable Object field(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return changed != null ? changed.size() : values.length;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return (changed != null ? changed : names.indexes).containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        if (changed != null) {
            return changed.get(key);
        }
        Integer index = names.indexes.get(key);
        return index == null ? null : values[index];
    }

    @Override
    public @Nullable Object put(String key, @Nullable Object value) {
        Integer index = changed != null ? null : names.indexes.get(key);
        if (index == null) {
            return changeable().put(key, value);
        }
        Object before = values[index];
        values[index] = value;
        return before;
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        return containsKey(key) ? changeable().remove(key) : null;
    }

    private Map<String, @Nullable Object> changeable() {
        if (changed == null) {
            changed = new LinkedHashMap<>(this);
        }
        return changed;
    }

    private Object writeReplace() {
        return new LinkedHashMap<>(this);
    }

    @Override
    public Collection<@Nullable Object> values() {
        return new AbstractCollection<>() {
            @Override
            public int size() {
                return FieldMap.this.size();
            }

            @Override
            public Iterator<@Nullable Object> iterator() {
                return changed != null
                        ? changed.values().iterator()
                        : new Cursor<@Nullable Object>() {
                            @Override
                            public @Nullable Object next() {
                                return valueAt(advance());
                            }
                        };
            }
        };
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return FieldMap.this.size();
            }

            @Override
            public Iterator<Map.Entry<String, @Nullable Object>> iterator() {
                return changed != null
                        ? changed.entrySet().iterator()
                        : new Cursor<Map.Entry<String, @Nullable Object>>() {
                            @Override
                            public Map.Entry<String, @Nullable Object> next() {
                                return new NamedValue(advance());
                            }
                        };
            }
        };
    }

    private @Nullable Object valueAt(int index) {
        return changed != null ? changed.get(names.inOrder[index]) : values[index];
    }

    private abstract class Cursor<T extends @Nullable Object> implements Iterator<T> {
        private int next;

        @Override
        public final boolean hasNext() {
            return next < values.length;
        }

        final int advance() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return next++;
        }

        @Override
        public final void remove() {
            if (next == 0 || !containsKey(names.inOrder[next - 1])) {
                throw new IllegalStateException();
            }
            changeable().remove(names.inOrder[next - 1]);
        }
    }

    private final class NamedValue extends SimpleEntry<String, @Nullable Object> {
        NamedValue(int index) {
            super(names.inOrder[index], valueAt(index));
        }

        @Override
        public @Nullable Object setValue(@Nullable Object value) {
            put(getKey(), value);
            return super.setValue(value);
        }
    }
}
