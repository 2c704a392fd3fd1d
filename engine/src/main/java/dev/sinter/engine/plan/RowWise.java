package dev.sinter.engine.plan;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Tells the plans that treat each row of one table by itself, and so can run on any part of it. */
public final class RowWise {
    private RowWise() {}

    public static boolean is(Relation operator) {
        return operator instanceof Filter || operator instanceof Project || operator instanceof Generate;
    }

    /** Returns whether a row-wise plan gives the same rows whenever it is given the same row. */
    public static boolean isDeterministic(Relation plan) {
        List<Term> terms = new ArrayList<>();
        for (Relation operator = plan;
                is(operator);
                operator = operator.inputs().get(0)) {
            operator.forEachTerm(terms::add);
        }
        return terms.stream().allMatch(Term::isDeterministic);
    }

    /** Returns the one scan of a row-wise plan, or throws if the plan is of another kind. */
    public static Scan scanOf(Relation plan) {
        Relation relation = plan;
        while (is(relation)) {
            relation = relation.inputs().get(0);
        }
        if (relation instanceof Scan scan) {
            return scan;
        }
        String found = relation.inputs().isEmpty()
                ? "reads no table"
                : "needs other rows too, for its "
                        + relation.getClass().getSimpleName().toUpperCase(Locale.ROOT);
        throw new SinterException(
                "NOT_ROW_WISE",
                "This statement must treat each row of one table by itself, but it " + found
                        + ". Keep to SELECT, WHERE, generators and lambdas here, and group, join, sort or limit what they give.");
    }
}
