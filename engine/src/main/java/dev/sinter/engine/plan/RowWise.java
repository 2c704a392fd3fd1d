package dev.sinter.engine.plan;

import static dev.sinter.ErrorCondition.NOT_ROW_WISE;

import dev.sinter.SinterException;
import java.util.Locale;

/** Tells the plans that treat each row of one table by itself, and so can run on any part of it. */
public final class RowWise {
    private RowWise() {}

    /** Throws unless a decorrelated plan is row-wise. */
    public static void check(With plan) {
        LogicalPlan operator = plan.body();
        while (operator instanceof Filter
                || operator instanceof Compute
                || operator instanceof Project
                || operator instanceof Generate
                || operator instanceof DependentJoin) {
            operator = operator.inputs().get(0);
        }
        if (operator instanceof Scan && plan.entries().isEmpty()) {
            return;
        }
        String found = !plan.entries().isEmpty()
                ? "has a subquery that is not over the row's own arrays"
                : operator.inputs().isEmpty()
                        ? "reads no table"
                        : "needs other rows too, for its "
                                + operator.getClass().getSimpleName().toUpperCase(Locale.ROOT);
        throw new SinterException(
                NOT_ROW_WISE,
                "This statement must treat each row of one table by itself, but it " + found
                        + ". Keep to SELECT, WHERE, generators and lambdas here, and group, join, sort or limit what they give.");
    }

    /** Throws if a plan reads tables, but not the one that has a key. */
    public static void checkReads(With plan, String input) {
        if (Plans.anyOperator(plan, Scan.class::isInstance)
                && !Plans.anyOperator(
                        plan,
                        operator ->
                                operator instanceof Scan scan && scan.table().equals(input))) {
            throw new SinterException(
                    NOT_ROW_WISE, "A transform reads other tables only to look values up in them. Select FROM input.");
        }
    }
}
