package dev.sinter.memory.agrona;

import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.nio.ByteBuffer;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A map, read in place as an unmodifiable one. It shows every stored entry, in order. A binary key is found by its
 * content, and where a file repeats a key, a lookup finds the first, as in SQL.
 */
final class UnsafeMap extends AbstractMap<@Nullable Object, @Nullable Object> implements Nested {
    private final MapType type;
    private final UnsafeArray keys;
    private final UnsafeArray values;
    private volatile @Nullable Map<@Nullable Object, Integer> indexByKey;

    UnsafeMap(MapType type, DirectBuffer memory, int start) {
        int keysStart = start + RowLayout.WORD;
        this.type = type;
        this.keys = new UnsafeArray(ArrayType.of(type.keyType()), memory, keysStart);
        this.values = new UnsafeArray(ArrayType.of(type.valueType()), memory, keysStart + memory.getInt(start));
    }

    @Override
    public int size() {
        return keys.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return indexOf(key) >= 0;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        int index = indexOf(key);
        return index < 0 ? null : values.get(index);
    }

    @Override
    public Collection<@Nullable Object> values() {
        return values;
    }

    @Override
    public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return keys.size();
            }

            @Override
            public Iterator<Entry<@Nullable Object, @Nullable Object>> iterator() {
                return IntStream.range(0, size()).mapToObj(i -> entry(i)).iterator();
            }
        };
    }

    private Entry<@Nullable Object, @Nullable Object> entry(int index) {
        return new SimpleImmutableEntry<@Nullable Object, @Nullable Object>(keyAt(index), valueAt(index));
    }

    @Nullable
    Object keyAt(int index) {
        return keys.get(index);
    }

    @Nullable
    Object valueAt(int index) {
        return values.get(index);
    }

    /** The place of the first entry with this key, or -1. */
    int indexOf(@Nullable Object key) {
        Map<@Nullable Object, Integer> index = indexByKey;
        if (index == null) {
            index = new HashMap<>();
            for (int i = 0; i < keys.size(); i++) {
                index.putIfAbsent(byContent(keys.get(i)), i);
            }
            indexByKey = index;
        }
        return index.getOrDefault(byContent(key), -1);
    }

    private static @Nullable Object byContent(@Nullable Object key) {
        return key instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : key;
    }

    @Override
    public DataType type() {
        return type;
    }

    @Override
    public int childCount() {
        return 2 * size();
    }

    @Override
    public @Nullable Object child(int index) {
        return (index % 2 == 0 ? keys : values).get(index / 2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return (other instanceof UnsafeMap that && type.equals(that.type))
                ? NestedValues.equal(this, that)
                : NestedValues.equalToForeign(this, other);
    }

    @Override
    public int hashCode() {
        return NestedValues.hash(this);
    }

    @Override
    public String toString() {
        return NestedValues.print(this);
    }
}
