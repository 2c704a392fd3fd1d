package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves queries and the relations in their {@code FROM} clauses. */
public final class Analyzer {
    private final Catalog catalog;
    private final Binder binder;
    private final Subqueries subqueries;
    private final CommonTables commonTables = new CommonTables(this);
    private final IdentityHashMap<ExpressionNode, Integer> sites = new IdentityHashMap<>();
    private boolean mentionsHiddenColumns;

    public Analyzer(Catalog catalog, Binder binder) {
        this.catalog = catalog;
        this.binder = binder;
        this.subqueries = new Subqueries(this, binder);
    }

    /** Returns the plan of a query. Its columns have the names of the result's. */
    public With analyzeQuery(PlanNode query) {
        mentionsHiddenColumns = HiddenColumns.areMentionedIn(query);
        return commonTables.scope(() -> analyze(query).result());
    }

    CommonTables commonTables() {
        return commonTables;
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

    /** Returns a number for the place of a call. A fluent expression is one place, however often it is used. */
    int siteOf(ExpressionNode.Call call) {
        return sites.computeIfAbsent(call, key -> sites.size());
    }

    Analyzed analyze(PlanNode node) {
        try {
            Analyzed analyzed = dispatch(node);
            binder.folder().cancellation().check();
            return analyzed;
        } catch (SinterException error) {
            throw error.at(node.position());
        }
    }

    private Analyzed dispatch(PlanNode node) {
        if (node instanceof PlanNode.Select select) {
            return new SelectAnalyzer(this, new OrderBy(this, select)).analyze();
        } else if (node instanceof PlanNode.Sort sort) {
            return new SelectAnalyzer(this, new OrderBy(this, sort)).analyze();
        } else if (node instanceof PlanNode.Table table) {
            Analyzed common = commonTables.find(table.parts());
            return common != null ? common : HiddenColumns.name(catalog.table(table.parts(), mentionsHiddenColumns));
        } else if (node instanceof PlanNode.OneRow) {
            return new Analyzed(new OneRow(), Namespace.EMPTY);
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
        } else if (node instanceof PlanNode.Pivot pivot) {
            return new Pivot(this, pivot).analyze();
        } else if (node instanceof PlanNode.Unpivot unpivot) {
            return new Unpivot(this, unpivot).analyze();
        } else if (node instanceof PlanNode.Limit limit) {
            return analyze(limit.input()).map(rows -> limited(rows, limit));
        } else if (node instanceof PlanNode.Join join) {
            return new Joins(this, join).analyze();
        } else if (node instanceof PlanNode.SetOperation operation) {
            return new SetOperations(this).analyze(operation);
        }
        return commonTables.with((PlanNode.With) node, this::analyze);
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
            entries.add(
                    columnNames.isEmpty()
                            ? new Namespace.Entry(name, entry.name(), entry.column(), entry.reach())
                            : new Namespace.Entry(
                                    name, columnNames.get(entries.size()), entry.column(), Namespace.Reach.NAME));
        }
        for (Namespace.Entry entry : input.names().metadata()) {
            entries.add(new Namespace.Entry(name, entry.name(), entry.column(), entry.reach()));
        }
        return new Analyzed(input.relation(), new Namespace(entries));
    }

    private Analyzed lateralView(PlanNode.LateralView view) {
        Analyzed input = analyze(view.input());
        Generate generate = TableFunctions.generate(
                input.relation(), resolver(input.names()).generator(view.generator()), view.outer(), view.columns());
        return new Analyzed(generate, input.names().plus(Namespace.of(view.name(), generate.generated())));
    }

    LogicalPlan limited(LogicalPlan rows, PlanNode.Limit limit) {
        long count = limit.limit() == null ? Limit.ALL : rowCount(limit.limit(), "LIMIT");
        long offset = limit.offset() == null ? 0 : rowCount(limit.offset(), "OFFSET");
        return new Limit(rows, offset, count);
    }

    private long rowCount(ExpressionNode node, String clause) {
        Term term = binder.known(resolver(Namespace.EMPTY).resolve(node, Clause.CONSTANT));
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
