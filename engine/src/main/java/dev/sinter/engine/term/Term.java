package dev.sinter.engine.term;

import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A resolved, typed expression. Terms are equal when they mean the same, wherever they stand in the text. What the
 * passes ask of a whole subtree is worked out once, when its root is built, so that they take linear time.
 */
public abstract sealed class Term permits Literal, Column, LambdaVariable, Lambda, Call {
    static final int NO_VARIABLE = Integer.MAX_VALUE;

    private final DataType type;

    Term(DataType type) {
        this.type = type;
    }

    public final DataType type() {
        return type;
    }

    public List<Term> children() {
        return List.of();
    }

    /** Returns this term over other children of the same types. */
    public Term withChildren(List<Term> children) {
        return this;
    }

    /** Returns this term with {@code rewrite} applied to each child; itself if that changes none. */
    @SuppressWarnings("ReferenceEquality")
    public final Term mapChildren(UnaryOperator<Term> rewrite) {
        List<Term> children = children();
        if (children.isEmpty()) {
            return this;
        }
        Term[] rewritten = null;
        for (int i = 0; i < children.size(); i++) {
            Term next = rewrite.apply(children.get(i));
            if (next != children.get(i)) {
                rewritten = rewritten == null ? children.toArray(new Term[0]) : rewritten;
                rewritten[i] = next;
            }
        }
        return rewritten == null ? this : withChildren(List.of(rewritten));
    }

    /** Returns whether evaluating this term can raise an error. */
    public boolean canFail() {
        return false;
    }

    /** Returns whether the same row always gives the same value. */
    public boolean isDeterministic() {
        return true;
    }

    /** Returns whether the value can be worked out when the statement is compiled. */
    public final boolean isConstant() {
        return isClosed() && !needsRun();
    }

    /** Returns whether the term uses no variable of a lambda outside it. */
    public final boolean isClosed() {
        return outermostVariable() == NO_VARIABLE;
    }

    /** Returns roughly what one evaluation costs, where an addition costs 1. */
    public int cost() {
        return 0;
    }

    /** Returns the number of nodes, or a great number if there are more. */
    public int size() {
        return 1;
    }

    public int depth() {
        return 1;
    }

    boolean needsRun() {
        return false;
    }

    /** The lowest level of a variable that this term uses and does not bind. */
    int outermostVariable() {
        return NO_VARIABLE;
    }

    @Override
    public final String toString() {
        return TermPrinter.print(this);
    }
}
