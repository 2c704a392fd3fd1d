package dev.sinter.spi.format;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What of a value is needed: nothing, all of it, or its shape and some of its parts. The shape is whether it is null
 * and, for an array or a map, its length. The parts of a struct are numbered as its fields are.
 */
public final class Need {
    /** The part number of an array's elements. */
    public static final int ELEMENTS = 0;
    /** The part number of a map's keys. */
    public static final int KEYS = 0;
    /** The part number of a map's values. */
    public static final int VALUES = 1;

    /** Nothing is needed, not even whether the value is null. */
    public static final Need NOTHING = new Need(new TreeMap<>());
    /** Only the shape is needed. A value of an atomic type is then read whole. */
    public static final Need SHAPE = new Need(new TreeMap<>());
    /** The whole value is needed. */
    public static final Need ALL = new Need(new TreeMap<>());

    private final SortedMap<Integer, Need> parts;

    private Need(SortedMap<Integer, Need> parts) {
        this.parts = parts;
    }

    /** Returns the need for a value's shape and for these of its parts. */
    public static Need of(Map<Integer, Need> parts) {
        SortedMap<Integer, Need> needed = new TreeMap<>(parts);
        needed.values().removeIf(Need::isNothing);
        return needed.isEmpty() ? SHAPE : new Need(needed);
    }

    /** Returns the need for a value's shape and for one of its parts. */
    public static Need of(int part, Need need) {
        if (need.isNothing()) {
            return SHAPE;
        }
        SortedMap<Integer, Need> parts = new TreeMap<>();
        parts.put(part, need);
        return new Need(parts);
    }

    /** Returns what is needed of one part. */
    public Need part(int part) {
        return isAll() ? ALL : parts.getOrDefault(part, NOTHING);
    }

    /** Returns the parts that are needed, in order. It is empty for {@link #ALL}, which lists none. */
    public SortedMap<Integer, Need> parts() {
        return Collections.unmodifiableSortedMap(parts);
    }

    /** Returns whether this is {@link #NOTHING}. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isNothing() {
        return this == NOTHING;
    }

    /** Returns whether this is {@link #ALL}. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isAll() {
        return this == ALL;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Need that && !parts.isEmpty() && parts.equals(that.parts));
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    @Override
    public String toString() {
        return isAll() ? "all" : isNothing() ? "nothing" : parts.toString();
    }
}
