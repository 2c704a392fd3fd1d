package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Builds a query's window operators, one for each partition and order, and rewrites its items to use their results. */
final class WindowBuilder {
    /**
     * What the functions of one operator have in common.
     *
     * @param level how many operators must come first, as one window function may use another
     */
    private record Shape(int level, List<Term> partition, List<Sort.Key> order) {}

    private final Predicate<Column> isAlias;
    private final Map<Shape, Map<Term, Definition>> operators = new LinkedHashMap<>();
    private final Map<Column, Integer> levels = new HashMap<>();

    /** Takes the test for the columns of items that come after the windows. */
    WindowBuilder(Predicate<Column> isAlias) {
        this.isAlias = isAlias;
    }

    /** Returns a term with columns in place of its window functions. */
    Term lift(Term term) {
        Term lifted = term.mapChildren(this::lift);
        if (!(lifted instanceof Call call && call.operation() instanceof Over over)) {
            return lifted;
        }
        int level = 0;
        for (Column column : Terms.columns(call)) {
            if (isAlias.test(column)) {
                throw new SinterException(
                                UNSUPPORTED_FEATURE,
                                "A window cannot use `" + column.name()
                                        + "`, an alias of the same SELECT. Repeat its expression, or use a subquery.")
                        .at(call.position());
            }
            level = Math.max(level, levels.getOrDefault(column, -1) + 1);
        }
        Column result = operators
                .computeIfAbsent(
                        new Shape(level, over.partition(call), over.order(call)), shape -> new LinkedHashMap<>())
                .computeIfAbsent(call.argument(0), function -> Definition.of(function.toString(), function))
                .column();
        levels.put(result, level);
        return result;
    }

    /** Adds the operators, once every term has been lifted. */
    LogicalPlan over(LogicalPlan input) {
        LogicalPlan rows = input;
        List<Shape> shapes = new ArrayList<>(operators.keySet());
        shapes.sort(Comparator.comparingInt(Shape::level));
        for (Shape shape : shapes) {
            List<Definition> functions =
                    List.copyOf(Objects.requireNonNull(operators.get(shape)).values());
            rows = new Window(rows, shape.partition, shape.order, functions);
        }
        return rows;
    }
}
