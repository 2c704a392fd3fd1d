package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static dev.sinter.types.DataType.BIGINT;
import static dev.sinter.types.DataType.DOUBLE;
import static dev.sinter.types.DataType.STRING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.it.OnBothBackends;
import java.util.Arrays;
import java.util.List;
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
}
