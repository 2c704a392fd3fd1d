package dev.sinter.engine.optimize.join;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.optimize.rule.PushFilterIntoJoin;
import dev.sinter.engine.optimize.rule.PushJoinCondition;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Cancellation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReorderJoinsTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return ReorderJoins.apply(
                Rule.topDown(plan, List.of(new PushFilterIntoJoin(), new PushJoinCondition())),
                planning.estimator(plan),
                new Cancellation());
    }

    @Test
    void joinsTheMostSelectiveFirst() {
        planning.assertRewrites("SELECT a FROM r, t, l WHERE a = k AND b = m AND n = 1", this::pass, """
                Join inner on [(a = k)]
                  Join inner on [(m = b)]
                    Filter [(n = 1)]
                      Scan t
                    Scan l
                  Scan r
                """);
        planning.assertRewrites("SELECT a FROM r, t, l WHERE a = k AND b = m AND v = 1", this::pass, """
                Join inner on [(b = m)]
                  Join inner on [(k = a)]
                    Filter [(v = 1)]
                      Scan r
                    Scan l
                  Scan t
                """);
    }

    @Test
    void followsEqualitiesThatAreOnlyImplied() {
        planning.assertRewrites("SELECT a FROM r, l, t WHERE k = a AND a = m", this::pass, """
                Join inner on [(k = a)]
                  Join inner on [(k = m)]
                    Scan r
                    Scan t
                  Scan l
                """);
    }

    @Test
    void testsWhatCanFailLast() {
        planning.assertRewrites(
                "SELECT a FROM t, l, r WHERE a = k AND b = m AND n = 1 AND 9 DIV (b - n) > 0", this::pass, """
                Join inner on [(a = k), (div(9, cast((b - n))) > 0)]
                  Join inner on [(m = b), true_or_error((div(9, cast((b - n))) > 0))]
                    Filter [(n = 1)]
                      Scan t
                    Scan l
                  Scan r
                """);
    }

    @Test
    void leavesAJoinWhoseFirstKeyCanFail() {
        planning.assertUnchanged("SELECT a FROM l JOIN r ON a = k JOIN t ON b + 1 = m", this::pass);
    }

    @Test
    void movesNothingAcrossAnOuterJoin() {
        planning.assertUnchanged("SELECT a FROM l LEFT JOIN r ON a = k JOIN t ON b = m", this::pass);
    }

    @Test
    void tiesHundredsOfTablesGreedily() {
        String tables = IntStream.range(0, 200).mapToObj(i -> "t t" + i).collect(Collectors.joining(", "));
        String ties = IntStream.range(1, 200)
                .mapToObj(i -> "t" + i * 7 % 200 + ".n = t" + (i - 1) * 7 % 200 + ".m")
                .collect(Collectors.joining(" AND "));
        String plan = Planning.draw(
                Planning.checked(planning.plan("SELECT 1 FROM " + tables + " WHERE " + ties), this::pass));
        assertEquals(
                199,
                plan.lines().filter(line -> line.contains("Join inner on [(")).count(),
                plan);
    }
}
