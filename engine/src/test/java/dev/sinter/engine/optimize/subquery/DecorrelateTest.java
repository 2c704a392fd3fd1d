package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.optimize.Planning;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.With;
import dev.sinter.spi.format.Need;
import org.junit.jupiter.api.Test;

class DecorrelateTest {
    private final Planning planning = new Planning();

    private LogicalPlan pass(With plan) {
        return Decorrelate.apply(plan, planning.folder, subquery -> column -> Need.ALL);
    }

    @Test
    void liftsConjunctsIntoAJoin() {
        planning.assertRewrites(
                "SELECT a FROM l WHERE NOT EXISTS (SELECT 1 FROM r WHERE k = a AND f > 0 AND v < b)", this::pass, """
                Join anti on [(k = a), (v < b)]
                  Scan l
                  Filter [(f > 0.0)]
                    Scan r
                """);
    }

    @Test
    void groupsByAnEquatedColumnAndCountsNoRowsAsZero() {
        planning.assertRewrites("SELECT (SELECT count(*) FROM r WHERE k = a) FROM l", this::pass, """
                Compute [coalesce(count(1), 0) AS count(1)]
                  Join left on [(a = a)]
                    Scan l
                    Aggregate [count(1)] by [k AS a]
                      Filter [not(isnull(k))]
                        Scan r
                """);
    }

    @Test
    void joinsTheDomainWhereNothingEqualsAParameter() {
        planning.assertRewrites(
                "SELECT m, z FROM t, LATERAL (SELECT k AS z FROM r WHERE v < n ORDER BY k LIMIT 2)", this::pass, """
                With [outer rows]
                  Project [m, k AS z]
                    Join inner on [(n = n)]
                      Read outer rows
                      Filter [(row_number <= 2)]
                        Window [row_number() AS row_number] by [n] in order [k]
                          Filter [(v < n)]
                            Join inner on []
                              Scan r
                              Aggregate [] by [n]
                                Read outer rows
                  Project [m, n]
                    Scan t
                """);
    }

    @Test
    void joinsItTooWhereOtherValuesCouldFail() {
        planning.assertRewrites("SELECT (SELECT max(9 DIV v) FROM r WHERE k = m) FROM t", this::pass, """
                With [outer rows]
                  Project [max(div(9, cast(v))) AS subquery()]
                    Join left on [(m = m)]
                      Read outer rows
                      Aggregate [max(div(9, cast(v)))] by [m]
                        Filter [(k = m)]
                          Join inner on []
                            Scan r
                            Aggregate [] by [m]
                              Read outer rows
                  Project [m, n]
                    Scan t
                """);
    }

    @Test
    void leavesALoopOverTheRowsOwnArray() {
        planning.assertUnchanged("SELECT (SELECT sum(col) FROM explode(xs) WHERE col > a) FROM l", this::pass);
    }
}
