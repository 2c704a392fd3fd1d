package dev.sinter.types;

/** The declared type of a table's {@code VARCHAR(n)} column, which refuses longer strings. A query reads a {@code STRING}. */
public final class VarcharType extends BoundedStringType {
    private VarcharType(int length) {
        super("varchar", length);
    }

    /** Returns the type of strings of at most {@code length} characters. */
    public static VarcharType of(int length) {
        return new VarcharType(length);
    }
}
