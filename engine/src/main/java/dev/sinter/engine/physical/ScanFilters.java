package dev.sinter.engine.physical;

import dev.sinter.engine.function.Let;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.collection.Searches;
import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.In;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.text.Searching;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Translates conjuncts on a scan's columns into those that a format can skip rows by. What they compare with may be
 * known only to a run, as a parameter, the date, a scalar subquery or a runtime filter is.
 */
public final class ScanFilters {
    static final ScanFilter EVERY_ROW = new ScanFilter.And(List.of());
    static final ScanFilter NO_ROW = new ScanFilter.Or(List.of());

    /** Formats may test filters recursively, for every group of rows. */
    private static final int MAX_DEPTH = 16;

    private static final int MAX_OPERANDS = 1_000;

    /** A filter that still lacks its values. */
    private interface Template {
        ScanFilter bind(RunConstants constants);
    }

    private final Scan scan;

    public ScanFilters(Scan scan) {
        this.scan = scan;
    }

    boolean canSkipBy(Term conjunct) {
        return translate(conjunct, true, 0) != null;
    }

    /** Returns a filter that passes at least the rows which meet all the conjuncts. */
    public ScanFilter of(List<Term> conjuncts, RunConstants constants) {
        Template all =
                combine(Connective.AND, conjuncts.stream().limit(MAX_OPERANDS).toList(), true, 0);
        return all == null ? EVERY_ROW : all.bind(constants);
    }

    /** Translates "the condition is {@code wanted}, and so not null", or returns null if that says nothing. */
    private @Nullable Template translate(Term condition, boolean wanted, int depth) {
        List<Integer> path = pathOf(condition);
        if (path != null) {
            return constants -> new ScanFilter.Compare(path, ScanFilter.Comparison.EQUAL, wanted);
        }
        if (!(condition instanceof Call call) || call.arguments().isEmpty() || depth > MAX_DEPTH) {
            return null;
        }
        Operation operation = call.operation();
        if (operation instanceof Not) {
            return translate(call.argument(0), !wanted, depth + 1);
        } else if (operation instanceof Let && call.arguments().size() == 2) {
            return translate(Let.unfold(call), wanted, depth + 1);
        } else if (operation instanceof Connective connective
                && call.arguments().size() <= MAX_OPERANDS) {
            return combine(
                    (connective == Connective.AND) == wanted ? Connective.AND : Connective.OR,
                    call.arguments(),
                    wanted,
                    depth);
        } else if (operation instanceof Comparison comparison) {
            return compare(call.argument(0), comparison, call.argument(1), wanted);
        } else if (operation instanceof IsNull) {
            List<Integer> tested = pathOf(call.argument(0));
            return tested == null
                    ? null
                    : constants -> wanted ? new ScanFilter.IsNull(tested) : new ScanFilter.IsNotNull(tested);
        }
        return wanted ? membership(call) : null;
    }

    private @Nullable Template combine(Connective connective, List<Term> operands, boolean wanted, int depth) {
        List<Template> parts = operands.stream()
                .map(operand -> translate(operand, wanted, depth + 1))
                .filter(Objects::nonNull)
                .toList();
        if (parts.isEmpty() || (connective == Connective.OR && parts.size() < operands.size())) {
            return null;
        }
        return constants -> {
            List<ScanFilter> bound =
                    parts.stream().map(part -> part.bind(constants)).toList();
            if (connective == Connective.OR) {
                return bound.contains(EVERY_ROW) ? EVERY_ROW : new ScanFilter.Or(bound);
            }
            return new ScanFilter.And(
                    bound.stream().filter(part -> !part.equals(EVERY_ROW)).toList());
        };
    }

    private @Nullable Template compare(Term left, Comparison comparison, Term right, boolean wanted) {
        if (!RunConstants.is(right)) {
            return RunConstants.is(left) ? compare(right, comparison.mirrored(), left, wanted) : null;
        }
        ScanFilter.Comparison test = switch (comparison) {
            case EQUAL -> wanted ? ScanFilter.Comparison.EQUAL : ScanFilter.Comparison.NOT_EQUAL;
            case LESS -> wanted ? ScanFilter.Comparison.LESS : ScanFilter.Comparison.GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> wanted ? ScanFilter.Comparison.LESS_OR_EQUAL : ScanFilter.Comparison.GREATER;
            case GREATER -> wanted ? ScanFilter.Comparison.GREATER : ScanFilter.Comparison.LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> wanted ? ScanFilter.Comparison.GREATER_OR_EQUAL : ScanFilter.Comparison.LESS;
        };
        List<Integer> path = pathOf(left);
        if (path != null) {
            return constants -> constants
                    .valuesOf(List.of(right))
                    .map(values -> values.isEmpty() ? NO_ROW : new ScanFilter.Compare(path, test, values.get(0)))
                    .orElse(EVERY_ROW);
        }
        return monotone(left, (function, constants) -> function.where(test, right));
    }

    private @Nullable Template membership(Call call) {
        Operation operation = call.operation();
        List<Term> rest = call.arguments().subList(1, call.arguments().size());
        if (Searches.isContains(operation)) {
            List<Integer> path = pathOf(call.argument(1));
            return path == null || !RunConstants.is(call.argument(0))
                    ? null
                    : constants -> in(path, constants.elementsOf(call.argument(0)));
        }
        if (!rest.stream().allMatch(RunConstants::is)) {
            return null;
        }
        List<Integer> path = pathOf(call.argument(0));
        if (operation instanceof RuntimeFilter filter) {
            Term subject = call.argument(0);
            return path != null
                    ? constants -> constants.filterOf(filter, path, subject.type())
                    : monotone(
                            subject,
                            (function, constants) -> function.within(constants.rangeOf(filter, subject.type())));
        } else if (operation instanceof In) {
            return path != null
                    ? constants -> in(path, constants.valuesOf(rest))
                    : monotone(call.argument(0), (function, constants) -> function.within(rest));
        } else if (path != null && operation instanceof NullSafeEqual) {
            return constants -> in(path, constants.valuesOf(rest).filter(values -> !values.isEmpty()));
        }
        return path != null && Searching.isStartsWith(operation)
                ? constants -> constants
                        .valuesOf(rest)
                        .map(prefixes -> prefixes.isEmpty() ? NO_ROW : startingWith(path, prefixes.get(0)))
                        .orElse(EVERY_ROW)
                : null;
    }

    private static ScanFilter in(List<Integer> path, Optional<List<Object>> values) {
        return values.<ScanFilter>map(known -> new ScanFilter.In(path, known)).orElse(EVERY_ROW);
    }

    /** Strings order by their code points, so those with a prefix come before it with its last one raised. */
    private static ScanFilter startingWith(List<Integer> path, Object prefix) {
        ScanFilter from = new ScanFilter.Compare(path, ScanFilter.Comparison.GREATER_OR_EQUAL, prefix);
        if (!(prefix instanceof String text) || text.isEmpty()) {
            return from;
        }
        int last = text.codePointBefore(text.length());
        if (last == Character.MAX_CODE_POINT || last + 1 == Character.MIN_SURROGATE) {
            return from;
        }
        String beyond = text.substring(0, text.length() - Character.charCount(last)) + Character.toString(last + 1);
        return new ScanFilter.And(List.of(from, new ScanFilter.Compare(path, ScanFilter.Comparison.LESS, beyond)));
    }

    private @Nullable Template monotone(Term subject, BiFunction<MonotoneFunction, RunConstants, ScanFilter> invert) {
        Term operand = MonotoneFunction.operandOf(subject);
        List<Integer> path = operand == null ? null : pathOf(operand);
        return operand == null || path == null
                ? null
                : constants -> invert.apply(new MonotoneFunction(subject, operand, path, constants), constants);
    }

    private @Nullable List<Integer> pathOf(Term term) {
        List<Integer> path = new ArrayList<>();
        Term base = term instanceof Call cast
                        && cast.operation() instanceof Retype
                        && cast.argument(0).type() instanceof CharType
                        && cast.type().equals(DataType.STRING)
                ? cast.argument(0)
                : term;
        while (base instanceof Call call && call.operation() instanceof GetField field) {
            path.add(field.index());
            base = call.argument(0);
        }
        int column = base instanceof Column named ? scan.defined().indexOf(named) : -1;
        path.add(column);
        Collections.reverse(path);
        return column < 0 ? null : path;
    }
}
