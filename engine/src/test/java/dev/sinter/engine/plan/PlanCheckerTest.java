package dev.sinter.engine.plan;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.window.Ranking;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanCheckerTest {
    private final Column id = new Column("id", DataType.BIGINT);
    private final Range range = new Range(id, 0, 9, 1);
    private final Term positive = Conjuncts.compare(id, Comparison.GREATER, Literal.of(0L));

    private static void assertFault(String problem, LogicalPlan plan, List<DataType> types) {
        String message = assertThrows(IllegalStateException.class, () -> PlanChecker.check(plan, types, "a pass"))
                .getMessage();
        assertTrue(message.startsWith("after a pass, ") && message.contains(problem), message);
    }

    @Test
    void aColumnMustBeInReach() {
        Project hiding = new Project(range, List.of());
        assertFault("uses id, which is out of reach", new Filter(hiding, List.of(positive)), List.of());
    }

    @Test
    void onlyADependentJoinLendsItsLeftColumns() {
        Filter right = new Filter(new OneRow(), List.of(positive));
        PlanChecker.check(new DependentJoin(Join.Kind.SEMI, range, right, null), List.of(id.type()), "a pass");
        assertFault("out of reach", Join.of(Join.Kind.SEMI, range, right, List.of()), List.of(id.type()));
    }

    @Test
    void aColumnIsDefinedOnce() {
        assertFault("defines id a second time", Join.of(Join.Kind.SEMI, range, range, List.of()), List.of(id.type()));
    }

    @Test
    void aWindowFunctionCannotStandInATerm() {
        LogicalPlan plan = new Project(range, List.of(Definition.of("n", Ranking.rowNumber())));
        assertFault("inside a term", plan, List.of(DataType.INT));
    }

    @Test
    void typesMustAgree() {
        assertFault("in place of", range, List.of(DataType.INT));
        assertThrows(IllegalArgumentException.class, () -> new Definition(id, Literal.of(1)));
        assertThrows(IllegalArgumentException.class, () -> Filter.of(range, List.of(id)));
        assertThrows(
                IllegalArgumentException.class, () -> new Union(List.of(new Project(range, List.of())), List.of(id)));
    }
}
