package dev.sinter.types;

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
    public boolean equals(@Nullable Object other) {
        return TypeEquality.equal(this, other);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
