package dev.sinter.engine.plan;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.Locale;

/**
 * A subquery as the analyzer leaves it in a term. Its plan is closed: where it uses a value of the enclosing row, it has
 * an {@link OuterReference}. The call's arguments are the values that {@code IN} looks for, and then those outer values.
 */
public record Subquery(Kind kind, Body body) implements Operation {
    /** What is asked of the subquery's rows. */
    public enum Kind {
        SCALAR,
        EXISTS,
        /** Whether some row is sure to equal the values. Where nulls leave that open, it is false, as in Spark. */
        IN,
        /** Whether every row is sure to differ from the values. */
        NOT_IN
    }

    /** The plan of a subquery, and its identity. */
    public static final class Body {
        private final String name;
        private final Project plan;

        public Body(String name, Project plan) {
            this.name = name;
            this.plan = plan;
        }

        public String name() {
            return name;
        }

        public Project plan() {
            return plan;
        }
    }

    /** Returns the arguments of a call that {@code IN} looks for. */
    public List<Term> values(Call call) {
        return call.arguments().subList(0, valueCount());
    }

    /** Returns the arguments of a call that the outer references stand for, by their index. */
    public List<Term> outerValues(Call call) {
        return call.arguments().subList(valueCount(), call.arguments().size());
    }

    public boolean isCorrelated(Call call) {
        return !outerValues(call).isEmpty();
    }

    private int valueCount() {
        return kind == Kind.IN || kind == Kind.NOT_IN ? body.plan.definitions().size() : 0;
    }

    @Override
    public String label() {
        return kind == Kind.SCALAR ? body.name : kind.name().toLowerCase(Locale.ROOT) + "_" + body.name;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public boolean isFoldable() {
        return false;
    }
}
