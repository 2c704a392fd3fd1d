package dev.sinter.it.differential;

import java.util.List;
import java.util.stream.Collectors;

/** A way to set Sinter up, whose answers must be those of the usual one but for some leeway. */
record Setup(String name, Subject subject, Leeway leeway) {
    private static final int SHRINK_ATTEMPTS = 300;
    private static final int SHOWN = 3;

    /** Describes the first statements that this answers otherwise than the usual setup did. */
    String differences(long seed, Dataset dataset, List<Sql> statements, Subject usual, List<Answer> usualAnswers) {
        Comparison comparison = new Comparison(usual, subject, leeway);
        return comparison.differences(statements, usualAnswers).stream()
                .limit(SHOWN)
                .map(difference -> comparison.shrink(difference, SHRINK_ATTEMPTS))
                .map(difference -> name + ": " + difference.describe(seed, dataset))
                .collect(Collectors.joining());
    }
}
