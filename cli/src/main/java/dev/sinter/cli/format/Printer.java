package dev.sinter.cli.format;

import dev.sinter.Query;
import java.io.IOException;

/** An output format. */
public interface Printer {
    /** Runs a query, whose compilation began at {@code startedNanos}, and prints what it gives. */
    void print(Query query, long startedNanos) throws IOException;

    /** Prints what stands for a failed statement among the results, if this format has such a thing. */
    default void printError(String condition, String message) throws IOException {}
}
