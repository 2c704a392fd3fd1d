package dev.sinter.it.differential;

import dev.sinter.it.differential.Difference.Kind;
import dev.sinter.it.differential.Sql.Role;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Waives the listed differences in which a side raises an error, or refuses the statement. */
record ListedErrors(Oracle spark, Subject sinter) implements Predicate<Difference> {
    /** The outlines of {@code map} and of the divisions. */
    private static final String OF_OPEN_ORDER = "map\\(.*|pmod\\(.*|.* (/|%|DIV) .*";

    private static final String NULL_TEST = "nvl2\\(.*|\\(\\{[^}]*} IS (NOT )?NULL\\)";

    private static final String COUNT = "(regr_)?count\\(\\{.*";
    private static final String HALF_BUILT_MAP = "fresh ArrayBasedMapBuilder";

    /** The rules by which Spark knows a result, or that a row is not in it, without some value. */
    private static final List<String> SKIPPING_RULES = List.of(
            "NullPropagation",
            "ConstantFolding",
            "UnwrapCastInBinaryComparison",
            "PropagateEmptyRelation",
            "PushDownLeftSemiAntiJoin");

    @Override
    public boolean test(Difference difference) {
        Answer expected = difference.expected();
        Answer actual = difference.actual();
        if (actual.crashed()) {
            return false;
        }
        // Where Spark itself breaks down, there is no answer to compare with.
        if (expected.crashed() || expected.says("FAILED_READ_FILE|Failed to compile|NullPointerException")) {
            return true;
        }
        // A decimal sum or average overflows under either condition.
        if (actual.says("The (sum|avg) is too large for decimal") && expected.overflowed()) {
            return true;
        }
        // format_string of a decimal with %f
        if (expected.says("f != org.apache.spark.sql.types.Decimal")) {
            return true;
        }
        // DIV of decimals whose quotient has over 38 digits
        if (expected.says("Division impossible")) {
            return true;
        }
        // Spark refuses arrays_zip of a map's value under a computed key, as it takes the key for a field's name.
        if (expected.refused() && expected.says("LITERAL_TYPE")) {
            return difference
                    .statement()
                    .all(Role.CALL)
                    .anyMatch(call -> call.outline().startsWith("arrays_zip("));
        }
        // Whether Spark checks the operand of IS UNKNOWN depends on how it is written.
        if (difference.kind() == Kind.REFUSAL && (expected.failed() ? expected : actual).says("(?i)is ?unknown")) {
            return true;
        }
        if (difference.kind() == Kind.EXTRA_ERROR && (isOfSetOperand(difference) || isOfLaterSortKey(difference))) {
            return true;
        }
        if (isOfRegrouping(difference)
                || (actual.raised() && (isOfOperandOfTry(difference) || isOfValueThatSparkSkips(difference)))) {
            return true;
        }
        return (difference.kind() == Kind.MISSING_ERROR && failsOnlyInUnusedValues(difference))
                || (difference.kind() == Kind.OTHER_ERROR && mayComeFirst(difference) && hasBothErrors(difference));
    }

    /** {@code try_to_binary} does not catch its operand's error, which Spark too raises without it. */
    private boolean isOfOperandOfTry(Difference difference) {
        String sql = difference.statement().toString();
        return sql.contains("try_to_binary(")
                && spark.gives(
                        difference.actual(),
                        Sql.fixed(sql.replace("try_to_binary(", "encode(").replaceAll("'(hex|base64)'", "'utf-8'")));
    }

    /** Spark raises too if it may not use what it knows of constants, and of what is never null. */
    private boolean isOfValueThatSparkSkips(Difference difference) {
        return spark.without(SKIPPING_RULES).gives(difference.actual(), withCountsEvaluated(difference.statement()));
    }

    /** Whatever its rules, Spark counts without evaluating what is never null, or comes after a null. */
    private static Sql withCountsEvaluated(Sql sql) {
        Sql inside = sql.withParts(ListedErrors::withCountsEvaluated);
        if (!sql.outline().matches(COUNT)) {
            return inside;
        }
        List<Sql> counted = inside.operands()
                .limit(sql.outline().contains(" FILTER ") ? 1 : Long.MAX_VALUE)
                .toList();
        return inside.withParts(operand -> counted.contains(operand)
                ? Sql.fixed("if(size(array(struct(", Sql.list(counted), "))) = 0, NULL, ", operand, ")")
                : operand);
    }

    /** Spark raises too for one side of an {@code INTERSECT} or {@code EXCEPT} alone. */
    private boolean isOfSetOperand(Difference difference) {
        return difference
                .statement()
                .all(Role.QUERY)
                .filter(query -> query.outline().matches("\\{[^}]*} (INTERSECT|EXCEPT)( ALL)? \\{[^}]*}"))
                .flatMap(Sql::operands)
                .anyMatch(side -> spark.gives(difference.actual(), side));
    }

    /** Spark computes a later sort key only to break a tie. It raises too if that key comes first. */
    private boolean isOfLaterSortKey(Difference difference) {
        String sql = difference.statement().toString();
        return difference
                .statement()
                .all(Role.FIXED)
                .filter(clause -> clause.outline().startsWith(" ORDER BY {"))
                .map(Sql::firstOperand)
                .flatMap(keys -> keys.operands().skip(1).map(key -> sql.replace(" BY " + keys, " BY " + key + keys)))
                .anyMatch(reordered -> spark.gives(difference.actual(), Sql.fixed(reordered)));
    }

    /** Spark regroups sums and products, which moves where they overflow. */
    private boolean isOfRegrouping(Difference difference) {
        return (difference.expected().overflowed() || difference.actual().overflowed())
                && spark.without(List.of("ReorderAssociativeOperator"))
                        .gives(difference.actual(), difference.statement());
    }

    /** A value is not used if Spark gives Sinter's rows whatever stands in for it. */
    private boolean failsOnlyInUnusedValues(Difference difference) {
        // A null is no stand-in for a constant that is only tested for null.
        boolean testsConstant = difference.statement().all(Role.CALL).anyMatch(this::testsConstantForNull);
        return (testsConstant ? Stream.of("zero_on_error") : Stream.of("null_on_error", "zero_on_error"))
                .map(guard -> guarded(difference.statement(), guard, Sql.NOTHING, true))
                .map(statement ->
                        spark.answer(statement).says(HALF_BUILT_MAP) ? withTaskForEachRow(statement) : statement)
                .allMatch(statement -> spark.gives(difference.actual(), statement));
    }

    /** An error that a guard has caught may leave a map half built, which the next row of the task trips over. */
    private static Sql withTaskForEachRow(Sql statement) {
        String table = "WITH %1$s AS (SELECT /*+ REPARTITION_BY_RANGE(%2$d, id) */ * FROM %1$s) ";
        return Sql.of(statement.role(), table.formatted(Dataset.TABLE, Dataset.ROWS), statement);
    }

    /** Returns whether a call is a null test whose operand Spark fails on even without a row, by folding it. */
    private boolean testsConstantForNull(Sql call) {
        return call.outline().matches(NULL_TEST)
                && spark.answer(Sql.fixed("SELECT ", call.firstOperand())).raised();
    }

    /** The order of two errors is open within certain calls, or if Spark's is one that it moves, folds or does not use. */
    private boolean mayComeFirst(Difference difference) {
        Sql statement = difference.statement();
        boolean hasOperatorsToMove =
                statement.count(Role.ITEM) == 0 || statement.toString().matches(".* (JOIN|LATERAL VIEW) .*");
        return statement.toString().contains(" -> ")
                || statement.all(Role.CALL).anyMatch(call -> call.outline().matches(OF_OPEN_ORDER))
                || hasOperatorsToMove
                || spark.gives(difference.actual(), statement)
                || sinter.answers(statement.shortenings().toList()).stream()
                        .noneMatch(answer -> difference.expected().error().equals(answer.error()));
    }

    /** Spark raises Sinter's error too, once other calls are kept from raising theirs first, or are left out. */
    private boolean hasBothErrors(Difference difference) {
        Sql statement = difference.statement();
        Stream<Sql> withGuards = Stream.of("null_on_error", "zero_on_error")
                .flatMap(guard -> Stream.concat(statement.all(Role.CALL), Stream.of(Sql.NOTHING))
                        .flatMap(spared -> Stream.of(
                                guarded(statement, guard, spared, false), guarded(statement, guard, spared, true))));
        return Stream.concat(withGuards, statement.shortenings())
                .anyMatch(other -> spark.gives(difference.actual(), other));
    }

    /** Puts a guard around each call, but for one and those that it is in; and perhaps around all implicit casts. */
    private static Sql guarded(Sql sql, String guard, Sql spared, boolean casts) {
        Sql inside = sql.withParts(part -> guarded(part, guard, spared, casts));
        if (sql.role() != Role.CALL) {
            return inside;
        }
        Sql call = casts ? Sql.fixed(guard.replace("error", "cast_error("), inside, ")") : inside;
        return sql.all(Role.CALL).noneMatch(spared::equals) ? Sql.fixed(guard + "(", call, ")") : call;
    }
}
