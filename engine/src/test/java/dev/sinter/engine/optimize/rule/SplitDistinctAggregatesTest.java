package dev.sinter.engine.optimize.rule;

import static dev.sinter.engine.optimize.Planning.assertQuiet;
import static dev.sinter.engine.optimize.Planning.assertRule;

import org.junit.jupiter.api.Test;

class SplitDistinctAggregatesTest {
    private final Rule rule = new SplitDistinctAggregates();

    @Test
    void oneListOfArgumentsNeedsNoCopies() {
        assertRule(rule, "SELECT a, count(DISTINCT b), sum(DISTINCT b) FROM l GROUP BY a", """
                Aggregate [count(distinct) AS count_distinct(b), sum(distinct) AS sum_distinct(b)] by [a]
                  Aggregate [] by [a, b AS distinct]
                    Scan l
                """);
    }

    @Test
    void otherAggregatesGetACopyOfTheirOwn() {
        assertRule(rule, "SELECT count(DISTINCT d), count(*) FROM l", """
                Compute [coalesce(count(1), count_of_no_rows()) AS count(1)]
                  Aggregate [count(distinct) AS count_distinct(d), first_where(count(1), isnull(distinct)) AS count(1)]
                    Aggregate [count_where(1, (copy = 1)) AS count(1)] by [case((copy = 0), d, NULL) AS distinct]
                      Generate explode(array(0, 1)) AS [copy]
                        Scan l
                """);
    }

    @Test
    void integersThatAreOnlyCountedGoInBuckets() {
        assertRule(rule, "SELECT a, count(DISTINCT b) FROM l GROUP BY a", """
                Aggregate [count_members(members) AS count_distinct(b)] by [a]
                  Aggregate [bucket_members_where(b, true) AS members] by [a, bucket(b) AS distinct]
                    Scan l
                """);
    }

    @Test
    void keepsWhatDependsOnOrderOrOnChance() {
        assertQuiet(
                rule,
                "SELECT collect_list(DISTINCT a), count(b) FROM l",
                "SELECT count(DISTINCT a) FROM l GROUP BY rand()",
                "SELECT (SELECT count(DISTINCT x) FROM explode(xs) AS e(x)) FROM l");
    }
}
