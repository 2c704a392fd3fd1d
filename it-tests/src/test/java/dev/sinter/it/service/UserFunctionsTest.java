package dev.sinter.it.service;

import static dev.sinter.Functions.col;
import static dev.sinter.Functions.not;
import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static dev.sinter.types.DataType.BIGINT;
import static dev.sinter.types.DataType.DOUBLE;
import static dev.sinter.types.DataType.STRING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.sinter.Plan;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

public class UserFunctionsTest {
    public record Pair(String word, int length) {}

    public static List<Pair> pairs(List<String> words, boolean loud, byte extra) {
        return words.stream()
                .map(word -> new Pair(loud ? word + "!" : word, word.length() + extra))
                .toList();
    }

    public static float half(short value) {
        return value / 2f;
    }

    private static UserFunction method(String name) {
        return UserFunction.ofMethod(
                name,
                Arrays.stream(UserFunctionsTest.class.getMethods())
                        .filter(method -> method.getName().equals(name))
                        .findAny()
                        .orElseThrow());
    }

    private static UserFunction counting(String name, AtomicInteger calls) {
        return UserFunction.ofLambda(name, List.of(BIGINT), BIGINT, (LongUnaryOperator) value -> {
            calls.incrementAndGet();
            return 60 / value;
        });
    }

    @OnBothBackends
    void methodsAndLambdasTakeTheirJavaTypes(String backend) {
        Function<String, String> describe = text -> text == null ? "nothing" : text.isEmpty() ? null : text;
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .function(method("pairs"))
                .function(method("half"))
                .function(UserFunction.ofLambda(
                        "Gap", List.of(DOUBLE, DOUBLE), DOUBLE, (DoubleBinaryOperator) (a, b) -> a - b))
                .function(UserFunction.ofLambda("upper", List.of(STRING), STRING, describe))
                .build()) {
            assertEquals(
                    List.of("a!0", "bc!1"),
                    firstColumn(sinter, "SELECT word || length FROM inline(pairs(array('a', 'bc'), true, -1Y))"));
            assertEquals(List.of(-1.5f), firstColumn(sinter, "SELECT half(-3S)"));
            assertEquals(
                    Arrays.asList(null, -1.0), firstColumn(sinter, "SELECT GAP(nullif(id, 0), '2') FROM range(2)"));
            assertEquals(
                    Arrays.asList("a", null, "nothing"),
                    firstColumn(sinter, "SELECT upper(col) FROM explode(array('a', '', NULL))"));
            assertEquals(List.of("gap", "half", "pairs", "upper"), firstColumn(sinter, "SHOW USER FUNCTIONS"));
            assertRefused("WRONG_NUM_ARGS", "half", () -> sinter.sql("SELECT half()"));
        }
    }

    @OnBothBackends
    void equalCallsAreMadeOnceAndNeverAheadOfTheirGuard(String backend) {
        AtomicInteger pure = new AtomicInteger();
        AtomicInteger impure = new AtomicInteger();
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .function(counting("f", pure))
                .function(counting("g", impure).nondeterministic())
                .build()) {
            firstColumn(
                    sinter,
                    "SELECT if(id > 1, f(id), 0), if(id > 0, f(id) + f(id), 0), transform(array(1, 2), x -> if(id > 0, x * f(id), 0)) FROM range(4)");
            assertEquals(3, pure.get());
            firstColumn(
                    sinter,
                    "SELECT g(id) + g(id), g(id) BETWEEN 1 AND 99, x + x FROM (SELECT id, g(id) AS x FROM range(1, 2))");
            assertEquals(4, impure.get());
        }
    }

    @OnBothBackends
    void failuresNameTheFunction(String backend) {
        Supplier<Object> wrong = () -> "text";
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .function(counting("share", new AtomicInteger()))
                .function(UserFunction.ofLambda("wrong", List.of(), BIGINT, wrong))
                .build()) {
            SinterException error = assertRefused(
                    "FAILED_EXECUTE_UDF", "share", () -> firstColumn(sinter, "SELECT share(id) FROM range(1)"));
            assertInstanceOf(ArithmeticException.class, error.getCause());
            assertRefused("FAILED_EXECUTE_UDF", "java.lang.String", () -> firstColumn(sinter, "SELECT wrong()"));
            assertRefused(
                    "INVALID_USER_FUNCTION",
                    "string",
                    () -> UserFunction.ofLambda("f", List.of(STRING), BIGINT, (LongUnaryOperator) x -> x));
        }
        try (Sinter other = Sinter.builder().backend(backend).build()) {
            assertRefused("UNRESOLVED_ROUTINE", "share", () -> other.sql("SELECT share(1)"));
        }
    }

    public record Box(int minWidth, int height) {}

    public enum Level {
        LOW,
        HIGH
    }

    public static String show(Box box) {
        return String.valueOf(box);
    }

    public static String shelves(List<Box> boxes, Map<String, Box[]> named) {
        return boxes + " " + named.get("a")[0];
    }

    public static int high(List<Level> list, Set<? extends Level> set, Map<Level, List<Level>> map) {
        return Collections.frequency(list, Level.HIGH)
                + Collections.frequency(set, Level.HIGH)
                + Collections.frequency(map.getOrDefault(Level.LOW, List.of()), Level.HIGH);
    }

    @OnBothBackends
    void aStructFillsARecordByName(String backend) {
        StructType box = StructType.ofRecord(Box.class);
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .function(method("show"))
                .function(method("shelves"))
                .function(UserFunction.ofLambda("as_row", List.of(box), STRING, (Function<Row, String>) Row::toString))
                .function(UserFunction.ofLambda("partial", List.of(), box, (Supplier<Pair>) () -> new Pair("a", 1)))
                .build()) {
            String expected = new Box(1, 2).toString();
            String swapped = "named_struct('height', 2, 'more', 3, 'min_width', 1Y)";
            assertEquals(
                    List.of(expected, "null"),
                    firstColumn(sinter, "SELECT show(if(id = 0, " + swapped + ", NULL)) FROM range(2)"));
            assertEquals(List.of(expected), firstColumn(sinter, "SELECT show((1, 2))"));
            assertEquals(
                    List.of("[" + expected + ", null] " + expected),
                    firstColumn(
                            sinter,
                            "SELECT shelves(array(s, NULL), map('a', array(s))) FROM (SELECT " + swapped + " AS s)"));
            assertRefused(
                    "FIELD_NOT_FOUND", "minWidth", () -> sinter.sql("SELECT show(struct(1 AS depth, 2 AS height))"));
            assertEquals(
                    List.of("{minWidth=1, height=2}", "{minWidth=1, height=2}"),
                    firstColumn(
                            sinter, "SELECT explode(array(as_row(" + swapped + "), as_row(struct(1 AS a, 2 AS b))))"));
            assertRefused("FAILED_EXECUTE_UDF", "minWidth", () -> firstColumn(sinter, "SELECT partial()"));
        }
    }

    @OnBothBackends
    void enumsArriveAsEnumsInCollections(String backend) {
        try (Sinter sinter =
                Sinter.builder().backend(backend).function(method("high")).build()) {
            assertEquals(
                    List.of(4),
                    firstColumn(
                            sinter,
                            "SELECT high(array('HIGH', 'LOW', 'HIGH'), array('HIGH'), map('LOW', array('HIGH')))"));
            assertRefused(
                    "FAILED_EXECUTE_UDF",
                    "'MIDDLE'",
                    () -> firstColumn(sinter, "SELECT high(array('MIDDLE'), array(), map())"));
        }
    }

    @OnBothBackends
    void aFunctionNeverTakesOverAnOperator(String backend) {
        Sinter.Builder builder = Sinter.builder().backend(backend);
        List<String> names = List.of(
                "not",
                "negative",
                "positive",
                "~",
                "isnull",
                "isnotnull",
                "isunknown",
                "in",
                "between",
                "like",
                "ilike",
                "rlike",
                "likeany",
                "lower",
                "struct",
                "extract",
                "btrim",
                "position",
                "substring",
                "overlay",
                "timestampadd",
                "current_date",
                "abs");
        names.forEach(name -> builder.function(
                UserFunction.ofLambda(name, List.of(STRING), STRING, (Function<String, String>) text -> "own")));
        try (Sinter sinter = builder.build()) {
            String conditions = """
        NOT id = 0, id <> 0, -id = -1, +id = 1, ~id = -2, NULL IS NULL, id IS NOT NULL, NULL IS UNKNOWN, id IN (1),
        id BETWEEN 1 AND 2, 'a' LIKE 'a', 'a' ILIKE 'A', 'a' RLIKE 'a', 'a' ILIKE ANY ('A'), (id, 2) = (1L, 2),
        EXTRACT(DAY FROM DATE '2020-01-02') = 2, TRIM('x' FROM 'xa') = 'a', POSITION('b' IN 'ab') = 2,
        SUBSTRING('ab' FROM 2) = 'b', OVERLAY('a' PLACING 'b' FROM 1) = 'b', builtin.abs(-1) = 1,
        DATEADD(DAY, 1, TIMESTAMP '2020-01-01') = TIMESTAMP '2020-01-02', current_date > DATE '2020-01-01'""";
            assertEquals(
                    Collections.nCopies(23, true),
                    firstColumn(sinter, "SELECT explode(array(" + conditions + ")) FROM range(1, 2)"));
            Plan fluent = Plan.range(1, 2, 1)
                    .select(not(col("id").negate().isin(1).or(col("id").isNull())));
            assertEquals(
                    List.of(true), firstColumn(sinter.compile(fluent).execute().toList()));
            for (String name : names) {
                assertEquals(List.of("own"), firstColumn(sinter, "SELECT `" + name + "`('a')"));
            }
            assertEquals(List.of("own"), firstColumn(sinter, "SELECT negative(1)"));
        }
        try (Sinter guarded = builder.allowFunctions(List.of()).build()) {
            assertEquals(List.of("own"), firstColumn(guarded, "SELECT abs(1)"));
            assertRefused("FUNCTION_NOT_ALLOWED", "abs", () -> guarded.sql("SELECT builtin.abs(1)"));
            assertRefused("FUNCTION_NOT_ALLOWED", "rlike", () -> guarded.sql("SELECT 'a' RLIKE 'a'"));
        }
    }
}
