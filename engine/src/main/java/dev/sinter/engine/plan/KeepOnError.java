package dev.sinter.engine.plan;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * A conjunct that is true where its condition is true or fails. It lets the copy of a condition that can fail move
 * down to rows that SQL's order would not have tested, while the original stays in place to raise the error.
 */
public enum KeepOnError implements Operation {
    INSTANCE;

    /** Returns the condition itself if it cannot fail. */
    public static Term of(Term condition) {
        return condition.canFail() ? new Call(INSTANCE, DataType.BOOLEAN, List.of(condition), Call.NOWHERE) : condition;
    }

    /** Returns the condition within a conjunct of this kind, and any other conjunct as it is. */
    public static Term unwrap(Term conjunct) {
        Call call = Terms.asCall(conjunct, KeepOnError.class);
        return call == null ? conjunct : call.argument(0);
    }

    @Override
    public String label() {
        return "true_or_error";
    }

    @Override
    public Term simplify(Call call) {
        return call.argument(0).canFail() ? call : call.argument(0);
    }

    @Override
    public boolean catchesErrors() {
        return true;
    }

    @Override
    public boolean isFoldable() {
        return false;
    }
}
