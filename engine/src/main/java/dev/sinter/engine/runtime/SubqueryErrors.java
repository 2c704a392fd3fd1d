package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.SCALAR_SUBQUERY_TOO_MANY_ROWS;

import dev.sinter.SinterException;

/** The errors of subqueries, which both generated code and operators raise. */
public final class SubqueryErrors {
    private SubqueryErrors() {}

    public static SinterException tooManyRows() {
        return new SinterException(
                SCALAR_SUBQUERY_TOO_MANY_ROWS,
                "A subquery that stands for one value gave several rows. Aggregate them, or add LIMIT 1.");
    }
}
