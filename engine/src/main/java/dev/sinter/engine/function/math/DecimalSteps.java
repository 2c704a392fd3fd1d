package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.decimal.WideDecimals;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.RoundingMode;
import java.util.List;

/** The steps between the states of a decimal aggregate that another engine has divided, and its result. */
public final class DecimalSteps {
    private DecimalSteps() {}

    /** Returns the digits of a decimal, as a bigint. */
    public static Term unscaled(Term decimal) {
        return Rescale.of(decimal, 0, RoundingMode.DOWN, DataType.BIGINT, OnFailure.IGNORE, Call.NOWHERE);
    }

    /** Returns the decimal that has a bigint's digits. */
    public static Term scaled(Term digits, DataType type, boolean ansi) {
        return Rescale.of(digits, 0, RoundingMode.DOWN, type, onOverflow(ansi), Call.NOWHERE);
    }

    /** Returns a sum in which null stands for an overflow. */
    public static Term checkedSum(Term sum, boolean ansi) {
        return ansi ? new Call(CheckedSum.INSTANCE, sum.type(), List.of(sum), Call.NOWHERE) : sum;
    }

    /** Divides straight to the result's scale, as rounding twice could change the last digit. */
    public static Term mean(Binder binder, Term sum, Term count, DataType type, boolean ansi) {
        int shift = ((DecimalType) type).scale() - ((DecimalType) sum.type()).scale();
        MethodCall divide = MethodCall.of(Methods.only(WideDecimals.class, "divide"), binder)
                .named("mean")
                .failing(false)
                .with(shift, RoundingMode.HALF_UP);
        Term divisor = Rescale.widen(count, DecimalTypes.standingFor(count.type()));
        return new Call(
                new WideOperation(divide, onOverflow(ansi)), type, List.of(Rescale.wide(sum), divisor), Call.NOWHERE);
    }

    private static OnFailure onOverflow(boolean ansi) {
        return ansi ? OnFailure.RAISE : OnFailure.NULL;
    }

    public static SinterException overflow() {
        return new SinterException(
                ARITHMETIC_OVERFLOW,
                "A sum of decimals is too large. Cast the values to double, or use try_sum or try_avg.");
    }

    private enum CheckedSum implements Lowering {
        INSTANCE;

        @Override
        public String label() {
            return "checked_sum";
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            Value sum = scope.evaluate(call.argument(0));
            code.when(sum.isNull(), () -> code.raise(call.position(), Exprs.call(DecimalSteps.class, "overflow")));
            return sum.present();
        }
    }
}
