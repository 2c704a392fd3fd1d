package dev.sinter.engine.function.logic;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;

/** Functions that choose among their arguments, and evaluate only those that they need. */
public final class Conditionals {
    private Conditionals() {}

    /** Binds {@code CASE}, whose arguments are pairs of a condition and a result, and perhaps a last result. */
    @SqlFunction(
            name = {"case", "when"},
            signature = "(boolean, T, ...[, otherwise T]) -> T",
            doc = "The result of the first condition that is true, or else the last argument or null.")
    static Term caseWhen(Invocation call) {
        int branches = call.arity(2, Invocation.ANY).count() / 2;
        List<Term> results = new ArrayList<>();
        for (int i = 0; i < branches; i++) {
            results.add(call.argument(2 * i + 1));
        }
        results.add(call.count() % 2 == 1 ? call.argument(call.count() - 1) : Literal.nullOf(DataType.VOID));
        results = call.unify(results);
        List<Term> arguments = new ArrayList<>();
        for (int i = 0; i < branches; i++) {
            arguments.add(condition(call, 2 * i));
            arguments.add(results.get(i));
        }
        arguments.add(results.get(branches));
        return call.apply(Case.INSTANCE, results.get(0).type(), arguments);
    }

    private static Term condition(Invocation call, int index) {
        DataType type = call.argument(index).type();
        if (!type.equals(DataType.BOOLEAN)
                && !(Types.isVoid(type) && call.name().equals("if"))) {
            throw call.mismatch(index, "boolean");
        }
        return call.argument(index, DataType.BOOLEAN);
    }

    @SqlFunction(
            name = "if",
            signature = "(boolean, T, otherwise T) -> T",
            doc = "The second argument if the condition is true, and the third if it is false or null.")
    static Term ifThenElse(Invocation call) {
        return caseWhen(call.arity(3));
    }

    @SqlFunction(name = "coalesce", signature = "(T...) -> T", doc = "The first argument that is not null.")
    static Term coalesce(Invocation call) {
        List<Term> arguments = call.unify(call.arity(1, Invocation.ANY).arguments());
        return call.apply(Coalesce.INSTANCE, arguments.get(0).type(), arguments);
    }
}
