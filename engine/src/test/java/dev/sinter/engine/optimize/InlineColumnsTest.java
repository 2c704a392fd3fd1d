package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class InlineColumnsTest {
    private final Planning planning = new Planning();
    private final Function<With, LogicalPlan> pass = InlineColumns::apply;

    @Test
    void movesATermToItsOneUse() {
        planning.assertRewrites("SELECT c * 2 AS e FROM (SELECT a + 1 AS c FROM l)", pass, """
                Project [((a + 1) * 2) AS e]
                  Scan l
                """);
    }

    @Test
    void computesOnceWhatIsUsedTwiceOrForEachElement() {
        planning.assertRewrites("SELECT c * c AS e FROM (SELECT a + 1 AS c FROM l)", pass, """
                Project [(c * c) AS e]
                  Compute [(a + 1) AS c]
                    Scan l
                """);
        planning.assertRewrites("SELECT transform(xs, x -> x + c) AS e FROM (SELECT xs, a + 1 AS c FROM l)", pass, """
                Project [transform(xs, (x0) -> (x0 + c)) AS e]
                  Compute [(a + 1) AS c]
                    Scan l
                """);
    }
}
