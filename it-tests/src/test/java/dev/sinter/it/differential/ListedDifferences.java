package dev.sinter.it.differential;

import dev.sinter.it.differential.Difference.Kind;
import dev.sinter.it.differential.Sql.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Waives the differences from Spark that {@code docs/spark-compatibility.md} lists. That a statement looks like one is
 * not enough: it is changed so as to avoid just what is listed, and both sides must then agree.
 */
record ListedDifferences(Oracle spark, Subject sinter, boolean ansi) implements Predicate<Difference> {
    /**
     * The values of an operand on which a call differs.
     *
     * @param call a pattern of the call's {@linkplain Sql#outline outline}
     * @param values a condition on {@code #}, which is the first operand
     */
    private record Case(String call, String values) {}

    private static final String ROUNDED_AS_DOUBLE = "try_cast(# AS bigint) <> try_cast(double(#) AS bigint)";

    private static final List<Case> CASES = List.of(
            // Negating a decimal of over 34 digits
            new Case(
                    "(negative|abs)\\(\\{decimal.*", "length(regexp_replace(string(#), '^[-0.]*|\\\\.|0*$', '')) > 34"),
            // A decimal cast to int or narrower
            new Case("(TRY_)?CAST\\(\\{decimal[^}]*} AS (tinyint|smallint|int)\\)", ROUNDED_AS_DOUBLE),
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
            // from_json of a number of seconds beyond the type's range
            new Case(
                    "from_json\\(to_json\\(\\{array<(bigint|decimal).*timestamp.*",
                    "exists(#, x -> abs(double(x)) > 9223372036854)"),
            // from_xml of the least int or bigint
            new Case("from_xml\\(.*", "string(#) RLIKE '-2147483648|-9223372036854775808'"),
            // from_unixtime beyond the type's range
            new Case("from_unixtime\\(.*", "abs(try_cast(# AS double)) > 9223372036854"));

    /** A RANGE bound beyond the key's type. */
    private static final Case WITHOUT_ANSI =
            new Case(" ORDER BY .* RANGE BETWEEN .*", "try_add(#, 2Y) IS NULL OR try_subtract(#, 2Y) IS NULL");

    /** An exact sum that overflows on the way. */
    private static final Case OVERFLOWING_SUM =
            new Case("(try_)?(sum|avg)\\(\\{decimal\\(38.*", "length(regexp_replace(string(#), '[-.]', '')) = 38");

    private static final String OUTER_TABLE = " FROM " + Dataset.TABLE + " t1";

    /** A query with a LIMIT, as {@link RandomSubqueries} makes them. */
    private static final Pattern LIMITED_SUBQUERY =
            Pattern.compile("SELECT (k AS k, v AS v|v) FROM (.*) ORDER BY ([^()]*) LIMIT (\\d+)(?: OFFSET (\\d+))?");

    @Override
    public boolean test(Difference difference) {
        ListedErrors errors = new ListedErrors(spark, sinter);
        if (errors.test(difference)
                || isOfCorrelatedLimit(difference)
                || isOfDecorrelation(difference)
                || isOfNullIndex(difference)
                || isOfConstantZeroKey(difference)
                || isOfEmptySketch(difference)) {
            return true;
        }
        Sql rest = withoutListedValues(difference.statement(), casesFor(difference));
        return !rest.equals(difference.statement())
                && Difference.between(rest, spark.answer(rest), sinter.answer(rest))
                        .map(errors::test)
                        .orElse(true);
    }

    /** Spark's generated code takes a null index into an array that is written out for -1. Its interpreter does not. */
    private boolean isOfNullIndex(Difference difference) {
        boolean mayBe = difference.expected().says("The index -1 is out")
                || difference.statement().toString().contains("element_at(array(");
        return mayBe && spark.interpreted().gives(difference.actual(), difference.statement());
    }

    /** A constant key keeps the sign of a zero only because Spark takes it out of the grouping. */
    private boolean isOfConstantZeroKey(Difference difference) {
        return difference.kind() == Kind.VALUES
                && difference.expected().rows().toString().contains("-0.0")
                && spark.without(List.of("RemoveLiteralFromGroupExpressions", "FoldablePropagation"))
                        .gives(difference.actual(), difference.statement());
    }

    /** Beside a distinct aggregate, Spark's sketch of no rows is null. Both sides agree without the {@code DISTINCT}. */
    private boolean isOfEmptySketch(Difference difference) {
        String sql = difference.statement().toString();
        Sql plain = Sql.fixed(sql.replace("(DISTINCT ", "("));
        return difference.kind() == Kind.VALUES
                && sql.contains("_sketch_agg")
                && sql.contains("(DISTINCT ")
                && difference.expected().rows().size() == 1
                && spark.gives(sinter.answer(plain), plain);
    }

    /**
     * Spark may go wrong as it turns a correlated subquery into a join. It gives Sinter's rows if it is asked for one
     * outer row at a time, with no correlation left.
     */
    private boolean isOfDecorrelation(Difference difference) {
        String sql = difference.statement().toString();
        if (difference.kind() != Kind.VALUES || !sql.startsWith("SELECT id") || !sql.contains(OUTER_TABLE)) {
            return false;
        }
        List<Object> rows = new ArrayList<>();
        for (int id = 0; id < Dataset.ROWS; id++) {
            String row = " FROM " + Dataset.TABLE + " WHERE id = " + id + ")";
            Answer answer = spark.answer(Sql.fixed(sql.replaceAll("\\bt1\\.(\\w+)", "(SELECT $1" + row)
                    .replaceFirst(OUTER_TABLE + "\\b", " FROM (SELECT *" + row)));
            if (answer.failed()) {
                return false;
            }
            rows.addAll(answer.rows());
        }
        Answer oneByOne = Answer.ofRows(difference.expected().types(), rows);
        return Difference.between(difference.statement(), oneByOne, difference.actual())
                .isEmpty();
    }

    /** Spark may share the LIMIT of a correlated subquery among outer rows. It numbers rows for each by itself. */
    private boolean isOfCorrelatedLimit(Difference difference) {
        Sql numbered = withLimitsAsRowNumbers(difference.statement());
        return difference.kind() == Kind.VALUES
                && !numbered.equals(difference.statement())
                && spark.gives(difference.actual(), numbered);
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

    private List<Case> casesFor(Difference difference) {
        List<Case> cases = new ArrayList<>(CASES);
        if (!ansi) {
            cases.add(WITHOUT_ANSI);
        }
        // An overflow shows as an error, or as a null that Sinter does not give.
        if (difference.expected().overflowed()
                || difference.expected().nulls() > difference.actual().nulls()) {
            cases.add(OVERFLOWING_SUM);
        }
        return cases;
    }

    private static Sql withoutListedValues(Sql sql, List<Case> cases) {
        Sql inside = sql.withParts(part -> withoutListedValues(part, cases));
        return cases.stream()
                .filter(listed -> sql.outline().matches(listed.call))
                .findFirst()
                .map(listed -> withNullFor(listed.values, inside))
                .orElseGet(() -> sql.role() == Role.CALL && sql.type().equals(Type.UNKNOWN)
                        ? inside.withParts(ListedDifferences::withoutRoundedDecimals)
                        : inside);
    }

    /** A call that was given the wrong type may cast a decimal to an int by itself. */
    private static Sql withoutRoundedDecimals(Sql operand) {
        return operand.type().name().startsWith("decimal") ? nullFor(ROUNDED_AS_DOUBLE, operand) : operand;
    }

    private static Sql withNullFor(String values, Sql call) {
        Sql first = call.firstOperand();
        return call.withParts(operand -> operand.equals(first) ? nullFor(values, operand) : operand);
    }

    private static Sql nullFor(String values, Sql operand) {
        return new Sql(
                Role.CALL,
                operand.type(),
                List.of("if(" + values.replace("#", operand.toString()) + ", NULL, ", operand, ")"));
    }
}
