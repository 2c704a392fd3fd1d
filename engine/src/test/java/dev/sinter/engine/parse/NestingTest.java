package dev.sinter.engine.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.text.Nesting;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NestingTest {
    private static <T> T onStack(long kilobytes, Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "parser", kilobytes * 1024).start();
        return task.get();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT | ( | 1 | )
            SELECT | if(a, 1, 2 + 3 * | 1 | )
            SELECT | NOT ( | a | )
            SELECT | NOT | a | ''
            SELECT | - | a | ''
            SELECT | a OR b AND ( | a | )
            SELECT | CASE WHEN a THEN 1 ELSE | 1 | END
            SELECT | transform(a, x -> | x | )
            SELECT | struct( | 1 | AS a)
            SELECT | position( | a | IN b)
            SELECT | '' | a | [0]
            SELECT | '' | f() | .b
            SELECT | '' | a | ::int
            SELECT | (SELECT | 1 | )
            SELECT NULL:: | array< | int | >
            '' | ( | TABLE t | )
            '' | WITH q AS ( | TABLE t | ) TABLE q
            FROM | (SELECT a FROM | t | WHERE b ORDER BY c LIMIT 1) x
            FROM | ( | t | )
            FROM | '' | t | JOIN t
            FROM | '' | t | , t
            FROM | '' | t | LATERAL VIEW explode(a) v
            SELECT 1 GROUP BY | GROUPING SETS ( | a | )
            """)
    void everyKindOfNestingHasTheOneLimit(String start, String open, String core, String close) throws Exception {
        int levels = Nesting.LIMIT - 5;
        String deep = start + " " + (open + " ").repeat(levels) + core + (" " + close).repeat(levels);
        int measured =
                onStack(64 * 1024, () -> TreeDepth.check(((StatementNode.Query) Parser.parseStatement(deep)).plan()));
        assertTrue(measured <= Nesting.LIMIT);
        assertTrue(Nesting.mayExceed(deep, levels - 1));

        int tooMany = Nesting.LIMIT + 5;
        String tooDeep = start + " " + (open + " ").repeat(tooMany) + core + (" " + close).repeat(tooMany);
        SinterException error =
                onStack(64 * 1024, () -> assertThrows(SinterException.class, () -> Parser.parseStatement(tooDeep)));
        assertEquals("NESTING_TOO_DEEP", error.condition());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT 1 | + a * 2 - 3 | ''
            SELECT a | OR a = 1 AND NOT b | ''
            SELECT 1 | , f(a) AS b | ''
            SELECT a IN (1 | , 2 | )
            SELECT CASE | WHEN a THEN 1 | END
            SELECT 1 | UNION ALL SELECT 1 INTERSECT SELECT 2 | ''
            VALUES (1, 2) | , (1, 2) | ''
            """)
    void chainsAndListsNeedNoStack(String start, String link, String end) throws Exception {
        String sql = start + (" " + link).repeat(20_000) + " " + end;
        assertTrue(onStack(256, () -> TreeDepth.check(((StatementNode.Query) Parser.parseStatement(sql)).plan())) <= 2);
    }

    @Test
    void anEverydayStatementIsKnownToBeShallow() {
        assertFalse(Nesting.mayExceed("SELECT id + 1, upper(address.city), '((((((((((' FROM input WHERE a OR b", 5));
    }
}
