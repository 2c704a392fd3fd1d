package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.Consumer;

/** Lowers the operators that look at one row at a time, and so fuse into any loop. */
final class RowWiseLowering {
    private RowWiseLowering() {}

    static void emit(Relation operator, Scope row, Consumer<Scope> above) {
        if (operator instanceof Filter filter) {
            filter(row, filter.conjuncts(), above);
        } else if (operator instanceof Project project) {
            above.accept(compute(row, project.definitions()));
        } else {
            GenerateLowering.emit((Generate) operator, row, above);
        }
    }

    static void filter(Scope scope, List<Term> conjuncts, Consumer<Scope> above) {
        Code code = scope.code();
        Scope shared = scope.sharingInTurn(conjuncts);
        code.block(rejected -> {
            conjuncts.forEach(
                    conjunct -> code.leaveIf(Exprs.not(shared.evaluate(conjunct).isTrue()), rejected));
            above.accept(shared);
        });
    }

    static Scope compute(Scope scope, List<Definition> definitions) {
        Scope shared = scope.sharing(Definition.terms(definitions));
        return shared.bind(
                Definition.columns(definitions),
                i -> shared.evaluate(definitions.get(i).term()));
    }
}
