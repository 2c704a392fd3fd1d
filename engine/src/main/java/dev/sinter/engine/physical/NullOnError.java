package dev.sinter.engine.physical;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rewrites terms to forms that cannot fail, for the operations that have one. No exception is then made or caught. */
public final class NullOnError {
    private static final int MAX_NODES = 64;

    private final List<Term> suspicions = new ArrayList<>();

    private NullOnError() {}

    /** Returns a term that agrees with another wherever that succeeds, or null if there is none. */
    static @Nullable Term of(Term term) {
        return new NullOnError().rewrite(term);
    }

    /** Returns a condition that is true wherever another is true or fails, or null if there is none. */
    public static @Nullable Term trueOrError(Term condition) {
        NullOnError rewriter = new NullOnError();
        Term lenient = condition.size() <= MAX_NODES ? rewriter.rewrite(condition) : null;
        return lenient == null ? null : Connective.OR.of(Lists.concat(List.of(lenient), rewriter.suspicions));
    }

    private @Nullable Term rewrite(Term term) {
        if (!term.canFail()) {
            return term;
        }
        // What fails within a lambda cannot be told from outside it.
        if (!(term instanceof Call call)) {
            return null;
        }
        List<Term> arguments = new ArrayList<>();
        for (Term argument : call.arguments()) {
            Term lenient = rewrite(argument);
            if (lenient == null) {
                return null;
            }
            arguments.add(lenient);
        }
        Call result = new Call(call.operation().nullOnError(), call.type(), arguments, call.position());
        if (call.operation().canFail()) {
            // It may have failed where it is null and no argument is.
            List<Term> signs = new ArrayList<>(List.of(IsNull.of(result)));
            arguments.stream()
                    .filter(argument -> !(argument instanceof Literal))
                    .forEach(argument -> signs.add(Conjuncts.notNull(argument)));
            suspicions.add(Connective.AND.of(signs));
        }
        return result.canFail() ? null : result;
    }
}
