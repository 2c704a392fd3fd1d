package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.sinter.Sinter;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A left-deep chain of thousands of terms must not overflow the stack in any stage, nor in the cache or in EXPLAIN. */
class LongChainTest {
    private static final int TERMS = 5_000;

    @OnBothBackends
    void chainsRunAndAreExplained(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            String sql = "SELECT " + chain(" + ", i -> "id") + " FROM range(4) WHERE "
                    + chain(" OR ", i -> "id < " + (2 - i));
            assertEquals(List.of(0L, (long) TERMS), Rows.firstColumn(sinter, sql));
            assertFalse(sinter.sql(sql).explain().isEmpty());
        }
    }

    private static String chain(String operator, IntFunction<String> term) {
        return IntStream.range(0, TERMS).mapToObj(term).collect(Collectors.joining(operator));
    }
}
