package dev.sinter.types;

import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import org.jspecify.annotations.Nullable;

/**
 * The type of a table's {@code CHAR(n)} column: a string that is padded with spaces to n characters, and that
 * comparisons pad the other side for. As in Spark, what a query computes from it or returns is a {@code STRING}.
 */
public final class CharType extends DataType {
    private final int length;

    private CharType(int length) {
        super(Kind.STRING);
        this.length = length;
    }

    /** Returns the type of strings of {@code length} characters. */
    public static CharType of(int length) {
        if (length < 0) {
            throw new SinterException(
                    UNSUPPORTED_DATATYPE, "There is no char(" + length + "). Give a length of 0 or more.");
        }
        return new CharType(length);
    }

    /** Returns a schema with {@code STRING} as the type of each of its {@code CHAR} columns. */
    public static StructType asStrings(StructType schema) {
        return StructType.of(schema.fields().stream()
                .map(field -> field.type() instanceof CharType ? StructField.of(field.name(), STRING) : field)
                .toList());
    }

    /** Returns the number of characters. */
    public int length() {
        return length;
    }

    @Override
    String atomicName() {
        return "char(" + length + ")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharType that && length == that.length;
    }

    @Override
    public int hashCode() {
        return length;
    }
}
