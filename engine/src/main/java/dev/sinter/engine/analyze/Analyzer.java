package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.ASSIGNMENT_ARITY_MISMATCH;
import static dev.sinter.ErrorCondition.INVALID_LIMIT_LIKE_EXPRESSION;
import static dev.sinter.ErrorCondition.NUM_TABLE_VALUE_ALIASES_MISMATCH;
import static dev.sinter.ErrorCondition.STATEMENT_TOO_LARGE;
import static dev.sinter.ErrorCondition.VIEW_EXCEED_MAX_NESTED_DEPTH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.statement.Origin;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Resolves queries and the relations in their {@code FROM} clauses. */
public final class Analyzer {
    /** Views that each use the last twice would double the plan with every one. */
    private static final int MAX_BODIES = 20_000;

    private static final int MAX_BODY_DEPTH = 100;

    /** What the text that is being resolved sees: a statement, or the body of a view or a function that it uses. */
    private record Context(
            Catalog catalog,
            Binder binder,
            boolean mentionsHiddenColumns,
            IdentityHashMap<ExpressionNode, Integer> sites,
            int depth) {}

    private final Subqueries subqueries = new Subqueries(this);
    private final CommonTables commonTables = new CommonTables(this);
    private Context context;
    private int sites;
    private int bodies;

    public Analyzer(Catalog catalog, Binder binder) {
        this.context = new Context(catalog, binder, false, new IdentityHashMap<>(), 0);
    }

    /** Returns the plan of a query. Its columns have the names of the result's. */
    public With analyzeQuery(PlanNode query) {
        return analyzeQuery(query, UnaryOperator.identity());
    }

    /**
     * As {@link #analyzeQuery}, for a query that has a table function's body after {@code LATERAL}. A call may give constants,
     * so the parameters may stand where outer columns may not.
     */
    public With analyzeTableFunction(PlanNode probe) {
        subqueries.places().allowOuterValues();
        return analyzeQuery(probe);
    }

    /** Returns the plan of the rows that a query adds to a table. */
    public With analyzeInsert(PlanNode query, InsertTarget target) {
        Insert insert = new Insert(this, target);
        return analyzeQuery(insert.withDefaults(query), insert::assign);
    }

    /** Returns the plan of a query whose result is then changed. */
    public With analyzeQuery(PlanNode query, UnaryOperator<Project> change) {
        context = new Context(catalog(), binder(), HiddenColumns.areMentionedIn(query), context.sites, 0);
        return CollateOperators.apply(
                commonTables.scope(() -> change.apply(analyze(query).result())));
    }

    /** Resolves an expression that uses no column, with the values of its parameters. */
    public Term analyzeConstant(ExpressionNode expression) {
        return binder().known(resolver(Namespace.EMPTY).resolve(expression, Clause.CONSTANT));
    }

    /** Resolves the body of a view or a function as where it was defined. Its errors are placed at its use. */
    <T> T within(String description, Origin origin, Node body, int position, Supplier<T> work) {
        if (context.depth == MAX_BODY_DEPTH || ++bodies > MAX_BODIES) {
            throw new SinterException(
                    context.depth == MAX_BODY_DEPTH ? VIEW_EXCEED_MAX_NESTED_DEPTH : STATEMENT_TOO_LARGE,
                    "Views and functions may nest " + MAX_BODY_DEPTH + " deep, and be used " + MAX_BODIES
                            + " times in all. Write some of them to tables.");
        }
        Context outer = context;
        context = new Context(
                catalog().from(origin),
                binder().inlining(origin.settings(), position).withStringType(origin.stringType()),
                HiddenColumns.areMentionedIn(body),
                new IdentityHashMap<>(),
                outer.depth + 1);
        try {
            return subqueries.hidden(() -> commonTables.hidden(work));
        } catch (SinterException error) {
            throw new SinterException(error.condition(), "In " + description + ": " + error.problem(), error.getCause())
                    .at(position);
        } finally {
            context = outer;
        }
    }

    /** Returns text that is equal for names that are the same to the statement. */
    String nameKey(String name) {
        return binder().settings().caseSensitive() ? name : name.toLowerCase(Locale.ROOT);
    }

    Set<String> newNameSet() {
        return new TreeSet<>(Comparator.comparing(this::nameKey));
    }

    CommonTables commonTables() {
        return commonTables;
    }

    Subqueries subqueries() {
        return subqueries;
    }

    Catalog catalog() {
        return context.catalog;
    }

    public Binder binder() {
        return context.binder;
    }

    Resolver resolver(Namespace names) {
        return new Resolver(this, names);
    }

    /** Returns a number for the place of a call. A fluent expression is one place, however often it is used. */
    int siteOf(ExpressionNode.Call call) {
        return context.sites.computeIfAbsent(call, key -> sites++);
    }

    Analyzed analyze(PlanNode node) {
        try {
            Analyzed analyzed = dispatch(node);
            binder().folder().cancellation().check();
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
            return common != null
                    ? common
                    : new Relations(this, table.position())
                            .read(catalog().relation(table.parts(), context.mentionsHiddenColumns));
        } else if (node instanceof PlanNode.Pipe pipe) {
            return new Pipes(this, pipe).analyze();
        } else if (node instanceof PlanNode.OneRow) {
            return new Analyzed(new OneRow(), Namespace.EMPTY);
        } else if (node instanceof PlanNode.TableFunction function) {
            return new TableFunctions(this).analyze(function);
        } else if (node instanceof PlanNode.Values values) {
            return new TableFunctions(this).analyze(values);
        } else if (node instanceof PlanNode.Aliased aliased) {
            return alias(analyze(aliased.input()), aliased);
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

    static Analyzed alias(Analyzed input, PlanNode.Aliased alias) {
        boolean ofFunction = alias.input() instanceof PlanNode.TableFunction function && !Unnest.is(function);
        int count = ofFunction ? input.names().visible().size() : 0;
        if (ofFunction && !alias.columns().isEmpty() && alias.columns().size() != count) {
            throw new SinterException(
                    NUM_TABLE_VALUE_ALIASES_MISMATCH,
                    "The function gives " + count + " columns, and there are "
                            + alias.columns().size() + " names. Give one for each.");
        }
        return alias(input, alias.name(), alias.columns());
    }

    static Analyzed alias(Analyzed input, @Nullable String name, List<String> columnNames) {
        List<Namespace.Entry> visible = input.names().visible();
        if (!columnNames.isEmpty() && columnNames.size() != visible.size()) {
            throw new SinterException(
                    ASSIGNMENT_ARITY_MISMATCH,
                    "There are " + columnNames.size() + " names for " + visible.size()
                            + " columns. Give one for each.");
        }
        Qualifier qualifier = Qualifier.of(name);
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Namespace.Entry entry : visible) {
            entries.add(
                    columnNames.isEmpty()
                            ? new Namespace.Entry(qualifier, entry.name(), entry.column(), entry.reach())
                            : new Namespace.Entry(
                                    qualifier, columnNames.get(entries.size()), entry.column(), Namespace.Reach.NAME));
        }
        for (Namespace.Entry entry : input.names().metadata()) {
            entries.add(new Namespace.Entry(qualifier, entry.name(), entry.column(), entry.reach()));
        }
        return new Analyzed(input.relation(), new Namespace(entries));
    }

    private Analyzed lateralView(PlanNode.LateralView view) {
        Analyzed input = analyze(view.input());
        Call generator = resolver(input.names()).generator(view.generator());
        subqueries.places().checkGenerator(generator, !input.names().entries().isEmpty());
        Generate generate = TableFunctions.generate(input.relation(), generator, view.outer(), view.columns());
        return new Analyzed(generate, input.names().plus(Namespace.of(view.name(), generate.generated())));
    }

    LogicalPlan limited(LogicalPlan rows, PlanNode.Limit limit) {
        long count = limit.limit() == null ? Limit.ALL : rowCount(limit.limit(), "LIMIT");
        long offset = limit.offset() == null ? 0 : rowCount(limit.offset(), "OFFSET");
        return new Limit(rows, offset, count);
    }

    private long rowCount(ExpressionNode node, String clause) {
        Term term = binder().known(resolver(Namespace.EMPTY).resolve(node, Clause.LIMIT));
        Literal count = term.isConstant() && term.type().equals(DataType.INT)
                ? binder().folder().fold(term)
                : null;
        if (count == null || count.isNull() || count.intValue() < 0) {
            throw new SinterException(
                            INVALID_LIMIT_LIKE_EXPRESSION,
                            clause + " needs a constant int that is 0 or more, but got " + term + ".")
                    .at(node.position());
        }
        return count.intValue();
    }
}
