package dev.sinter.types;

import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The type of a table's column of strings that declares a length: a {@link CharType} or a {@link VarcharType}. */
public abstract class BoundedStringType extends DataType {
    private final String keyword;
    private final int length;

    BoundedStringType(String keyword, int length) {
        super(Kind.STRING);
        if (length < 0) {
            throw new SinterException(
                    UNSUPPORTED_DATATYPE, "There is no " + keyword + "(" + length + "). Give a length of 0 or more.");
        }
        this.keyword = keyword;
        this.length = length;
    }

    /** Returns the greatest number of characters. */
    public final int length() {
        return length;
    }

    @Override
    final List<Object> pieces(boolean quoteNames) {
        return List.of(keyword + "(" + length + ")");
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof BoundedStringType that && keyword.equals(that.keyword) && length == that.length;
    }

    @Override
    public final int hashCode() {
        return keyword.hashCode() * 31 + length;
    }
}
