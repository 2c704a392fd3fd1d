package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An immutable operator of a plan, over its inputs. */
public interface Relation {
    /** Returns the columns that operators above this one may use. */
    List<Column> columns();

    List<Relation> inputs();

    Relation withInputs(List<Relation> inputs);

    /** Returns this operator with each of its own terms rewritten. A rewrite may turn a column into any term. */
    Relation mapTerms(UnaryOperator<Term> rewrite);

    /**
     * Returns this operator without what nothing above it needs, and records what it then needs of its inputs' columns.
     * All that the operators above need is recorded already.
     */
    Relation prune(Needs needs);

    /** Returns the rows of this relation that meet conditions, testing each as early as is right. */
    default Relation filtered(List<Term> conjuncts) {
        return Filter.of(this, conjuncts);
    }

    /** Returns one line for EXPLAIN. */
    String describe();

    default Relation mapInputs(UnaryOperator<Relation> rewrite) {
        List<Relation> rewritten = new ArrayList<>();
        for (Relation input : inputs()) {
            rewritten.add(rewrite.apply(input));
        }
        return withInputs(rewritten);
    }

    default void forEachTerm(Consumer<Term> action) {
        mapTerms(term -> {
            action.accept(term);
            return term;
        });
    }

    /** An operator with no input and no terms. */
    interface Leaf extends Relation {
        @Override
        default List<Relation> inputs() {
            return List.of();
        }

        @Override
        default Relation withInputs(List<Relation> inputs) {
            return this;
        }

        @Override
        default Relation mapTerms(UnaryOperator<Term> rewrite) {
            return this;
        }

        @Override
        default Relation prune(Needs needs) {
            return this;
        }
    }

    /** An operator with one input, whose terms it evaluates once for each row of that input. */
    interface Unary extends Relation {
        Relation input();

        Relation withInput(Relation input);

        @Override
        default List<Relation> inputs() {
            return List.of(input());
        }

        @Override
        default Relation withInputs(List<Relation> inputs) {
            return withInput(inputs.get(0));
        }
    }
}
