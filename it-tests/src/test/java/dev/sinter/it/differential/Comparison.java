package dev.sinter.it.differential;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the statements on which two subjects differ, and shrinks them. */
record Comparison(Subject expected, Subject actual) {
    /** Subjects in other processes answer several statements almost as soon as one. */
    private static final int BATCH = 10;

    record Finding(Sql statement, Difference difference) {
        String describe(long seed, Dataset dataset) {
            return "%s with seed %d, %s%n  %s%n  %s%n  %s%n"
                    .formatted(
                            difference.kind(),
                            seed,
                            dataset.settings(),
                            statement,
                            difference.detail(),
                            dataset.inlinedInto(statement.toString()));
        }
    }

    List<Finding> findings(List<Sql> statements) {
        return findings(statements, expected.answers(statements));
    }

    List<Finding> findings(List<Sql> statements, List<Answer> expectedAnswers) {
        List<Answer> actualAnswers = actual.answers(statements);
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            Sql statement = statements.get(i);
            Difference.between(statement, expectedAnswers.get(i), actualAnswers.get(i))
                    .ifPresent(difference -> findings.add(new Finding(statement, difference)));
        }
        return findings;
    }

    /** Returns the shortest statement with the same kind of difference that so many attempts come upon. */
    Finding shrink(Finding finding, int attempts) {
        Set<String> tried = new HashSet<>(Set.of(finding.statement.toString()));
        Finding smallest = finding;
        while (tried.size() <= attempts) {
            List<Sql> candidates = smallest.statement
                    .simplifications()
                    .sorted(Comparator.comparingInt(
                            candidate -> candidate.toString().length()))
                    .filter(candidate -> !tried.contains(candidate.toString()))
                    .limit(BATCH)
                    .toList();
            if (candidates.isEmpty()) {
                break;
            }
            candidates.forEach(candidate -> tried.add(candidate.toString()));
            Optional<Finding> smaller = findings(candidates).stream()
                    .filter(found -> found.difference.kind() == finding.difference.kind())
                    .findFirst();
            smallest = smaller.orElse(smallest);
        }
        return smallest;
    }
}
