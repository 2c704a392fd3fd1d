package dev.sinter.types;

import org.jspecify.annotations.Nullable;

/** A named field of a struct, or a column of a schema. */
public final class StructField {
    private final String name;
    private final DataType type;

    private StructField(String name, DataType type) {
        this.name = name;
        this.type = type;
    }

    /** Returns a field. Its name may be any text. */
    public static StructField of(String name, DataType type) {
        return new StructField(name, type);
    }

    /** Returns the name, in the letter case that it was given in. */
    public String name() {
        return name;
    }

    /** Returns the type. */
    public DataType type() {
        return type;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StructField that && name.equals(that.name) && type.equals(that.type);
    }

    @Override
    public int hashCode() {
        return name.hashCode() * 31 + type.hashCode();
    }

    @Override
    public String toString() {
        return name + ":" + type;
    }
}
