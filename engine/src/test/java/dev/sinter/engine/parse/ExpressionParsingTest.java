package dev.sinter.engine.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.TreeText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionParsingTest {
    private static ExpressionNode.Literal literal(String sql) {
        return (ExpressionNode.Literal) Parser.parseExpression(sql);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '"', textBlock = """
            a - b - c * d DIV e ==> ((a - b) - ((c * d) div e))
            a | b ^ c & d << e + f || g ==> (a | (b ^ (c & (d << ((e + f) || g)))))
            a OR NOT b = c AND ! d ==> (a or (not((b = c)) and not(d)))
            a == b <> c !> d !< e ==> ((not(((a = b) = c)) <= d) >= e)
            - -1 - - a[0] * +~b ==> (negative(-1) - (negative(a[0]) * positive(`~`(b))))
            -1::string::array<array<int>>>=a ==> (CAST(CAST(-1 AS string) AS array<array<int>>) >= a)
            t.1st.`a``b`[0].c ==> (t.`1st`.`a``b`[0]).c
            (a).b ==> a.b
            a < b IS NOT TRUE ==> not(((a < b) <=> true))
            a IS DISTINCT FROM b AND a IS NOT DISTINCT FROM c ==> (not((a <=> b)) and (a <=> c))
            a IS NOT NULL OR b IS UNKNOWN ==> (isnotnull(a) or isunknown(b))
            a NOT BETWEEN 1 AND 2 AND b NOT IN (1, 2) ==> (not(between(a, 1, 2)) and not(in(b, 1, 2)))
            a LIKE 'x' ESCAPE '/' OR a REGEXP b ==> (like(a, 'x', '/') or rlike(a, b))
            a NOT ILIKE ANY ('x', b) ==> notlikeany(BUILTIN.lower(a), BUILTIN.lower('x'), BUILTIN.lower(b))
            (a, b AS c) = STRUCT(a x, t.*) ==> (struct(a, b AS c) = struct(a AS x, t.*))
            CASE a WHEN 1 THEN end ELSE NULL END ==> CASE a WHEN 1 THEN end ELSE NULL END
            f(x -> x + 1, (x, y) -> y, (x, y)) ==> f((x -> (x + 1)), ((x, y) -> y), struct(x, y))
            exists(values, v -> v) ==> exists(values, (v -> v))
            ? + :a + ? ==> ((?0 + :a) + ?1)
            explode(m) AS (k, v) ==> explode(m) AS (k, v)
            extract(YEAR FROM d) ==> BUILTIN.extract('YEAR', d)
            dateadd(day, 1, d) + datediff(day, d) ==> (BUILTIN.timestampadd('day', 1, d) + datediff(day, d))
            substring(s FROM 1 FOR 2) ==> BUILTIN.substring(s, 1, 2)
            position('a' IN s) + position('a', s, 2) ==> (BUILTIN.position('a', s) + position('a', s, 2))
            overlay(s PLACING 'x' FROM 1 FOR 2) ==> BUILTIN.overlay(s, 'x', 1, 2)
            f(trim('x' FROM s), trim(LEADING 'x' FROM s)) ==> f(BUILTIN.btrim(s, 'x'), BUILTIN.ltrim('x', s))
            f(trim(TRAILING FROM s), trim(both), trim(FROM s)) ==> f(BUILTIN.rtrim(s), trim(both), BUILTIN.trim(s))
            system.builtin.ABS(a) ==> BUILTIN.abs(a)
            negative(a) + `cast`(a) ==> (FUNCTION.negative(a) + cast(a))
            first(a IGNORE NULLS) OVER (w) ==> first(a) IGNORE NULLS OVER w
            count(DISTINCT a) FILTER (WHERE b) ==> count(DISTINCT a) FILTER (WHERE b)
            f(a) OVER (ORDER BY b ROWS 1 PRECEDING) ==> f(a) OVER (ORDER BY b ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
            a IN ((TABLE t), 1) ==> in(a, SCALAR(table(t)), 1)
            (a, b) IN ((TABLE t) UNION TABLE u) ==> IN(a, b; table(t).unionDistinct(table(u)))
            ((TABLE t) LIMIT 1) + ((TABLE t)) ==> (SCALAR(table(t).limit(1)) + SCALAR(table(t)))
            f(all, distinct, case, not, from, interval + 1) ==> f(all, distinct, case, not, from, (interval + 1))
            (values + 1) * (table) ==> ((values + 1) * table)
            1 /* a /* b */ c */ + /*+ hint */ 2 -- end ==> (1 + 2)
            timestamp_ntz '2020' ==> TIMESTAMP_NTZ '2020'
            x'abc' ==> X'0abc'
            """)
    void buildsTheTree(String sql, String tree) {
        assertEquals(tree, TreeText.of(Parser.parseExpression(sql)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -2147483648 | int | -2147483648
            2147483648 | bigint | 2147483648
            0000000000000000000001 | int | 1
            -9223372036854775808 | bigint | -9223372036854775808
            9223372036854775808 | decimal(19,0) | 9223372036854775808
            - 128y | tinyint | -128
            1S | smallint | 1
            1l | bigint | 1
            00012.30 | decimal(4,2) | 12.30
            .001 | decimal(3,3) | 0.001
            5. | decimal(1,0) | 5
            1e2BD | decimal(3,0) | 100
            1.e1 | double | 10.0
            -0D | double | -0.0
            1.5f | float | 1.5
            INTERVAL '1' YEAR '2' MONTH | interval year to month | P1Y2M
            INTERVAL -'-1-2' YEAR TO MONTH | interval year to month | P1Y2M
            INTERVAL - 1 DAY + 2 HOURS | interval day to hour | PT-22H
            INTERVAL 1 WEEK | interval day | PT168H
            INTERVAL '-0.0000019' SECOND | interval second | PT-0.000001S
            INTERVAL '-1 2:3:4.5' DAY TO SECOND | interval day to second | PT-26H-3M-4.5S
            INTERVAL '100:3' HOUR TO MINUTE | interval hour to minute | PT100H3M
            INTERVAL 'interval 1 Minute -  2 milliseconds' | interval minute to second | PT59.998S
            """)
    void typesLiteralsAsSparkDoes(String sql, String type, String value) {
        assertEquals(type, literal(sql).type().toString());
        assertEquals(value, String.valueOf(literal(sql).value()));
    }

    @Test
    void decodesStrings() {
        assertEquals("it's \"a\" \\n", literal("'it''s ' \"\"\"a\\\" \" r'\\n'").value());
        assertEquals(
                "\n\t\r\b\0\032\\%\\_q\\",
                literal("'\\n\\t\\r\\b\\0\\Z\\%\\_\\q\\\\'").value());
        assertEquals(
                "AA😀😀200u00e",
                literal("'\\101\\u0041\\U0001F600\\ud83d\\ude00\\200\\u00e'").value());
    }
}
