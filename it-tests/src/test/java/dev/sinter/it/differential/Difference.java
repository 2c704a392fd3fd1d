package dev.sinter.it.differential;

import dev.sinter.it.conformance.RecordedCase;
import dev.sinter.it.differential.Sql.Role;
import java.util.Optional;

/** How two answers to one statement differ. This is the one place that says when they may. */
record Difference(Kind kind, String detail) {
    enum Kind {
        VALUES,
        INTERNAL_ERROR,
        TYPES,
        /** Only one side accepts the statement. */
        REFUSAL,
        /** One side raises an error over the data, and the other a different one or none. */
        RAISING
    }

    /** The conditions with which a statement is refused whatever the data. */
    private static final String REFUSALS =
            "DATATYPE_MISMATCH|WRONG_NUM_ARGS|(UNRESOLVED|UNSUPPORTED|PARSE|AMBIGUOUS)_.*";

    static Optional<Difference> between(Sql statement, Answer expected, Answer actual) {
        String both = "expected " + expected + ", got " + actual;
        if ("INTERNAL_ERROR".equals(actual.error())) {
            return of(Kind.INTERNAL_ERROR, both);
        }
        if (!expected.failed() && !actual.failed()) {
            if (!expected.types().equals(actual.types())) {
                return of(Kind.TYPES, "expected " + expected.types() + ", got " + actual.types());
            }
            boolean ordered = statement.role() == Role.ORDERED_QUERY;
            return RecordedCase.rowDifference(expected.types(), ordered, expected.rows(), actual.rows())
                    .map(detail -> new Difference(Kind.VALUES, detail));
        }
        if (isCrash(expected) || (expected.failed() && actual.failed() && sameCondition(expected, actual))) {
            return Optional.empty();
        }
        if (isRefusal(expected) != isRefusal(actual)) {
            return of(Kind.REFUSAL, both);
        }
        return isRefusal(expected) || mayRaiseDifferently(statement) ? Optional.empty() : of(Kind.RAISING, both);
    }

    /**
     * An optimizer may drop an expression that would raise, because nothing uses its value or a filter now comes before
     * it, and of two errors either may be met first. Neither can happen to a single call that is selected, unless
     * a constant null among its arguments decides it.
     */
    private static boolean mayRaiseDifferently(Sql statement) {
        boolean singleCall = statement.count(Role.CALL) <= 1 && statement.count(Role.ITEM) == 1;
        return !singleCall || statement.toString().matches(".*[( ]NULL( AS|[,)]).*");
    }

    /** Where Spark itself breaks down, there is no right answer to compare with. */
    private static boolean isCrash(Answer answer) {
        return "INTERNAL_ERROR".equals(answer.error());
    }

    /** An error that Spark has not named matches any. */
    private static boolean sameCondition(Answer expected, Answer actual) {
        return expected.error().equals(actual.error()) || expected.error().matches("_LEGACY.*|UNCLASSIFIED");
    }

    private static boolean isRefusal(Answer answer) {
        return answer.failed() && answer.error().matches(REFUSALS);
    }

    private static Optional<Difference> of(Kind kind, String detail) {
        return Optional.of(new Difference(kind, detail));
    }
}
