package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_ARRAY_INDEX;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;

/**
 * The argument that the first one numbers. The others are not evaluated.
 *
 * @param raises whether a number that is out of range is an error, and does not give null
 */
public record Elt(boolean raises) implements Lowering {
    @Override
    public String label() {
        return "elt";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        int choices = call.arguments().size() - 1;
        return scope.evaluate(call.argument(0)).map(code, call.type(), number -> {
            Cell result = Cell.forBranches(code, call.type());
            code.select(
                    code.let("choice", Exprs.add(number.code(), -1)),
                    choices,
                    choice -> result.set(scope.evaluate(call.argument(choice + 1))),
                    () -> {
                        if (raises) {
                            code.raise(
                                    call.position(),
                                    Exprs.call(Elt.class, "outOfRange", number.code(), Exprs.constant(choices)));
                        } else {
                            result.set(Value.nullOf(call.type()));
                        }
                    });
            return result.get();
        });
    }

    @Override
    public boolean canFail() {
        return raises;
    }

    public static SinterException outOfRange(int number, int choices) {
        return new SinterException(
                INVALID_ARRAY_INDEX, "elt has no choice " + number + ". Pass a number from 1 to " + choices + ".");
    }
}
