package dev.sinter.types;

import org.jspecify.annotations.Nullable;

/** The declared type of a table's {@code VARCHAR(n)} column, which refuses longer strings. A query reads a {@code STRING}. */
public final class VarcharType extends DataType {
    private final int length;

    private VarcharType(int length) {
        super(Kind.STRING);
        this.length = length;
    }

    /** Returns the type of strings of at most {@code length} characters. */
    public static VarcharType of(int length) {
        return new VarcharType(length);
    }

    /** Returns the greatest number of characters. */
    public int length() {
        return length;
    }

    @Override
    String atomicName() {
        return "varchar(" + length + ")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VarcharType that && length == that.length;
    }

    @Override
    public int hashCode() {
        return ~length;
    }
}
