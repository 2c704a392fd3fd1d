package dev.sinter.it.expression;

import static dev.sinter.Functions.call;
import static dev.sinter.Functions.col;
import static dev.sinter.Functions.count;
import static dev.sinter.Functions.exists;
import static dev.sinter.Functions.explode;
import static dev.sinter.Functions.lambda;
import static dev.sinter.Functions.lit;
import static dev.sinter.Functions.not;
import static dev.sinter.Functions.parameter;
import static dev.sinter.Functions.scalar;
import static dev.sinter.Functions.struct;
import static dev.sinter.Functions.sum;
import static dev.sinter.Functions.when;
import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Expression;
import dev.sinter.JoinType;
import dev.sinter.Plan;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Window;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code toSql} gives SQL that parses back, whatever the names and the values. */
class PrintingTest {
    private static final List<String> ODD_PIECES = List.of(
            "'", "\"", "`", "\\", ".", " ", "--", "/*", "*/", ";", "$", "{", "${x}", "%", "_", "\n", "\0", "é", "😀",
            "1", "e", "u0041", "r", "x", "?", ":", "(", ")", ",", "*");

    private final Random random = new Random(14);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a - (b - c) * -(1) - -1 + -(-d)",
                "(a OR b) AND NOT (c < 1) AND d <> 2 AND (e IS NULL) = f",
                "a NOT IN (1, 2L, 3.50, 4BD) OR a NOT BETWEEN 1Y AND 2.0D OR s LIKE 'a\\\\\\\\%' ESCAPE '/' OR s NOT LIKE ALL ('a', 'b')",
                "transform(t.`order`, (x, i) -> x.qty[i].n) AS `my name`",
                "count(DISTINCT a) FILTER (WHERE b) / sum(a) OVER (PARTITION BY b ORDER BY c DESC ROWS BETWEEN 2 PRECEDING AND CURRENT ROW)",
                "(a, b) NOT IN (SELECT x, y FROM t LEFT JOIN u USING (id) WHERE x > ?) AND EXISTS (TABLE v ORDER BY ALL LIMIT :n)",
                "(WITH RECURSIVE r(n) MAX RECURSION LEVEL 9 AS (VALUES (1) UNION ALL SELECT n + 1 FROM r) SELECT m FROM r JOIN LATERAL (SELECT n AS m) AS l QUALIFY rank() OVER (ORDER BY m) = 1)",
                "EXISTS (SELECT * FROM t PIVOT (sum(v) AS s FOR (a, b) IN (struct(1, 2) AS c)) UNPIVOT (v FOR n IN (c AS d, e)))",
                "CASE a WHEN 1 THEN struct(b AS c, t.* EXCEPT (d)) END",
                "EXTRACT(YEAR FROM timestampadd(DAY, 1, DATE '2024-01-31')) + negative(a) + builtin.abs(a)",
                "array(INTERVAL '-1 02:03:04.5' DAY TO SECOND, INTERVAL '100:07' HOUR TO MINUTE, INTERVAL '1-2' YEAR TO MONTH, INTERVAL '3' DAY)",
            })
    void plainSqlIsPrintedAsItWasWritten(String sql) {
        assertEquals(sql, Expression.parse(sql).toSql());
    }

    @Test
    void everyWordOfTheParserMayBeAName() throws IOException {
        Set<String> words = new TreeSet<>();
        for (Path source : Fixtures.files(Fixtures.PROJECT.resolve("engine/src/main/java/dev/sinter/engine/parse"))) {
            Pattern.compile("\"([a-z_]+)\"")
                    .matcher(Files.readString(source))
                    .results()
                    .forEach(word -> words.add(word.group(1)));
        }
        assertTrue(words.containsAll(List.of("select", "unbounded", "tablesample")), words.toString());
        words.forEach(PrintingTest::assertMayBeAName);
    }

    @Test
    void anyTextMayBeAName() {
        for (int round = 0; round < 100; round++) {
            assertMayBeAName(oddText());
        }
    }

    /** Plans are equal only if their trees are. */
    private static void assertMayBeAName(String name) {
        Expression column = col(List.of(name));
        Plan table = Plan.table(name);
        Plan plan = table.as(name, name)
                .join(table, List.of(name), JoinType.LEFT)
                .join(Plan.tableFunction("f", column).as(name), column)
                .lateralView(call(name, column), name, name, name)
                .where(column.isin(column)
                        .and(column.like(column))
                        .and(not(column))
                        .and(column.plus(1).isin(table)))
                .groupBy(column, call(name, column))
                .having(column)
                .select(
                        column,
                        column.minus(1).as(name),
                        col(List.of(name, name)),
                        call(name, column, lambda(List.of(name), column), column),
                        call(name, column.isNull(), name).getField(name),
                        call(name, column)
                                .distinct()
                                .over(Window.partitionBy(column).orderBy(column).rangeBetween(column, column)),
                        call("trim", column.plus(1)),
                        when(column, column).otherwise(parameter(name)),
                        column.cast(StructType.of(StructField.of(name, DataType.INT))),
                        column)
                .orderBy(column)
                .limit(column)
                .with(name, table);
        assertEquals(plan, Plan.parse(plan.toSql()), plan.toSql());
        assertEquals(List.of(name), Expression.parse(column.toSql()).names());
        assertEquals(column, col(column.name()));
    }

    @OnBothBackends
    void anyLiteralKeepsItsValueAndItsType(String backend) {
        List<Object> values = new ArrayList<>(Arrays.asList(
                null,
                true,
                Byte.MIN_VALUE,
                Short.MIN_VALUE,
                Integer.MIN_VALUE,
                Long.MIN_VALUE,
                -0f,
                Float.NaN,
                Float.MAX_VALUE,
                Double.MIN_VALUE,
                Double.NEGATIVE_INFINITY,
                BigDecimal.ZERO,
                new BigDecimal("0.000"),
                "",
                "${spark.sql.ansi.enabled}",
                new byte[0],
                LocalDate.ofEpochDay(Integer.MIN_VALUE),
                LocalDate.ofEpochDay(Integer.MAX_VALUE),
                Period.ofMonths(Integer.MIN_VALUE),
                Duration.ZERO));
        for (long micros : new long[] {Long.MIN_VALUE, Long.MAX_VALUE}) {
            values.addAll(times(micros));
        }
        for (int round = 0; round < 12; round++) {
            long bits = random.nextLong() >> random.nextInt(Long.SIZE);
            values.addAll(times(bits));
            values.addAll(List.of(
                    bits,
                    (int) bits,
                    Double.longBitsToDouble(random.nextLong()),
                    Float.intBitsToFloat(random.nextInt()),
                    new BigDecimal(BigInteger.valueOf(bits), random.nextInt(50) - 12),
                    LocalDate.ofEpochDay(bits % Integer.MAX_VALUE),
                    Period.ofMonths((int) bits),
                    oddText(),
                    BigInteger.valueOf(bits).toByteArray()));
        }
        List<Expression> literals = values.stream().map(value -> lit(value)).toList();
        literals.forEach(literal -> assertSameTree(literal, Expression.parse(literal.toSql())));
        assertEquals("\uD800", Expression.parse(lit("\uD800").toSql()).value());

        Plan plan = Plan.oneRow()
                .select(IntStream.range(0, literals.size())
                        .mapToObj(i -> literals.get(i).as("c" + i))
                        .toList());
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .set("spark.sql.session.timeZone", "Asia/Kolkata")
                .build()) {
            assertEquals(
                    sinter.compile(plan).execute().toList(),
                    sinter.sql(plan.toSql()).execute().toList());
        }
    }

    private static List<Object> times(long micros) {
        Instant instant = Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
        return List.of(
                instant, LocalDateTime.ofInstant(instant, ZoneOffset.UTC), Duration.of(micros, ChronoUnit.MICROS));
    }

    @Test
    void anyTreeKeepsItsShape() {
        for (int round = 0; round < 1_000; round++) {
            Expression tree = tree(4);
            Expression again = Expression.parse(tree.toSql());
            assertSameTree(tree, again);
            assertEquals(tree, again);
            assertEquals(tree, tree.withChildren(tree.children()));
        }
    }

    private Expression tree(int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return pick(
                    col("a"),
                    col(List.of(oddText(), oddText())),
                    lit(1),
                    lit(-1),
                    lit(0.5),
                    lit(Double.NaN),
                    lit(oddText()),
                    lit(null),
                    lit(Duration.ofDays(1)),
                    parameter(random.nextInt(3)),
                    parameter(oddText()),
                    scalar(Plan.table("t")),
                    exists(Plan.table("t")),
                    count());
        }
        Expression a = tree(depth - 1);
        Expression b = tree(depth - 1);
        Expression c = tree(0);
        return pick(
                a.plus(b),
                a.minus(b),
                a.multiply(b),
                a.div(b),
                a.concat(b),
                a.bitwiseAnd(b),
                a.bitwiseOr(b),
                a.bitwiseXor(b),
                a.negate(),
                a.bitwiseNot(),
                a.equalTo(b),
                a.notEqual(b),
                a.eqNullSafe(b),
                a.lt(b),
                a.and(b),
                a.or(b),
                not(a),
                not(a.isin(b)),
                a.isNull(),
                a.between(b, c),
                a.isin(b, c),
                a.isin(Plan.table("t")),
                a.like(b),
                a.like(b, '\\'),
                a.rlike(b),
                a.getItem(b),
                a.getField(oddText()),
                a.tryCast(ArrayType.of(StructType.of())),
                when(a, b).otherwise(c),
                struct(a, b.as(oddText())),
                call("position", a, b),
                call("exists", a),
                call("f", a, lambda("x", x -> b)),
                sum(a).filter(b).over(Window.all().orderBy(c)));
    }

    private Expression pick(Expression... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String oddText() {
        return random.ints(random.nextInt(4), 0, ODD_PIECES.size())
                .mapToObj(ODD_PIECES::get)
                .collect(Collectors.joining());
    }

    /** Compares by inspection, since {@code equals} goes by the SQL that is under test. */
    private static void assertSameTree(Expression expected, Expression actual) {
        assertTrue(Objects.deepEquals(partsOf(expected), partsOf(actual)), () -> expected + " came back as " + actual);
        List<Expression> children = expected.children();
        assertEquals(children.size(), actual.children().size(), expected::toSql);
        for (int i = 0; i < children.size(); i++) {
            assertSameTree(children.get(i), actual.children().get(i));
        }
    }

    private static Object[] partsOf(Expression expression) {
        Object part = switch (expression.kind()) {
            case LITERAL -> new Object[] {expression.value(), expression.type()};
            case COLUMN, STAR, ALIAS, LAMBDA -> expression.names();
            case PARAMETER, OPERATOR, CALL, CALL_WITH_CLAUSES -> expression.name();
            case CAST, TRY_CAST -> expression.type();
            case SCALAR_SUBQUERY, IN_SUBQUERY, EXISTS -> expression.query();
            case SUBSCRIPT, CASE, SIMPLE_CASE -> null;
        };
        return new Object[] {expression.kind(), part};
    }

    @OnBothBackends
    void stepsInAnOrderThatSqlLacksGiveTheSameRows(String backend) {
        Plan left = Plan.range(4).as("l");
        Plan right = Plan.range(3).as("r");
        Plan pairs = left.join(right, col("l.id").geq(col("r.id")));
        Plan third = Plan.range(2).as("t");
        Expression key = col("l.id").equalTo(col("t.id"));
        Expression nested = struct(col("id").as("n"));
        List<Plan> plans = List.of(
                pairs.where(col("r.id").gt(0)).join(third, key, JoinType.FULL),
                third.join(pairs.where(col("r.id").gt(0)), key, JoinType.LEFT),
                pairs.where(col("l.id").gt(0))
                        .where(lit(6).div(col("l.id")).gt(2))
                        .select(col("r.id")),
                left.lateralViewOuter(explode(call("array_repeat", 7, col("id").cast("int"))), "v", "x")
                        .join(third, key.or(col("v.x").isNull())),
                left.where(col("id").gt(1))
                        .lateralView(explode(call("array", 1, 2)), "v")
                        .select(col("l.id"), col("v.col")),
                left.orderBy(col("id").desc())
                        .limit(3)
                        .offset(1)
                        .select(col("l.id"))
                        .where(col("l.id").gt(1))
                        .distinct(),
                left.orderBy(col("id"))
                        .orderBy(col("id").desc())
                        .limit(1)
                        .unionAll(right.except(third).intersect(left)),
                left.groupBy().agg(lit(1).as("one")),
                left.where(lit(false)).groupBy().agg(count()),
                Plan.range(400)
                        .groupBy(
                                call("rand", 1).lt(0.5).as("heads"),
                                call("rand", 2).lt(0.5).as("tails"))
                        .select(count())
                        .select(count()),
                Plan.range(400)
                        .rollup(call("rand").lt(0.5).as("heads"))
                        .agg(count())
                        .select(col("heads")),
                pairs.groupBy(col("l.id"))
                        .pivot(col("r.id").mod(2), List.of(0, lit(1).as("odd")))
                        .agg(sum(col("r.id")), count()),
                left.groupBy(col("id"))
                        .pivot(struct(col("id"), lit("x")), List.of(struct(lit(1), lit("x"))))
                        .agg(sum(col("id")))
                        .where(col("l.id").gt(0)),
                left.groupBy().pivot(col("id"), List.of(1, 2)).agg(count()).crossJoin(third),
                pairs.unpivot(
                        List.of(col("l.id")), List.of(col("l.id"), col("r.id").as("right")), "name", "value"),
                left.unpivot(
                        List.of(col("id")), List.of(col("id").plus(1), col("id").negate()), "name", "value"),
                pairs.unpivot(List.of(col("r.id")), "name", "value"),
                pairs.unpivot(List.of(col("r.id").as("kept")), "name", "value"),
                pairs.unpivot(List.of(), "name", "value"),
                left.lateralJoin(Plan.tableFunction("explode", call("array", col("id"), 9))),
                Plan.oneRow().crossJoin(third),
                Plan.values(List.of(List.of(struct(lit(1), lit(2)))))
                        .crossJoin(Plan.values(List.of(List.of(3))).as("v", "x")),
                left.select(nested.as("l"), col("id").as("n"))
                        .as("l")
                        .select(
                                col("l").getField("n").cast("int"),
                                col("n").as("m").cast("int")),
                left.select(
                        call("arrays_zip", call("array", 1).as("x")).as("z"),
                        call("struct", col("id").as("y")).as("s")),
                Plan.table("w").with("w", third).with("unused", left).limit(1));
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            for (Plan plan : plans) {
                List<Row> rows = sorted(sinter.compile(plan).execute().toList().stream());
                assertFalse(rows.isEmpty(), plan.toSql());
                assertEquals(rows, sorted(sinter.sql(plan.toSql()).execute().toList().stream()), plan.toSql());
                assertEquals(scalar(plan), Expression.parse(scalar(plan).toSql()));
            }
        }
    }

    private static List<Row> sorted(Stream<Row> rows) {
        return rows.sorted(Comparator.comparing(Row::toString)).toList();
    }

    @OnBothBackends
    void parametersKeepTheirNumbers(String backend) {
        Expression difference = parameter(1).minus(parameter(0)).minus(parameter(0));
        assertEquals("?2 - ? - ?1", difference.toSql());
        assertRefused("PARSE_SYNTAX_ERROR", "from 1", () -> Expression.parse("?0"));
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals(
                    List.of(8), firstColumn(sinter.withParameters(List.of(1, 10)), "SELECT " + difference.toSql()));
        }
    }

    @Test
    void longAndDeepTreesNeedNoStack() {
        String chain = "a + 1 > 0 AND ".repeat(5_000) + "a" + " - a".repeat(5_000);
        String deep = "abs(".repeat(3_900) + "a" + ")".repeat(3_900);
        for (String sql : List.of(chain, deep)) {
            Expression renamed =
                    Expression.parse(sql).rewrite(part -> part.kind() == Expression.Kind.COLUMN ? col("z") : part);
            assertEquals(sql.replaceAll("\\ba\\b", "z"), renamed.toSql());
        }
        Expression doubled = Stream.iterate(col("a"), value -> value.plus(value))
                .skip(60)
                .findFirst()
                .orElseThrow();
        assertRefused("STATEMENT_TOO_LARGE", "", doubled::toSql);
    }
}
