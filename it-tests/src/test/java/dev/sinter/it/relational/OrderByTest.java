package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.util.List;

/** What the keys of {@code ORDER BY} may use. */
class OrderByTest {
    @OnBothBackends
    void aHavingThatCommutesAnItemsOperandsLeavesTheGroupsInReach(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals(List.of("2,15.0", "1,67.5"), Answers.rows(sinter, """
                    SELECT a, sum(b * 1.5) FROM VALUES (2, 10), (1, 20), (1, 25) t(a, b)
                    GROUP BY a HAVING sum(1.5 * b) > 0 ORDER BY sum(b * 1.5)
                    """));
        }
    }

    @OnBothBackends
    void aPositionOutOfRangeHasItsSqlState(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals("42805", Answers.error(sinter, "SELECT 1 ORDER BY 2").sqlState());
        }
    }
}
