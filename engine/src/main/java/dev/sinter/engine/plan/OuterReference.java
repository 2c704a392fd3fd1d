package dev.sinter.engine.plan;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;

/** Within a {@link Subquery}, the outer value at an index. To the subquery it is a constant that is not known yet. */
public record OuterReference(int index, String name) implements Operation {
    public Term of(DataType type) {
        return new Call(this, type, List.of(), Call.NOWHERE);
    }

    /** Returns a term with these values in place of its outer references. */
    public static Term bind(Term term, List<? extends Term> values) {
        return term instanceof Call call && call.operation() instanceof OuterReference reference
                ? values.get(reference.index)
                : term.mapChildren(child -> bind(child, values));
    }

    @Override
    public String label() {
        return "outer_" + name;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public boolean isFoldable() {
        return false;
    }

    @Override
    public int cost() {
        return 0;
    }
}
