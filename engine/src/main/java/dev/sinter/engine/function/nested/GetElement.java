package dev.sinter.engine.function.nested;

import static dev.sinter.ErrorCondition.INVALID_ARRAY_INDEX;
import static dev.sinter.ErrorCondition.INVALID_ARRAY_INDEX_IN_ELEMENT_AT;
import static dev.sinter.ErrorCondition.INVALID_INDEX_OF_ZERO;
import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.List;

/**
 * An element of an array.
 *
 * @param fromOne whether positions count from 1, and from -1 at the end, and not from 0
 * @param raises whether a position outside the array is an error, and not null
 */
public record GetElement(boolean fromOne, boolean raises) implements Lowering.Strict {
    @Override
    public String label() {
        return fromOne ? "element_at" : "get";
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Elements elements = arguments.get(0).elements();
        Expr given = arguments.get(1).code();
        Expr length = elements.length();
        if (fromOne) {
            code.at(call.position());
        }
        Expr index = fromOne ? code.let("index", Exprs.call(GetElement.class, "fromOne", given, length)) : given;
        if (!raises) {
            return elements.getOrNull(code, index);
        }
        code.when(
                elements.lacks(index),
                () -> code.raise(
                        call.position(), Exprs.call(GetElement.class, "outside", given, length, constant(fromOne))));
        return elements.get(index);
    }

    public static int fromOne(int position, int length) {
        if (position == 0) {
            throw new SinterException(
                    INVALID_INDEX_OF_ZERO, "There is no position 0. The first element is at 1, and the last at -1.");
        }
        return position > 0 ? position - 1 : length + position;
    }

    public static SinterException outside(int position, int length, boolean fromOne) {
        return new SinterException(
                fromOne ? INVALID_ARRAY_INDEX_IN_ELEMENT_AT : INVALID_ARRAY_INDEX,
                "Position " + position + " is outside an array of " + length + " elements. Use "
                        + (fromOne ? "try_element_at" : "get") + " to have null instead.");
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.of(Need.ELEMENTS, need));
        needs.require(call.argument(1), Need.ALL);
    }

    @Override
    public Term simplify(Call call) {
        Call built = Terms.asCall(call.argument(0), MakeArray.class);
        if (built == null
                || !(call.argument(1) instanceof Literal position)
                || position.isNull()
                || (fromOne && built.canFail())) {
            return call;
        }
        int index = position.intValue() - (fromOne ? 1 : 0);
        if (index >= 0 && index < built.arguments().size()) {
            return built.argument(index);
        }
        return canFail() ? call : Literal.nullOf(call.type());
    }

    @Override
    public boolean canFail() {
        return fromOne || raises;
    }

    @Override
    public int cost() {
        return 1;
    }
}
