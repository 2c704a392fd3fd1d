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
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import java.util.List;
import java.util.function.BiFunction;

/** {@code filter}: a view of the positions that pass or, within a chain, a test in its consumer's loop. */
enum Filtering implements Lowering.Looping {
    INSTANCE;

    static Term of(Term array, Lambda predicate) {
        return new Call(INSTANCE, array.type(), List.of(array, predicate), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "filter";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return scope.evaluate(call.argument(0)).map(code, call.type(), array -> {
            Expr kept = positionsWhere(
                    code,
                    array.elements(),
                    (element, index) ->
                            Mapping.apply(scope, call, element, index).isTrue());
            return Value.array(array.elements().select(code, kept));
        });
    }

    /** Emits the filling of an {@code IntList} with the positions of the elements that pass a test. */
    static Expr positionsWhere(Code code, Elements elements, BiFunction<Value, Expr, Expr> test) {
        Expr kept = code.state().positions();
        code.run(kept, "clear");
        elements.forEach(
                code,
                (element, index, exit) -> code.when(test.apply(element, index), () -> code.run(kept, "add", index)));
        return kept;
    }

    @Override
    public Expr forEach(Scope scope, Call call, Elements.Loop body) {
        Code code = scope.code();
        Local passed = code.variable("passed", Exprs.constant(0));
        return scope.forEach(call.argument(0), (given, index, exit) -> {
            Value element = given.settle(code);
            code.when(Mapping.apply(scope, call, element, index).isTrue(), () -> {
                body.emit(element, passed, exit);
                code.increment(passed);
            });
        });
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        Need tested = needs.ofParameters(call.lambda(1), Need.ALL).get(0);
        needs.require(call.argument(0), Needs.union(need, Need.of(Need.ELEMENTS, tested)));
    }
}
