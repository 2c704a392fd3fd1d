package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SimplifyTermsTest {
    private final Planning planning = new Planning();
    private final Function<With, LogicalPlan> pass = new SimplifyTerms(planning.folder)::apply;

    @Test
    void foldsConstantsAndNulls() {
        planning.assertRewrites(
                "SELECT a FROM l WHERE a > struct(b, 1 + 2).col2 AND (9 DIV a + int(NULL) > 0 OR b = 1)", pass, """
                Filter [(a > 3), (NULL OR (b = 1))]
                  Scan l
                """);
    }

    @Test
    void leavesAConstantThatFailsToTheRun() {
        planning.assertUnchanged("SELECT a FROM l WHERE a > 1L DIV 0L", pass);
    }
}
