package dev.sinter.types;

import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs of a key, which is never null, and a value, read as a {@link java.util.Map} in their stored order. */
public final class MapType extends DataType {
    private final DataType keyType;
    private final DataType valueType;
    private final int hash;

    private MapType(DataType keyType, DataType valueType) {
        super(Kind.MAP, keyType.holdsCollation() || valueType.holdsCollation());
        this.keyType = keyType;
        this.valueType = valueType;
        this.hash = (keyType.hashCode() * 31 + valueType.hashCode()) * 31 + 2;
    }

    /** Returns the type of maps from {@code keyType} to {@code valueType}. */
    public static MapType of(DataType keyType, DataType valueType) {
        return new MapType(keyType, valueType);
    }

    /** Returns the type of the keys. */
    public DataType keyType() {
        return keyType;
    }

    /** Returns the type of the values. */
    public DataType valueType() {
        return valueType;
    }

    @Override
    List<Object> pieces(boolean quoteNames) {
        return List.of("map<", keyType, ",", valueType, ">");
    }

    @Override
    boolean matchesAtTop(DataType other, Deque<DataType> pairs) {
        if (!(other instanceof MapType that)) {
            return false;
        }
        pairs.add(keyType);
        pairs.add(that.keyType);
        pairs.add(valueType);
        pairs.add(that.valueType);
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return equalsDeeply(other);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
