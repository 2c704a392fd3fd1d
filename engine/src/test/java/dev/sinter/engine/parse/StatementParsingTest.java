package dev.sinter.engine.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.SettingStatement;
import dev.sinter.engine.statement.ShowStatement;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.syntax.TreeText;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementParsingTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '"', textBlock = """
            SELECT 1 from, 2 limit, 3 and, 4 order FROM t where;; ==> table(t).as(where).select(1 AS from, 2 AS limit, 3 AS and, 4 AS order)
            SELECT from FROM values WHERE select ==> table(values).where(select).select(from)
            SELECT DISTINCT from, all FROM t ==> table(t).selectDistinct(from, all)
            FROM t SELECT a WHERE b ==> table(t).where(b).select(a)
            SELECT * EXCEPT (a.b) FROM orc.`/x` ==> table(orc.`/x`).select(* EXCEPT (a.b))
            VALUES (1, 2), 3 AS t(a, b) ==> values((1, 2), (3)).as(t(a, b))
            FROM a, b JOIN c USING (x) ==> table(a).join(INNER table(b)).join(INNER table(c) USING (x))
            FROM a LEFT ANTI JOIN (b NATURAL FULL OUTER JOIN c) ON x ==> table(a).join(ANTI table(b).join(NATURAL FULL table(c)) ON x)
            FROM a, LATERAL explode(x) e ==> table(a).join(INNER LATERAL function(explode(x)).as(e))
            FROM ((TABLE a)) x, ((TABLE b) MINUS TABLE c) ==> table(a).as(x).join(INNER table(b).exceptDistinct(table(c)).as())
            FROM t LATERAL VIEW OUTER f(a) v x, y LATERAL VIEW g() AS z ==> table(t).lateralViewOuter(f(a), v(x, y)).lateralView(g(), (z))
            TABLE a UNION ALL TABLE b INTERSECT TABLE c ==> table(a).unionAll(table(b).intersectDistinct(table(c)))
            TABLE t ORDER BY ALL DESC LIMIT ALL OFFSET 1 ==> table(t).orderByAll(`ALL` DESC).limit(ALL OFFSET 1)
            SELECT a FROM t GROUP BY all HAVING b ==> table(t).select(a; GROUP BY ALL; HAVING b)
            SELECT a FROM t GROUP BY all, ROLLUP (b, (c, d)) ==> table(t).select(a; GROUP BY all, ROLLUP((b), (c, d)))
            SELECT a FROM t GROUP BY a, b WITH CUBE ==> table(t).select(a; GROUP BY CUBE((a), (b)))
            SELECT a FROM t GROUP BY a, b GROUPING SETS (b, ()) ==> table(t).select(a; GROUP BY SETS((b), ()) OF (a, b))
            SELECT a FROM t GROUP BY GROUPING SETS (CUBE (a, b), ROLLUP (c)) ==> table(t).select(a; GROUP BY SETS((a, b), (a), (b), (), (c), ()))
            SELECT a FROM t ORDER BY b WINDOW v AS W, w AS (PARTITION BY c) ==> table(t).select(a; WINDOW v AS (PARTITION BY c), w AS (PARTITION BY c)).orderBy(b)
            WITH q(a) AS (TABLE t), r (TABLE q) TABLE r ==> table(r).with(q(a) AS table(t), r AS table(q))
            """)
    void buildsTheTree(String sql, String tree) {
        assertEquals(tree, TreeText.of(((StatementNode.Query) Parser.parseStatement(sql)).plan()));
    }

    /** A caret marks where the error lies. */
    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '"', textBlock = """
            ^ -- nothing ==> PARSE_EMPTY_STATEMENT
            ^SELEC 1 ==> PARSE_SYNTAX_ERROR
            SELECT (a + 1 ^FROM t ==> PARSE_SYNTAX_ERROR
            SELECT a FROM t WHERE b =^ ==> PARSE_SYNTAX_ERROR
            SELECT 1; ^SELECT 2 ==> PARSE_SYNTAX_ERROR
            SELECT a IN (1) ^= b ==> PARSE_SYNTAX_ERROR
            SELECT ^'open ==> PARSE_SYNTAX_ERROR
            SELECT ^`open ==> PARSE_SYNTAX_ERROR
            SELECT a ^# b ==> PARSE_SYNTAX_ERROR
            SELECT '^\\U00110000' ==> PARSE_SYNTAX_ERROR
            SELECT 1 ^/* /* */ ==> UNCLOSED_BRACKETED_COMMENT
            SELECT ^é ==> INVALID_IDENTIFIER
            SELECT 1 FROM my^-table ==> INVALID_IDENTIFIER
            SELECT a, ^FROM t ==> TRAILING_COMMA_IN_SELECT
            SELECT ^128Y ==> INVALID_NUMERIC_LITERAL_RANGE
            SELECT ^-1e400 ==> INVALID_NUMERIC_LITERAL_RANGE
            SELECT ^1e-39BD ==> DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION
            SELECT ^X'GG' ==> INVALID_TYPED_LITERAL
            SELECT ^TIME '12:00' ==> UNSUPPORTED_TYPED_LITERAL
            SELECT ^INTERVAL '1-2' ==> INVALID_TYPED_LITERAL
            SELECT ^INTERVAL 1.5 DAY ==> INVALID_INTERVAL_FORMAT
            SELECT ^INTERVAL 1 MONTH 1 DAY ==> INVALID_INTERVAL_FORMAT
            SELECT ^INTERVAL '1 24' DAY TO HOUR ==> INVALID_INTERVAL_FORMAT
            SELECT ^INTERVAL '1 2:3' DAY TO SECOND ==> INVALID_INTERVAL_FORMAT
            SELECT ^INTERVAL 999999999 YEARS ==> INVALID_INTERVAL_FORMAT
            SELECT ^INTERVAL 999999999 DAYS ==> INTERVAL_ARITHMETIC_OVERFLOW
            SELECT a IN (^) ==> INVALID_SQL_SYNTAX
            SELECT a LIKE b ESCAPE ^'ab' ==> INVALID_ESC
            SELECT a IS ^! NULL ==> SYNTAX_DISCONTINUED
            SELECT timestampadd(^'day', 1, d) ==> INVALID_PARAMETER_VALUE
            SELECT 1 WINDOW w AS (), ^W AS () ==> INVALID_SQL_SYNTAX
            WITH q AS (TABLE t), ^Q AS (TABLE t) TABLE q ==> DUPLICATED_CTE_NAMES
            FROM a ^NATURAL CROSS JOIN b ==> INCOMPATIBLE_JOIN_TYPES
            FROM a ^RIGHT JOIN LATERAL f(x) ==> INVALID_LATERAL_JOIN_TYPE
            ^SET a b ==> INVALID_SET_SYNTAX
            ^DELETE FROM t ==> UNSUPPORTED_FEATURE
            WITH RECURSIVE q MAX RECURSION LEVEL ^x AS (TABLE q) TABLE q ==> PARSE_SYNTAX_ERROR
            FROM t LATERAL VIEW f(a) v ^PIVOT (sum(a) FOR b IN (1)) ==> NOT_ALLOWED_IN_FROM
            FROM t UNPIVOT (v FOR k IN (a ^+ 1)) ==> PARSE_SYNTAX_ERROR
            """)
    void namesAndPlacesErrors(String marked, String condition) {
        SinterException error =
                assertThrows(SinterException.class, () -> Parser.parseStatement(marked.replace("^", "")));
        assertEquals(condition, error.condition());
        assertEquals(marked.indexOf('^'), error.position().orElseThrow());
    }

    @Test
    void readsSettings() {
        assertEquals(new SettingStatement.Set(null, null), Parser.parseStatement("SET"));
        assertEquals(new SettingStatement.Set("a.B", null), Parser.parseStatement("set a.B;"));
        assertEquals(new SettingStatement.Set("a", "it's = b"), Parser.parseStatement("SET a = it's = b -- why"));
        assertEquals(new SettingStatement.Set("a", ";"), Parser.parseStatement("SET `a`=`;`"));
        String zone = "spark.sql.session.timeZone";
        assertEquals(new SettingStatement.Set(zone, "Asia/Tokyo"), Parser.parseStatement("SET TIME ZONE 'Asia/Tokyo'"));
        assertEquals(
                new SettingStatement.Set(zone, "-05:30"),
                Parser.parseStatement("SET TIME ZONE INTERVAL '-5:30' HOUR TO MINUTE"));
    }

    @Test
    void readsStatementsAboutOtherThings() {
        assertEquals(new ShowStatement.Functions(true, true, "a*"), Parser.parseStatement("SHOW FUNCTIONS LIKE 'a*'"));
        assertEquals(new ShowStatement.Functions(false, true, null), Parser.parseStatement("SHOW USER FUNCTIONS"));
        assertEquals(new ShowStatement.Function("abs"), Parser.parseStatement("DESC FUNCTION EXTENDED ABS"));
        assertEquals(new ShowStatement.Function("<="), Parser.parseStatement("DESC FUNCTION <="));
        for (String sql : new String[] {"DESC query", "DESCRIBE TABLE EXTENDED query"}) {
            assertEquals(List.of("query"), ((ShowStatement.Table) Parser.parseStatement(sql)).name());
        }
        StatementNode.Explain explain = (StatementNode.Explain) Parser.parseStatement("EXPLAIN codegen SELECT 1");
        assertEquals(StatementNode.ExplainMode.CODEGEN, explain.mode());
    }

    @Test
    void anyRunOfTokensParsesOrGetsAPlacedError() {
        String[] words =
                ("select from where ( ( ) ) , , . * - a b 1 1.5 'x' '1-2' ` ' as with values table union join on in"
                                + " not is null case when then end interval day year to cast array < > -> :: [ ] over window"
                                + " group order by rollup grouping sets lateral view trim exists struct like any all ? : ; limit")
                        .split(" ", -1);
        Random random = new Random(1);
        for (int run = 0; run < 20_000; run++) {
            StringBuilder sql = new StringBuilder(run % 2 == 0 ? "select" : "from");
            random.ints(1 + random.nextInt(7), 0, words.length)
                    .forEach(i -> sql.append(' ').append(words[i]));
            try {
                Parser.parseStatement(sql.toString());
            } catch (SinterException e) {
                assertTrue(e.position().orElseThrow() <= sql.length(), sql::toString);
            }
        }
    }
}
