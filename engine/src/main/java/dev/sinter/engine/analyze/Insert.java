package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.INSERT_COLUMN_ARITY_MISMATCH;
import static dev.sinter.ErrorCondition.INSERT_PARTITION_COLUMN_ARITY_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.cast.StoreAssignment;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Matches the columns of a query with those of a table, and fills in the rest. */
final class Insert {
    private final Analyzer analyzer;
    private final InsertTarget target;

    /** The indexes of the columns that the query is for, in its order unless it goes by name. */
    private final List<Integer> open;

    Insert(Analyzer analyzer, InsertTarget target) {
        this.analyzer = analyzer;
        this.target = target;
        this.open = !target.listed().isEmpty()
                ? target.listed()
                : IntStream.range(0, target.columns().size())
                        .filter(column -> !target.fixed().containsKey(column))
                        .boxed()
                        .toList();
    }

    /** Replaces the keyword {@code DEFAULT} where it is a whole item of the outermost {@code SELECT} or {@code VALUES}. */
    PlanNode withDefaults(PlanNode query) {
        if (query instanceof PlanNode.Values values) {
            return new PlanNode.Values(
                    values.rows().stream().map(this::withDefaults).toList(), values.position());
        } else if (query instanceof PlanNode.Select select && !target.byName()) {
            return select.withItems(withDefaults(select.items()));
        } else if (query instanceof PlanNode.Aliased aliased && aliased.input() instanceof PlanNode.Values values) {
            return new PlanNode.Aliased(withDefaults(values), aliased.name(), aliased.columns(), aliased.position());
        } else if (query instanceof PlanNode.With with) {
            return new PlanNode.With(with.tables(), withDefaults(with.body()), with.position());
        }
        return query;
    }

    private List<ExpressionNode> withDefaults(List<ExpressionNode> items) {
        return Defaults.fill(items, item -> item < open.size() ? defaultOf(open.get(item)) : Constants.of(null));
    }

    private ExpressionNode defaultOf(int column) {
        ColumnDefinition definition = target.columns().get(column);
        return new ExpressionNode.Cast(
                definition.defaultOrNull(), Types.unbounded(definition.type()), false, Node.NOWHERE);
    }

    Project assign(Project query) {
        Map<Integer, Term> values = new HashMap<>(target.fixed());
        if (target.byName()) {
            query.definitions().forEach(given -> putByName(given, values));
        } else if (query.definitions().size() == open.size()) {
            IntStream.range(0, open.size())
                    .forEach(i ->
                            values.put(open.get(i), query.definitions().get(i).term()));
        } else {
            throw new SinterException(
                    target.fixed().isEmpty() || !target.listed().isEmpty()
                            ? INSERT_COLUMN_ARITY_MISMATCH
                            : INSERT_PARTITION_COLUMN_ARITY_MISMATCH,
                    "The query has " + query.definitions().size() + " columns, for "
                            + open.stream().map(this::nameOf).toList()
                            + ". Give one for each, list the columns, or write BY NAME.");
        }
        StoreAssignment assignment = new StoreAssignment(analyzer.binder(), target.byName());
        List<Definition> row = new ArrayList<>();
        for (ColumnDefinition column : target.columns()) {
            Term value = values.computeIfAbsent(row.size(), this::defaultTerm);
            row.add(Definition.of(column.name(), assignment.assign(value, column.type(), column.name())));
        }
        return new Project(query.input(), row);
    }

    /** The default's text is not the statement's, so its errors have no place there. */
    private Term defaultTerm(int column) {
        try {
            return analyzer.analyzeConstant(defaultOf(column));
        } catch (SinterException error) {
            throw new SinterException(
                    error.condition(), "In the default of `" + nameOf(column) + "`: " + error.problem(), error);
        }
    }

    private void putByName(Definition given, Map<Integer, Term> values) {
        String name = given.column().name();
        int column = open.stream()
                .filter(index -> analyzer.nameKey(nameOf(index)).equals(analyzer.nameKey(name)))
                .findFirst()
                .orElseThrow(() -> StoreAssignment.incompatible("The table has no column `" + name + "` to fill."
                        + Suggestions.didYouMean(
                                name, open.stream().map(this::nameOf).toList())));
        if (values.put(column, given.term()) != null) {
            throw StoreAssignment.incompatible("The query has two columns `" + name + "`. Remove one.");
        }
    }

    private String nameOf(int column) {
        return target.columns().get(column).name();
    }
}
