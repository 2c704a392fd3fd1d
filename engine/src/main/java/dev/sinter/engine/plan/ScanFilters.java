package dev.sinter.engine.plan;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.In;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.ScanFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates conditions on a scan's columns into those that a format can skip rows by. */
public final class ScanFilters {
    private static final ScanFilter EVERY_ROW = new ScanFilter.And(List.of());
    /** Formats may test filters recursively, for every group of rows. */
    private static final int DEEPEST = 16;

    private static final int MOST_OPERANDS = 1_000;

    private final Scan scan;

    private ScanFilters(Scan scan) {
        this.scan = scan;
    }

    public static boolean canSkipBy(Scan scan, Term conjunct) {
        return Parameters.areUsedIn(conjunct)
                || !new ScanFilters(scan).translate(conjunct, true, 0).equals(EVERY_ROW);
    }

    public static ScanFilter of(Scan scan) {
        ScanFilters filters = new ScanFilters(scan);
        return new ScanFilter.And(scan.conjuncts().stream()
                .limit(MOST_OPERANDS)
                .map(conjunct -> filters.translate(conjunct, true, 0))
                .toList());
    }

    /** Returns a filter that passes at least the rows for which the condition is {@code wanted}, and so not null. */
    private ScanFilter translate(Term condition, boolean wanted, int depth) {
        List<Integer> path = pathOf(condition);
        if (path != null) {
            return new ScanFilter.Compare(path, ScanFilter.Comparison.EQUAL, wanted);
        }
        if (!(condition instanceof Call call) || call.arguments().isEmpty() || depth > DEEPEST) {
            return EVERY_ROW;
        }
        Operation operation = call.operation();
        if (operation instanceof Not) {
            return translate(call.argument(0), !wanted, depth + 1);
        }
        if (operation instanceof Connective connective && call.arguments().size() <= MOST_OPERANDS) {
            List<ScanFilter> parts = call.arguments().stream()
                    .map(argument -> translate(argument, wanted, depth + 1))
                    .toList();
            if ((connective == Connective.AND) == wanted) {
                return new ScanFilter.And(
                        parts.stream().filter(part -> !part.equals(EVERY_ROW)).toList());
            }
            return parts.contains(EVERY_ROW) ? EVERY_ROW : new ScanFilter.Or(parts);
        }
        if (operation instanceof Comparison comparison) {
            return call.argument(0) instanceof Literal
                    ? compare(call.argument(1), comparison.mirrored(), call.argument(0), wanted)
                    : compare(call.argument(0), comparison, call.argument(1), wanted);
        }
        if (operation instanceof NullSafeEqual && wanted) {
            return compare(call.argument(0), Comparison.EQUAL, call.argument(1), true);
        }
        return onPath(call, wanted);
    }

    private ScanFilter onPath(Call call, boolean wanted) {
        List<Integer> path = pathOf(call.argument(0));
        if (path != null && call.operation() instanceof IsNull) {
            return wanted ? new ScanFilter.IsNull(path) : new ScanFilter.IsNotNull(path);
        }
        if (path == null || !(call.operation() instanceof In) || !wanted) {
            return EVERY_ROW;
        }
        List<Object> values = new ArrayList<>();
        for (Term item : call.arguments().subList(1, call.arguments().size())) {
            Object value = valueOf(item);
            if (value != null) {
                values.add(value);
            } else if (!item.equals(Literal.nullOf(item.type()))) {
                return EVERY_ROW;
            }
        }
        return new ScanFilter.In(path, values);
    }

    private ScanFilter compare(Term subject, Comparison comparison, Term constant, boolean wanted) {
        List<Integer> path = pathOf(subject);
        Object value = valueOf(constant);
        if (path == null || value == null) {
            return EVERY_ROW;
        }
        return new ScanFilter.Compare(
                path,
                switch (comparison) {
                    case EQUAL -> wanted ? ScanFilter.Comparison.EQUAL : ScanFilter.Comparison.NOT_EQUAL;
                    case LESS -> wanted ? ScanFilter.Comparison.LESS : ScanFilter.Comparison.GREATER_OR_EQUAL;
                    case LESS_OR_EQUAL -> wanted ? ScanFilter.Comparison.LESS_OR_EQUAL : ScanFilter.Comparison.GREATER;
                    case GREATER -> wanted ? ScanFilter.Comparison.GREATER : ScanFilter.Comparison.LESS_OR_EQUAL;
                    case GREATER_OR_EQUAL ->
                        wanted ? ScanFilter.Comparison.GREATER_OR_EQUAL : ScanFilter.Comparison.LESS;
                },
                value);
    }

    /** Returns the Java value of an atomic constant, unless that would lose something, as of text that is not UTF-8. */
    private static @Nullable Object valueOf(Term term) {
        if (!(term instanceof Literal literal) || literal.isNull() || Types.isNested(literal.type())) {
            return null;
        }
        Object value = JavaValues.of(literal);
        return value instanceof String text && !Literal.of(text).equals(literal) ? null : value;
    }

    private @Nullable List<Integer> pathOf(Term term) {
        List<Integer> path = new ArrayList<>();
        Term base = term;
        while (base instanceof Call call && call.operation() instanceof GetField field) {
            path.add(field.index());
            base = call.argument(0);
        }
        int column = base instanceof Column named ? scan.columns().indexOf(named) : -1;
        path.add(column);
        Collections.reverse(path);
        return column < 0 ? null : path;
    }
}
