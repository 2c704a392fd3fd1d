package dev.sinter.it.differential;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the statements on which two subjects differ, but for the differences that are waived, and shrinks them. */
record Comparison(Subject expected, Subject actual, Predicate<Difference> waived) {
    List<Difference> differences(List<Sql> statements, List<Answer> expectedAnswers) {
        List<Answer> actualAnswers = actual.answers(statements);
        return IntStream.range(0, statements.size())
                .mapToObj(i -> Difference.between(statements.get(i), expectedAnswers.get(i), actualAnswers.get(i)))
                .flatMap(Optional::stream)
                .filter(waived.negate())
                .toList();
    }

    /** Returns the shortest statement with the same kind of difference that so many attempts come upon. */
    Difference shrink(Difference difference, int attempts) {
        Set<String> tried = new HashSet<>(Set.of(difference.statement().toString()));
        Difference smallest = difference;
        while (tried.size() <= attempts) {
            Optional<Sql> next = smallest.statement()
                    .simplifications()
                    .filter(candidate -> !tried.contains(candidate.toString()))
                    .min(Comparator.comparingInt(
                            candidate -> candidate.toString().length()));
            if (next.isEmpty()) {
                break;
            }
            Sql candidate = next.get();
            tried.add(candidate.toString());
            smallest = Difference.between(candidate, expected.answer(candidate), actual.answer(candidate))
                    .filter(found -> found.kind() == difference.kind() && !waived.test(found))
                    .orElse(smallest);
        }
        return smallest;
    }
}
