package dev.sinter.engine.term;

import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A constant, held as generated code holds it: a Boolean; an Integer for every type of up to four bytes but float; a
 * Long, Float or Double; an {@code Int128} for a wide decimal; or a {@link Slice}, which nothing may change.
 */
public final class Literal extends Term {
    public static final Literal TRUE = new Literal(DataType.BOOLEAN, true);
    public static final Literal FALSE = new Literal(DataType.BOOLEAN, false);

    private final @Nullable Object value;

    public Literal(DataType type, @Nullable Object value) {
        super(type);
        this.value = value;
    }

    public static Literal nullOf(DataType type) {
        return new Literal(type, null);
    }

    public static Literal of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Literal of(int value) {
        return new Literal(DataType.INT, value);
    }

    public static Literal of(long value) {
        return new Literal(DataType.BIGINT, value);
    }

    public static Literal of(double value) {
        return new Literal(DataType.DOUBLE, value);
    }

    public static Literal of(String value) {
        return new Literal(DataType.STRING, Slice.of(value));
    }

    /** Returns the value of any type that an int or a long holds. */
    public static Literal ofWhole(DataType type, long value) {
        return new Literal(type, Types.carrier(type) == int.class ? (Object) (int) value : (Object) value);
    }

    public boolean isNull() {
        return value == null;
    }

    /** Returns the value of a literal that is not null. */
    public Object value() {
        return Objects.requireNonNull(value);
    }

    public boolean booleanValue() {
        return (Boolean) value();
    }

    public int intValue() {
        return (Integer) value();
    }

    public long longValue() {
        return ((Number) value()).longValue();
    }

    public String stringValue() {
        return value().toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Literal that && type().equals(that.type()) && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }
}
