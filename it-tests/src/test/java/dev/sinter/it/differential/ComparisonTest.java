package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.it.Outcome;
import dev.sinter.it.differential.Difference.Kind;
import dev.sinter.it.differential.Sql.Role;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plants differences, to see that the differential tests find them, and waive only what is listed. */
class ComparisonTest {
    private static final Sql QUOTIENT = call("(", column("a", "int"), " / ", column("b", "int"), ")");
    private static final Sql STATEMENT = select(call("abs(", QUOTIENT, ")"), " FROM input WHERE a > 0");

    @ParameterizedTest
    @CsvSource({
        "1,                 2,                   VALUES",
        "1,                 DIVIDE_BY_ZERO,      EXTRA_ERROR",
        "DIVIDE_BY_ZERO,    1,                   MISSING_ERROR",
        "DIVIDE_BY_ZERO,    ARITHMETIC_OVERFLOW, OTHER_ERROR",
        "1,                 UNSUPPORTED_FEATURE, REFUSAL",
        "DATATYPE_MISMATCH, 1,                   REFUSAL",
        "DATATYPE_MISMATCH, UNRESOLVED_COLUMN,   REFUSAL",
        "UNCLASSIFIED,      1,                   MISSING_ERROR",
        "UNCLASSIFIED,      DIVIDE_BY_ZERO,      OTHER_ERROR",
        "UNCLASSIFIED,      INTERNAL_ERROR,      INTERNAL_ERROR",
        "INTERNAL_ERROR,    INTERNAL_ERROR,      INTERNAL_ERROR"
    })
    void findsEachKindOfDifference(String spark, String sinter, Kind kind) {
        assertEquals(List.of(kind), unlisted(STATEMENT, giving(sql -> spark), giving(sql -> sinter)));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "DIVIDE_BY_ZERO, DIVIDE_BY_ZERO", "UNCLASSIFIED, DATETIME_OVERFLOW", "INTERNAL_ERROR, 1"})
    void passesWhatAgreesOrCannotBeCompared(String spark, String sinter) {
        assertEquals(List.of(), unlisted(STATEMENT, giving(sql -> spark), giving(sql -> sinter)));
    }

    @Test
    void waivesAnErrorOfSparksOnlyIfTheValueIsNotUsed() {
        Subject unused = giving(sql -> sql.contains("_on_error") ? "null" : "DIVIDE_BY_ZERO");
        Subject used =
                giving(sql -> sql.contains("null_on") ? "null" : sql.contains("zero_on") ? "0" : "DIVIDE_BY_ZERO");
        assertEquals(List.of(), unlisted(STATEMENT, unused, giving(sql -> "null")));
        assertEquals(List.of(Kind.VALUES), unlisted(STATEMENT, giving(sql -> "null"), giving(sql -> "0")));
        assertEquals(List.of(Kind.MISSING_ERROR), unlisted(STATEMENT, unused, giving(sql -> "7")));
        assertEquals(List.of(Kind.MISSING_ERROR), unlisted(STATEMENT, used, giving(sql -> "null")));
    }

    @Test
    void waivesAnotherErrorOnlyIfSparkHasItToo() {
        Subject spark = giving(sql -> sql.contains("abs(null_on_error(") ? "ARITHMETIC_OVERFLOW" : "DIVIDE_BY_ZERO");
        assertEquals(List.of(), unlisted(STATEMENT, spark, giving(sql -> "ARITHMETIC_OVERFLOW")));
        assertEquals(List.of(Kind.OTHER_ERROR), unlisted(STATEMENT, spark, giving(sql -> "CAST_OVERFLOW")));
    }

    @Test
    void waivesNoOtherOrderOfTheErrorsOfTwoItems() {
        Sql first = Sql.optional(", ", Sql.of(Role.ITEM, call("int(", column("s", "string"), ")")));
        Sql second = Sql.optional(", ", Sql.of(Role.ITEM, call("abs(", column("a", "int"), ")")));
        Sql statement = Sql.of(Role.QUERY, "SELECT id", first, second, " FROM input");
        Subject spark = giving(sql -> sql.contains(", int(") ? "CAST_INVALID_INPUT" : "ARITHMETIC_OVERFLOW");
        Subject sinter = giving(sql -> sql.contains(", abs(") ? "ARITHMETIC_OVERFLOW" : "CAST_INVALID_INPUT");
        assertEquals(List.of(Kind.OTHER_ERROR), unlisted(statement, spark, sinter));
    }

    @Test
    void waivesAnErrorOfSintersOnlyIfSparkHasItWithoutTheRulesThatSkipValues() {
        Subject rows = giving(sql -> "1");
        Subject raising = giving(sql -> "DIVIDE_BY_ZERO");
        assertEquals(List.of(), unlisted(STATEMENT, rows, raising, raising));
        for (String other : List.of("1", "CAST_OVERFLOW", "_LEGACY_ERROR_TEMP")) {
            assertEquals(List.of(Kind.EXTRA_ERROR), unlisted(STATEMENT, rows, giving(sql -> other), raising));
        }
    }

    @Test
    void waivesAnErrorUnderExceptOnlyIfOneSideHasIt() {
        Sql except = Sql.of(Role.QUERY, STATEMENT, " EXCEPT ", select(column("a", "int"), " FROM input"));
        Subject spark = giving(sql -> sql.contains("EXCEPT") || !sql.contains("/") ? "1" : "DIVIDE_BY_ZERO");
        assertEquals(List.of(), unlisted(except, spark, giving(sql -> "DIVIDE_BY_ZERO")));
        assertEquals(List.of(Kind.EXTRA_ERROR), unlisted(except, spark, giving(sql -> "CAST_OVERFLOW")));
    }

    @Test
    void waivesAZerosSignOnlyIfSparkDropsItWhenItGroupsByTheConstant() {
        Subject signed = giving(sql -> "-0.0");
        Subject unsigned = giving(sql -> "0.0");
        assertEquals(List.of(), unlisted(STATEMENT, signed, unsigned, unsigned));
        assertEquals(List.of(Kind.VALUES), unlisted(STATEMENT, signed, signed, unsigned));
    }

    @ParameterizedTest
    @CsvSource({"null, 0", "ARITHMETIC_OVERFLOW, 0", "8, 1"})
    void waivesASumOf38DigitsOnlyIfSparkOverflows(String answer, int unlisted) {
        Sql sum = select(call("sum(", column("d", "decimal(38,0)"), ")"), " FROM input");
        Subject spark = giving(sql -> sql.contains("if(") ? "1" : answer);
        Subject sinter = giving(sql -> sql.contains("if(") ? "1" : "7");
        assertEquals(unlisted, unlisted(sum, spark, sinter).size());
    }

    @Test
    void waivesARangeOnlyWhereItsBoundIsBeyondTheKeysType() {
        Subject sinter = sinter(sql -> sql);
        Subject withoutTheLast = sinter(sql -> sql.replace("count(*)", "count(nullif(coalesce(k), 127))"));
        Subject wider = sinter(sql -> sql.replace("1 FOLLOWING", "2 FOLLOWING"));
        Sql order =
                Sql.fixed(" ORDER BY coalesce(", column("k", "tinyint"), ") RANGE BETWEEN CURRENT ROW AND 1 FOLLOWING");
        Sql count = select(Sql.fixed("count(*) OVER (", order, ")"), " FROM VALUES 1Y, 3Y, 127Y AS t(k)");
        assertEquals(List.of(Kind.VALUES), unlisted(count, wider, sinter));

        Subject wrapping = statements -> statements.stream()
                .map(sql -> (sql.toString().contains("if(") ? sinter : withoutTheLast).answer(sql))
                .toList();
        assertEquals(List.of(), unlisted(count, wrapping, sinter));
        assertEquals(
                List.of(Kind.VALUES),
                kinds(
                        count,
                        wrapping,
                        sinter,
                        new ListedDifferences(new Oracle(wrapping, settings -> wrapping), sinter, true)));
    }

    @Test
    void waivesACastOfADecimalOnlyWhereADoubleWouldRoundIt() {
        Subject throughDouble = sinter(sql -> sql.replace("CAST(", "CAST(1D * "));
        Subject rounding = sinter(sql -> sql.replace("CAST(", "CAST(0.5 + "));
        Sql cast = select(
                call("CAST(", column("d", "decimal(20,19)"), " AS int)"),
                " FROM VALUES 0.9999999999999999999, 1.5 AS t(d)");
        assertEquals(List.of(Kind.VALUES), kinds(cast, throughDouble, sinter(sql -> sql), Leeway.NONE));
        assertEquals(List.of(), unlisted(cast, throughDouble, sinter(sql -> sql)));
        assertEquals(List.of(Kind.VALUES), unlisted(cast, throughDouble, rounding));
    }

    @Test
    void letsNoSetupAnswerWhereTheUsualOneRaises() {
        for (Leeway leeway : Leeway.values()) {
            Subject rows = giving(sql -> "1");
            assertEquals(List.of(Kind.MISSING_ERROR), kinds(STATEMENT, giving(sql -> "DIVIDE_BY_ZERO"), rows, leeway));
            assertEquals(List.of(Kind.INTERNAL_ERROR), kinds(STATEMENT, giving(sql -> "INTERNAL_ERROR"), rows, leeway));
            assertEquals(List.of(Kind.VALUES), kinds(STATEMENT, giving(sql -> "2"), rows, leeway));
        }
    }

    @Test
    void shrinksToThePartAtFault() {
        Subject faulty = giving(sql -> sql.contains("/") ? "2" : "1");
        Comparison comparison = new Comparison(giving(sql -> "1"), faulty, Leeway.NONE);
        Difference found =
                comparison.differences(List.of(STATEMENT), List.of(answer("1"))).get(0);
        assertEquals(
                "SELECT (a / b) FROM input WHERE a > 0",
                comparison.shrink(found, 20).statement().toString());
    }

    private static List<Kind> unlisted(Sql statement, Subject spark, Subject sinter) {
        return unlisted(statement, spark, spark, sinter);
    }

    private static List<Kind> unlisted(Sql statement, Subject spark, Subject sparkWithoutRules, Subject sinter) {
        Oracle oracle = new Oracle(spark, settings -> sparkWithoutRules);
        return kinds(statement, spark, sinter, new ListedDifferences(oracle, sinter, false));
    }

    private static List<Kind> kinds(Sql statement, Subject expected, Subject actual, Predicate<Difference> waived) {
        return new Comparison(expected, actual, waived)
                .differences(List.of(statement), List.of(expected.answer(statement))).stream()
                        .map(Difference::kind)
                        .toList();
    }

    /** Returns a subject that answers a text with a condition, which is in capitals, or else with a single value. */
    private static Subject giving(Function<String, String> answer) {
        return statements -> statements.stream()
                .map(sql -> answer(answer.apply(sql.toString())))
                .toList();
    }

    private static Answer answer(String text) {
        return text.matches("[A-Z_]+")
                ? Answer.ofError(text, "Planted: long overflow")
                : Answer.ofRows(List.of("int"), List.of(Arrays.asList(text.equals("null") ? null : text)));
    }

    /** Returns Sinter, with a fault that is planted in what it is asked. */
    private static Subject sinter(Function<String, String> fault) {
        return statements -> statements.stream()
                .map(sql -> Outcome.ofSinter(
                        "--format=json", "--set=spark.sql.ansi.enabled=false", fault.apply(sql.toString())))
                .map(outcome -> Answer.parse(outcome.out()))
                .toList();
    }

    private static Sql select(Sql item, String rest) {
        return Sql.of(Role.QUERY, "SELECT ", Sql.of(Role.ITEM, item), rest);
    }

    private static Sql call(Object... parts) {
        return new Sql(Role.CALL, Type.INT, List.of(parts));
    }

    private static Sql column(String name, String type) {
        return Sql.leaf(Type.atom(type), name);
    }
}
