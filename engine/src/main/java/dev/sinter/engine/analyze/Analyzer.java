package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves queries and the relations in their {@code FROM} clauses. */
public final class Analyzer {
    private final Catalog catalog;
    private final Binder binder;
    private final Subqueries subqueries = new Subqueries(this);

    public Analyzer(Catalog catalog, Binder binder) {
        this.catalog = catalog;
        this.binder = binder;
    }

    /** Returns the plan of a query. Its columns have the names of the result's. */
    public Relation analyzeQuery(PlanNode query) {
        return subqueries.around(analyze(query).result());
    }

    Subqueries subqueries() {
        return subqueries;
    }

    Catalog catalog() {
        return catalog;
    }

    Binder binder() {
        return binder;
    }

    Resolver resolver(Namespace names) {
        return new Resolver(this, names);
    }

    Analyzed analyze(PlanNode node) {
        try {
            return dispatch(node);
        } catch (SinterException error) {
            throw error.at(node.position());
        }
    }

    private Analyzed dispatch(PlanNode node) {
        if (node instanceof PlanNode.Select select) {
            return new SelectAnalyzer(this, select).analyze(null);
        } else if (node instanceof PlanNode.Sort sort) {
            return new SelectAnalyzer(this, SelectAnalyzer.selectUnder(sort)).analyze(sort);
        } else if (node instanceof PlanNode.Table table) {
            Relation common = subqueries.commonTable(table.parts());
            return leaf(
                    common != null ? common : catalog.table(String.join(".", table.parts())),
                    table.parts().get(table.parts().size() - 1));
        } else if (node instanceof PlanNode.File file) {
            return leaf(catalog.files(file.format(), file.path()), null);
        } else if (node instanceof PlanNode.OneRow) {
            return new Analyzed(Range.oneRow(), Namespace.EMPTY);
        } else if (node instanceof PlanNode.TableFunction function) {
            return new TableFunctions(this).analyze(function);
        } else if (node instanceof PlanNode.Values values) {
            return new TableFunctions(this).analyze(values);
        } else if (node instanceof PlanNode.Aliased aliased) {
            return alias(analyze(aliased.input()), aliased.name(), aliased.columns());
        } else if (node instanceof PlanNode.Filter filter) {
            Analyzed input = analyze(filter.input());
            Term condition = resolver(input.names()).condition(filter.condition(), Clause.WHERE);
            return input.map(relation -> Filter.of(relation, List.of(condition)));
        } else if (node instanceof PlanNode.LateralView view) {
            return lateralView(view);
        } else if (node instanceof PlanNode.Limit limit) {
            return limit(limit);
        } else if (node instanceof PlanNode.Join join) {
            return new Joins(this, join).analyze();
        } else if (node instanceof PlanNode.SetOperation operation) {
            return new SetOperations(this).analyze(operation);
        }
        return subqueries.with((PlanNode.With) node);
    }

    private static Analyzed leaf(Relation relation, @Nullable String name) {
        return new Analyzed(relation, Namespace.of(name, relation.columns()));
    }

    static Analyzed alias(Analyzed input, @Nullable String name, List<String> columnNames) {
        List<Namespace.Entry> visible = input.names().visible();
        if (!columnNames.isEmpty() && columnNames.size() != visible.size()) {
            throw new SinterException(
                    "ASSIGNMENT_ARITY_MISMATCH",
                    "There are " + columnNames.size() + " names for " + visible.size()
                            + " columns. Give one for each.");
        }
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Namespace.Entry entry : visible) {
            String columnName = columnNames.isEmpty() ? entry.name() : columnNames.get(entries.size());
            entries.add(new Namespace.Entry(name, columnName, entry.column(), false));
        }
        return new Analyzed(input.relation(), new Namespace(entries));
    }

    private Analyzed lateralView(PlanNode.LateralView view) {
        Analyzed input = analyze(view.input());
        Generate generate = TableFunctions.generate(
                input.relation(), resolver(input.names()).generator(view.generator()), view.outer(), view.columns());
        return new Analyzed(generate, input.names().plus(Namespace.of(view.name(), generate.generated())));
    }

    private Analyzed limit(PlanNode.Limit limit) {
        Analyzed input = analyze(limit.input()).asRows();
        long count = limit.limit() == null ? Limit.ALL : rowCount(limit.limit(), "LIMIT");
        long offset = limit.offset() == null ? 0 : rowCount(limit.offset(), "OFFSET");
        return input.map(rows -> new Limit(rows, offset, count));
    }

    private long rowCount(ExpressionNode node, String clause) {
        Term term = resolver(Namespace.EMPTY).resolve(node, Clause.CONSTANT);
        Literal count = term.isConstant() && term.type().equals(DataType.INT)
                ? binder.folder().fold(term)
                : null;
        if (count == null || count.isNull() || count.intValue() < 0) {
            throw new SinterException(
                            "INVALID_LIMIT_LIKE_EXPRESSION",
                            clause + " needs a constant int that is 0 or more, but got " + term + ".")
                    .at(node.position());
        }
        return count.intValue();
    }
}
