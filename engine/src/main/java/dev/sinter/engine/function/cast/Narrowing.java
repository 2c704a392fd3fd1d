package dev.sinter.engine.function.cast;

import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Brings a constant down to the type of the number that it is compared with, where that gives the same answers as
 * widening the number. The comparison is then cheaper, and a scan can skip by it.
 */
public final class Narrowing {
    /** Numbers of up to this many digits all have different doubles. */
    private static final int DOUBLE_DIGITS = 15;

    private Narrowing() {}

    /**
     * Returns the constant to compare a value of type {@code narrow} with, or null if the value must be widened.
     *
     * @param wide the constant, already cast to the type in which SQL compares the two
     * @param rounding which neighbour may stand in for a constant between two values; {@code UNNECESSARY} if none may
     */
    public static @Nullable Literal of(Binder binder, Term wide, DataType narrow, RoundingMode rounding) {
        if (!Types.isNumeric(narrow) || !Types.isNumeric(wide.type()) || !wide.isConstant()) {
            return null;
        }
        Literal constant = binder.folder().tryFold(wide);
        if (constant == null || constant.isNull()) {
            return constant == null ? null : Literal.nullOf(narrow);
        }
        if (constant.value() instanceof Double value) {
            return ofDouble(value, narrow, rounding);
        }
        // A common decimal with too few places would round the value itself.
        boolean keepsValue = CastRules.isExact(wide.type())
                && CastRules.isExact(narrow)
                && CastRules.asDecimal(wide.type()).scale()
                        >= CastRules.asDecimal(narrow).scale();
        return keepsValue ? round(NumberLiterals.valueOf(constant), narrow, rounding) : null;
    }

    private static @Nullable Literal ofDouble(double value, DataType narrow, RoundingMode rounding) {
        if (Types.isFloating(narrow)) {
            return narrow.kind() == DataType.Kind.FLOAT && (float) value == value
                    ? new Literal(narrow, (float) value)
                    : null;
        }
        if (!Double.isFinite(value)) {
            return null;
        }
        BigDecimal exact = new BigDecimal(value);
        BigDecimal nearest = exact.setScale(CastRules.asDecimal(narrow).scale(), RoundingMode.HALF_EVEN);
        if (nearest.precision() > DOUBLE_DIGITS) {
            return null;
        }
        return round(nearest.doubleValue() == value ? nearest : exact, narrow, rounding);
    }

    private static @Nullable Literal round(BigDecimal value, DataType narrow, RoundingMode rounding) {
        int scale = CastRules.asDecimal(narrow).scale();
        return NumberLiterals.of(
                rounding == RoundingMode.UNNECESSARY ? value : value.setScale(scale, rounding), narrow);
    }
}
