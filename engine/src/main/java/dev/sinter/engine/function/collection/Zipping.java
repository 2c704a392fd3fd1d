package dev.sinter.engine.function.collection;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.List;

/** Applies the last argument, a lambda, to the elements at each position of the arrays before it. */
enum Zipping implements Lowering.Looping {
    INSTANCE;

    @Override
    public String label() {
        return "zip_with";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        int count = call.arguments().size() - 1;
        Lambda lambda = call.lambda(count);
        return scope.strictly(call.type(), call.arguments().subList(0, count), arrays -> {
            Expr longest = Exprs.constant(0);
            for (Value array : arrays) {
                longest = code.let(
                        "longest",
                        Exprs.call(Math.class, "max", longest, array.elements().length()));
            }
            return Value.array(Elements.of(
                            lambda.type(),
                            longest,
                            index -> scope.apply(
                                    lambda,
                                    arrays.stream()
                                            .map(array -> array.elements().getOrNull(code, index))
                                            .toArray(Value[]::new))))
                    .lazily();
        });
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        List<Need> elements = needs.ofParameters(call.lambda(call.arguments().size() - 1), need.part(Need.ELEMENTS));
        for (int i = 0; i < elements.size(); i++) {
            needs.require(call.argument(i), Need.of(Need.ELEMENTS, elements.get(i)));
        }
    }
}
