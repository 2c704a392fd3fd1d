package dev.sinter.it.differential;

import dev.sinter.it.conformance.RecordedCase;
import dev.sinter.it.differential.Sql.Role;
import java.util.Optional;

/** How two answers to one statement differ. Whether they may is for a {@link Comparison}'s waiver to say. */
record Difference(Sql statement, Answer expected, Answer actual, Kind kind, String detail) {
    enum Kind {
        VALUES,
        TYPES,
        INTERNAL_ERROR,
        /** One side refuses the statement, and the other does not, or for another reason. */
        REFUSAL,
        /** An error is raised over the data where rows are expected. */
        EXTRA_ERROR,
        /** Rows are given where an error over the data is expected. */
        MISSING_ERROR,
        OTHER_ERROR
    }

    static Optional<Difference> between(Sql statement, Answer expected, Answer actual) {
        if (expected.failed() || actual.failed()) {
            String both = "expected " + expected + ", got " + actual;
            return ofErrors(expected, actual).map(kind -> new Difference(statement, expected, actual, kind, both));
        }
        if (!expected.types().equals(actual.types())) {
            String both = "expected " + expected.types() + ", got " + actual.types();
            return Optional.of(new Difference(statement, expected, actual, Kind.TYPES, both));
        }
        boolean ordered = statement.role() == Role.ORDERED_QUERY;
        return RecordedCase.rowDifference(expected.types(), ordered, expected.rows(), actual.rows())
                .map(detail -> new Difference(statement, expected, actual, Kind.VALUES, detail));
    }

    private static Optional<Kind> ofErrors(Answer expected, Answer actual) {
        if (expected.crashed() || actual.crashed()) {
            return Optional.of(Kind.INTERNAL_ERROR);
        }
        if (expected.failed()
                && actual.failed()
                && (expected.error().equals(actual.error()) || UnnamedErrors.areSame(expected, actual))) {
            return Optional.empty();
        }
        if (expected.refused() || actual.refused()) {
            return Optional.of(Kind.REFUSAL);
        }
        return Optional.of(
                !expected.failed() ? Kind.EXTRA_ERROR : actual.failed() ? Kind.OTHER_ERROR : Kind.MISSING_ERROR);
    }

    String describe(long seed, Dataset dataset) {
        return "%s with seed %d, %s%n  %s%n  %s%n  %s%n"
                .formatted(
                        kind, seed, dataset.settings(), statement, detail, dataset.inlinedInto(statement.toString()));
    }
}
