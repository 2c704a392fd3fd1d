package dev.sinter.engine.execute;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import org.junit.jupiter.api.Test;

class MemoryBudgetTest {
    @Test
    void operatorsShareTheBudgetToTheLastByte() {
        MemoryBudget budget = new MemoryBudget(1_000);
        budget.account("GROUP BY", new Meter()).accept(700);
        budget.account("GROUP BY", new Meter()).accept(-100);
        budget.account("ORDER BY", new Meter()).accept(400);
        SinterException error = assertThrows(
                SinterException.class, () -> budget.account("JOIN", new Meter()).accept(1));
        assertTrue(error.getMessage().startsWith("[MEMORY_BUDGET_EXCEEDED] JOIN"), error.getMessage());
    }
}
