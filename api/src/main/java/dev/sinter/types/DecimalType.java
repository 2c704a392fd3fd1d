package dev.sinter.types;

import static dev.sinter.ErrorCondition.DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An exact number of up to 38 digits, read as a {@link java.math.BigDecimal}. */
public final class DecimalType extends DataType {
    /** The most digits that a decimal holds. */
    public static final int MAX_PRECISION = 38;

    private final int precision;
    private final int scale;

    private DecimalType(int precision, int scale) {
        super(Kind.DECIMAL);
        this.precision = precision;
        this.scale = scale;
    }

    /** Returns the type with {@code precision} digits, of which {@code scale} follow the point. */
    public static DecimalType of(int precision, int scale) {
        if (precision > MAX_PRECISION) {
            throw new SinterException(
                    DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION,
                    "A decimal cannot have " + precision + " digits. Use at most " + MAX_PRECISION + ", or a double.");
        }
        if (precision < 1 || scale < 0 || scale > precision) {
            throw new SinterException(
                    UNSUPPORTED_DATATYPE,
                    "There is no decimal(" + precision + "," + scale
                            + "). Give at least one digit, and a scale from 0 to the precision.");
        }
        return new DecimalType(precision, scale);
    }

    /** Returns the number of digits. */
    public int precision() {
        return precision;
    }

    /** Returns the number of digits after the point. */
    public int scale() {
        return scale;
    }

    @Override
    List<Object> pieces(boolean quoteNames) {
        return List.of("decimal(" + precision + "," + scale + ")");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DecimalType that && precision == that.precision && scale == that.scale;
    }

    @Override
    public int hashCode() {
        return precision * 64 + scale;
    }
}
