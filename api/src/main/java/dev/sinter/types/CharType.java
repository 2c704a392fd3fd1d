package dev.sinter.types;

/**
 * The type of a table's {@code CHAR(n)} column: a string that is padded with spaces to n characters, and that
 * comparisons pad the other side for. As in Spark, what a query computes from it or returns is a {@code STRING}.
 */
public final class CharType extends BoundedStringType {
    private CharType(int length) {
        super("char", length);
    }

    /** Returns the type of strings of {@code length} characters. */
    public static CharType of(int length) {
        return new CharType(length);
    }

    /** Returns a schema with {@code STRING} as the type of each of its {@code CHAR} columns. */
    public static StructType asStrings(StructType schema) {
        return StructType.of(schema.fields().stream()
                .map(field -> field.type() instanceof CharType ? StructField.of(field.name(), STRING) : field)
                .toList());
    }
}
