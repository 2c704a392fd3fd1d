package dev.sinter.fuzz;

import dev.sinter.Row;
import dev.sinter.SinterException;
import java.util.Objects;

/** Tells a refusal of bad input from a fault. */
final class Verdict {
    private Verdict() {}

    /** Reads every value of a row, as printing it does. */
    static void readWhole(Row row) {
        String unused = row.toString();
    }

    /** Does work that may refuse its input, and returns whether it took it. Any other failure is thrown. */
    static boolean accepts(Runnable work) {
        try {
            work.run();
            return true;
        } catch (SinterException error) {
            if (error.condition().equals("INTERNAL_ERROR")) {
                // Jazzer tells findings apart by their stacks, and the cause has the one that differs.
                throw new AssertionError(error.getMessage(), Objects.requireNonNullElse(error.getCause(), error));
            }
            return false;
        }
    }
}
