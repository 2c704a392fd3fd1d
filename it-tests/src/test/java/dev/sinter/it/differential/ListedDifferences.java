package dev.sinter.it.differential;

import dev.sinter.it.differential.Difference.Kind;
import dev.sinter.it.differential.Sql.Role;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Waives the differences from Spark that {@code docs/spark-compatibility.md} lists. That a statement looks like one is
 * not enough: it is changed so as to avoid just what is listed, and both sides must then agree.
 *
 * @param lenientSpark has ANSI mode off, so that the casts which no guard can reach do not fail
 * @param spark folds no constants, and has the functions {@code null_on_error} and {@code zero_on_error}
 */
record ListedDifferences(Subject spark, Subject lenientSpark, Subject sinter, boolean ansi)
        implements Predicate<Difference> {
    /**
     * The values of an operand on which a call differs.
     *
     * @param call a pattern of the call's {@linkplain Sql#outline outline}
     * @param values a condition on {@code #}, which is the first operand
     */
    private record Case(String call, String values) {}

    private static final List<Case> CASES = List.of(
            // Negating a decimal of over 34 digits
            new Case(
                    "(negative|abs)\\(\\{decimal.*", "length(regexp_replace(string(#), '^[-0.]*|\\\\.|0*$', '')) > 34"),
            // A decimal cast to int or narrower
            new Case(
                    "(TRY_)?CAST\\(\\{decimal[^}]*} AS (tinyint|smallint|int)\\)",
                    "try_cast(# AS bigint) <> try_cast(double(#) AS bigint)"),
            new Case(
                    "(TRY_)?CAST\\(\\{array<decimal[^}]*} AS array<(tinyint|smallint|int)>\\)",
                    "exists(#, x -> try_cast(x AS bigint) <> try_cast(double(x) AS bigint))"),
            // format_string of a binary or nested value
            new Case("format_string\\('%s[^']*', \\{(binary|array|map|struct).*", "true"),
            // An empty regular-expression match inside an emoji
            new Case("(regexp_replace|split)\\(.*", "string(#) RLIKE '[\\\\x{10000}-\\\\x{10FFFF}]'"),
            // map_entries(m) with a null array among the values
            new Case(
                    "(map_from_entries\\()?map_entries\\(\\{map<\\w+,array.*", "exists(map_values(#), x -> x IS NULL)"),
            // from_unixtime beyond the type's range
            new Case("from_unixtime\\(.*", "abs(try_cast(# AS double)) > 9223372036854"));

    /** A RANGE bound beyond the key's type. */
    private static final Case WITHOUT_ANSI =
            new Case(" ORDER BY .* RANGE BETWEEN .*", "try_add(#, 2Y) IS NULL OR try_subtract(#, 2Y) IS NULL");

    /** The outlines of {@code map} and of the divisions. */
    private static final String OF_OPEN_ORDER = "map\\(.*|pmod\\(.*|.* (/|%|DIV) .*";

    private static final String NULL_TEST = "nvl2\\(.*|\\(\\{[^}]*} IS (NOT )?NULL\\)";

    /** A query with a LIMIT, as {@link RandomSubqueries} makes them. */
    private static final Pattern LIMITED_SUBQUERY =
            Pattern.compile("SELECT (k AS k, v AS v|v) FROM (.*) ORDER BY ([^()]*) LIMIT (\\d+)(?: OFFSET (\\d+))?");

    @Override
    public boolean test(Difference difference) {
        if (isOfErrors(difference) || isOfCorrelatedLimit(difference)) {
            return true;
        }
        Sql rest = withoutListedValues(difference.statement());
        return !rest.equals(difference.statement())
                && Difference.between(rest, spark.answer(rest), sinter.answer(rest))
                        .map(this::isOfErrors)
                        .orElse(true);
    }

    private boolean isOfErrors(Difference difference) {
        Answer expected = difference.expected();
        Answer actual = difference.actual();
        if (actual.crashed()) {
            return false;
        }
        // Where Spark itself breaks down, there is no answer to compare with.
        if (expected.crashed()) {
            return true;
        }
        // Where Spark's condition has no name, Sinter gives one.
        if (actual.failed() && expected.failed() && expected.error().matches("_LEGACY.*|UNCLASSIFIED")) {
            return true;
        }
        // format_string of a decimal with %f
        if (!actual.failed()
                && expected.failed()
                && expected.message().contains("f != org.apache.spark.sql.types.Decimal")) {
            return true;
        }
        // DIV of decimals whose quotient has over 38 digits, and a calendar interval divided by 0
        if (!actual.failed()
                && expected.failed()
                && expected.message().matches("(?s).*(Division impossible|NullPointerException.*CalendarInterval).*")) {
            return true;
        }
        // Spark refuses arrays_zip of a map's value under a computed key, as it takes the key for a field's name.
        if (expected.refused() && expected.message().contains("LITERAL_TYPE")) {
            return difference
                    .statement()
                    .all(Role.CALL)
                    .anyMatch(call -> call.outline().startsWith("arrays_zip("));
        }
        if (difference.kind() == Kind.EXTRA_ERROR) {
            // try_to_binary does not catch its operand's error, which Spark too raises without it.
            String sql = difference.statement().toString();
            return sql.contains("try_to_binary(")
                    && sparkGives(
                            actual,
                            Sql.fixed(
                                    sql.replace("try_to_binary(", "encode(").replaceAll("'(hex|base64)'", "'utf-8'")));
        }
        return (difference.kind() == Kind.MISSING_ERROR && failsOnlyInUnusedValues(difference))
                || (difference.kind() == Kind.OTHER_ERROR && mayComeFirst(difference) && hasBothErrors(difference));
    }

    /** A value is not used if Spark gives Sinter's rows whatever stands in for it. */
    private boolean failsOnlyInUnusedValues(Difference difference) {
        // A null is no stand-in for a constant that is only tested for null.
        boolean testsConstant = difference.statement().all(Role.CALL).anyMatch(this::testsConstantForNull);
        return (testsConstant ? Stream.of("zero_on_error") : Stream.of("null_on_error", "zero_on_error"))
                .map(guard -> guarded(difference.statement(), guard, Sql.NOTHING))
                .allMatch(statement -> sparkGives(difference.actual(), statement));
    }

    /** Returns whether a call is a null test whose operand Spark fails on even without a row, by folding it. */
    private boolean testsConstantForNull(Sql call) {
        return call.outline().matches(NULL_TEST)
                && spark.answer(Sql.fixed("SELECT ", firstOperand(call))).raised();
    }

    /** The order of two errors is open within certain calls, or if Spark's is one that it moves, folds or does not use. */
    private boolean mayComeFirst(Difference difference) {
        Sql statement = difference.statement();
        boolean hasOperatorsToMove = statement.count(Role.ITEM) == 0;
        return statement.toString().contains(" -> ")
                || statement.all(Role.CALL).anyMatch(call -> call.outline().matches(OF_OPEN_ORDER))
                || hasOperatorsToMove
                || sparkGives(difference.actual(), statement)
                || sinter.answers(statement.shortenings().toList()).stream()
                        .noneMatch(answer -> difference.expected().error().equals(answer.error()));
    }

    /** Spark raises Sinter's error too, once other calls are kept from raising theirs first, or are left out. */
    private boolean hasBothErrors(Difference difference) {
        Sql statement = difference.statement();
        Stream<Sql> withGuards = Stream.concat(statement.all(Role.CALL), Stream.of(Sql.NOTHING))
                .map(spared -> guarded(statement, "null_on_error", spared));
        return Stream.concat(withGuards, statement.shortenings())
                        .anyMatch(other -> sparkGives(difference.actual(), other))
                || (difference.expected().error().equals("CAST_INVALID_INPUT")
                        && difference
                                .actual()
                                .error()
                                .equals(lenientSpark.answer(statement).error()));
    }

    private boolean sparkGives(Answer answer, Sql statement) {
        return Difference.between(statement, spark.answer(statement), answer).isEmpty();
    }

    /** Puts a guard around each call, but for one and those that it is in. */
    private static Sql guarded(Sql sql, String guard, Sql spared) {
        Sql inside = sql.withParts(part -> guarded(part, guard, spared));
        return sql.role() == Role.CALL && sql.all(Role.CALL).noneMatch(spared::equals)
                ? Sql.fixed(guard + "(", inside, ")")
                : inside;
    }

    /** Spark may share the LIMIT of a correlated subquery among outer rows. It numbers rows for each by itself. */
    private boolean isOfCorrelatedLimit(Difference difference) {
        Sql numbered = withLimitsAsRowNumbers(difference.statement());
        return difference.kind() == Kind.VALUES
                && !numbered.equals(difference.statement())
                && sparkGives(difference.actual(), numbered);
    }

    private static Sql withLimitsAsRowNumbers(Sql sql) {
        Sql inside = sql.withParts(ListedDifferences::withLimitsAsRowNumbers);
        Matcher limited = LIMITED_SUBQUERY.matcher(inside.toString());
        if (!limited.matches()) {
            return inside;
        }
        String offset = Objects.requireNonNullElse(limited.group(5), "0");
        return Sql.fixed(limited.replaceFirst("SELECT $1 FROM (SELECT k, v, row_number() OVER (ORDER BY $3) - " + offset
                + " AS n FROM $2) WHERE n BETWEEN 1 AND $4"));
    }

    private Sql withoutListedValues(Sql sql) {
        Sql inside = sql.withParts(this::withoutListedValues);
        return Stream.concat(CASES.stream(), ansi ? Stream.empty() : Stream.of(WITHOUT_ANSI))
                .filter(listed -> sql.outline().matches(listed.call))
                .findFirst()
                .map(listed -> withNullFor(listed.values, inside))
                .orElse(inside);
    }

    private static Object firstOperand(Sql call) {
        return call.parts().stream().filter(Sql.class::isInstance).findFirst().orElse(Sql.NOTHING);
    }

    private static Sql withNullFor(String values, Sql call) {
        Object first = firstOperand(call);
        return call.withParts(operand -> operand.equals(first)
                ? new Sql(
                        Role.CALL,
                        operand.type(),
                        List.of("if(" + values.replace("#", operand.toString()) + ", NULL, ", operand, ")"))
                : operand);
    }
}
