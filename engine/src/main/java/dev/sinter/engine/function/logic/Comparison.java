package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.List;

/** An ordering comparison, or equality, of two values of one type. */
public enum Comparison implements Lowering.Strict, Lowering.Cheap {
    EQUAL("="),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">=");

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    static Comparison of(String symbol) {
        for (Comparison comparison : values()) {
            if (comparison.symbol.equals(symbol)) {
                return comparison;
            }
        }
        return EQUAL;
    }

    /** Returns the comparison that holds with the operands swapped. */
    public Comparison mirrored() {
        return switch (this) {
            case EQUAL -> EQUAL;
            case LESS -> GREATER;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
        };
    }

    @Override
    public String label() {
        return symbol;
    }

    /** Primitives are compared even if one is null, which costs less than the branch that would avoid it. */
    @Override
    public Value lower(Scope scope, Call call) {
        if (!Types.carrier(call.argument(0).type()).isPrimitive() || !Scope.isHarmless(call.argument(1))) {
            return Lowering.Strict.super.lower(scope, call);
        }
        Value left = scope.evaluate(call.argument(0));
        Value right = scope.evaluate(call.argument(1));
        return apply(scope.code(), call, List.of(left, right))
                .withNull(scope.code().let("isNull", Exprs.or(left.isNull(), right.isNull())));
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Value left = arguments.get(0);
        Value right = arguments.get(1);
        return Value.of(
                code,
                DataType.BOOLEAN,
                switch (this) {
                    case EQUAL -> Ordering.equal(code, left, right);
                    case LESS -> Ordering.less(code, left, right);
                    case LESS_OR_EQUAL -> Exprs.not(Ordering.less(code, right, left));
                    case GREATER -> Ordering.less(code, right, left);
                    case GREATER_OR_EQUAL -> Exprs.not(Ordering.less(code, left, right));
                });
    }
}
