package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Literal;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.function.UnaryOperator;

/** The fractions at which a percentile is asked for: a constant double, or an array of them. */
public record Fractions(Literal literal) {
    static Fractions of(Invocation call, int index) {
        boolean several = call.argument(index).type() instanceof ArrayType;
        Literal fractions = call.constant(index, several ? ArrayType.of(DataType.DOUBLE) : DataType.DOUBLE);
        ConstantFolder folder = call.binder().folder();
        int count = several && !fractions.isNull()
                ? folder.fold(call.function("size", fractions)).intValue()
                : 1;
        for (int i = 0; i < count; i++) {
            Literal fraction = several ? folder.fold(call.function("get", fractions, Literal.of(i))) : fractions;
            if (fraction.isNull() || !((double) fraction.value() >= 0 && (double) fraction.value() <= 1)) {
                throw new SinterException(
                        DATATYPE_MISMATCH, call.name() + " got the fraction " + fraction + ". Give one from 0 to 1.");
            }
        }
        return new Fractions(fractions);
    }

    /** Returns the type of the result, given that of one percentile. */
    DataType resultType(DataType each) {
        return literal.type() instanceof ArrayType ? ArrayType.of(each) : each;
    }

    /** Emits the result, given what finds the double at one fraction. It is null if there are no fractions. */
    Value read(Code code, DataType resultType, UnaryOperator<Expr> percentile) {
        Value wanted = Value.of(code, literal);
        if (!(resultType instanceof ArrayType array)) {
            return AsDouble.toValue(code, resultType, percentile.apply(wanted.code()));
        }
        DataType type = array.elementType();
        Elements each = wanted.elements();
        return Value.array(each.map(type, fraction -> AsDouble.toValue(code, type, percentile.apply(fraction.code()))))
                .withNull(code.let("isNull", Exprs.equal(each.length(), Exprs.constant(0))))
                .lazily();
    }
}
