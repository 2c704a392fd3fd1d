package dev.sinter.benchmarks.contender;

import java.util.Map;
import java.util.function.UnaryOperator;

/** A contender that also evaluates one row at a time, on the caller's thread. */
public interface RowContender extends Contender {
    /** A compiled statement that makes one row of another, both in the binary format. */
    interface Projection {
        /** Writes the result to a buffer that is reused, and returns its size. */
        int evaluate(byte[] row);

        byte[] bytesOf(byte[] row);
    }

    /** Declares the columns of the table {@code input}. */
    void declareInput(String ddl);

    /** Compiles a select list over {@code input}. */
    Projection project(String sql);

    /** Compiles a select list of scalars over {@code input}, for rows that are Java maps from names to values. */
    UnaryOperator<Map<String, ?>> projectMaps(String sql);
}
