package dev.sinter.engine.physical;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A function of one column that never falls as the column grows, such as {@code year(day)}. A comparison of it holds for
 * a range of the column, whose ends are found by bisection, so the function needs no inverse. The values on which it
 * fails or is null lie at the far ends of the column's type, and are never skipped.
 */
final class MonotoneFunction {
    private final Term function;
    private final Term operand;
    private final List<Integer> path;
    private final RunConstants constants;

    MonotoneFunction(Term function, Term operand, List<Integer> path, RunConstants constants) {
        this.function = function;
        this.operand = operand;
        this.path = path;
        this.constants = constants;
    }

    /** Returns what a chain of monotone calls starts from, if that is held in a whole number. */
    static @Nullable Term operandOf(Term term) {
        Term operand = term;
        while (operand instanceof Call call
                && call.operation().isMonotone(call)
                && call.arguments().stream().skip(1).allMatch(RunConstants::is)) {
            operand = call.argument(0);
        }
        return Types.isHeldAsInteger(operand.type()) ? operand : null;
    }

    /** Returns a filter that passes the rows for which the function compares so with a constant. */
    ScanFilter where(ScanFilter.Comparison comparison, Term constant) {
        Literal bound = constants.evaluate(constant);
        if (bound == null || bound.isNull()) {
            return ScanFilters.EVERY_ROW;
        }
        LongPredicate atLeast = value -> holds(value, Comparison.GREATER_OR_EQUAL, bound);
        LongPredicate above = value -> holds(value, Comparison.GREATER, bound);
        return switch (comparison) {
            case EQUAL -> between(atLeast, above);
            case GREATER_OR_EQUAL -> between(atLeast, value -> false);
            case GREATER -> between(above, value -> false);
            case LESS -> between(value -> true, atLeast);
            case LESS_OR_EQUAL -> between(value -> true, above);
            case NOT_EQUAL -> ScanFilters.EVERY_ROW;
        };
    }

    /** Returns a filter that passes the rows for which the function lies between the least and greatest constant. */
    ScanFilter within(List<? extends Term> terms) {
        List<Literal> known =
                terms.stream().map(constants::evaluate).filter(Objects::nonNull).toList();
        Comparator<Literal> order = Comparator.comparingLong(Literal::longValue);
        if (known.isEmpty()
                || known.size() < terms.size()
                || !known.stream()
                        .allMatch(literal -> !literal.isNull()
                                && (literal.value() instanceof Long || literal.value() instanceof Integer))) {
            return ScanFilters.EVERY_ROW;
        }
        Literal least = Collections.min(known, order);
        Literal greatest = Collections.max(known, order);
        return between(
                value -> holds(value, Comparison.GREATER_OR_EQUAL, least),
                value -> holds(value, Comparison.GREATER, greatest));
    }

    /** Passes the values from the first that {@code starts} holds for, to before the first that {@code ends} does. */
    private ScanFilter between(LongPredicate starts, LongPredicate ends) {
        if (!isDefinedAt(0)) {
            return ScanFilters.EVERY_ROW;
        }
        long greatest = greatestOf(operand.type());
        long smallest = operand.type() instanceof DecimalType ? -greatest : ~greatest;
        long low = first(smallest, 0, this::isDefinedAt).orElseThrow();
        long high = isDefinedAt(greatest)
                ? greatest
                : first(0, greatest, value -> !isDefinedAt(value)).orElseThrow() - 1;
        List<ScanFilter> passing = new ArrayList<>();
        OptionalLong start = first(low, high, starts);
        if (start.isPresent()) {
            List<ScanFilter> range =
                    new ArrayList<>(List.of(compare(ScanFilter.Comparison.GREATER_OR_EQUAL, start.getAsLong())));
            first(low, high, ends).ifPresent(end -> range.add(compare(ScanFilter.Comparison.LESS, end)));
            passing.add(new ScanFilter.And(range));
        }
        passing.add(compare(ScanFilter.Comparison.LESS, low));
        passing.add(compare(ScanFilter.Comparison.GREATER, high));
        return new ScanFilter.Or(passing);
    }

    /** Returns the first value of a range for which a test holds, given that it holds for all later ones too. */
    private static OptionalLong first(long from, long to, LongPredicate test) {
        if (test.test(from)) {
            return OptionalLong.of(from);
        }
        if (!test.test(to)) {
            return OptionalLong.empty();
        }
        long fails = from;
        long holds = to;
        while (fails + 1 < holds) {
            long middle = fails + ((holds - fails) >>> 1);
            if (test.test(middle)) {
                holds = middle;
            } else {
                fails = middle;
            }
        }
        return OptionalLong.of(holds);
    }

    /** Dates and times near the ends of their types may wrap round, so only half of their range is searched. */
    private static long greatestOf(DataType type) {
        int spareBits = Types.isNumeric(type) ? 0 : 1;
        return type instanceof DecimalType decimal
                ? BigInteger.TEN.pow(decimal.precision()).longValueExact() - 1
                : Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * RowLayout.elementWidth(type) + spareBits);
    }

    private ScanFilter compare(ScanFilter.Comparison comparison, long value) {
        return new ScanFilter.Compare(path, comparison, JavaValues.of(Literal.ofWhole(operand.type(), value)));
    }

    private Term at(long value) {
        return Terms.substitute(function, Map.of(operand, Literal.ofWhole(operand.type(), value)));
    }

    private boolean isDefinedAt(long value) {
        Literal result = constants.evaluate(at(value));
        return result != null && !result.isNull();
    }

    private boolean holds(long value, Comparison comparison, Literal bound) {
        return Literal.TRUE.equals(constants.evaluate(Conjuncts.compare(at(value), comparison, bound)));
    }
}
