package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.plan.CommonRows;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.InSubquery;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.ScalarSubquery;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.KeySet;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.TreeText;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the common tables and the subqueries of one statement, and collects their plans. */
final class Subqueries {
    /** A common table, and the columns of its plan. */
    private record CommonTable(Subplan.AllRows subplan, List<Column> columns) {}

    /** What makes two subqueries the same: their text, what it may refer to, and the types that IN compares. */
    private record Meaning(String text, int tablesVersion, List<DataType> types) {}

    private final Analyzer analyzer;
    private final Deque<With.Entry> plans = new ArrayDeque<>();
    private final Map<String, Deque<CommonTable>> tables = new HashMap<>();
    private final Map<Meaning, Subplan> known = new HashMap<>();
    private final Deque<Resolver> enclosing = new ArrayDeque<>();

    /** Changes whenever the tables in reach do. */
    private int tablesVersion;

    Subqueries(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    /** Returns the plan of the whole statement. */
    Relation around(Relation body) {
        return With.of(body, List.copyOf(plans));
    }

    Analyzed with(PlanNode.With with) {
        int outerVersion = tablesVersion;
        for (PlanNode.CommonTable table : with.tables()) {
            Project plan = define(table);
            Subplan.AllRows subplan = new Subplan.AllRows(table.name(), plans.size());
            plans.push(new With.Entry(subplan, plan));
            named(table.name()).push(new CommonTable(subplan, plan.columns()));
            tablesVersion = plans.size();
        }
        Analyzed body = analyzer.analyze(with.body());
        with.tables().forEach(table -> named(table.name()).pop());
        tablesVersion = outerVersion;
        return body;
    }

    private Project define(PlanNode.CommonTable table) {
        try {
            return Analyzer.alias(analyzer.analyze(table.query()), table.name(), table.columns())
                    .result();
        } catch (SinterException error) {
            throw error.at(table.position());
        }
    }

    private Deque<CommonTable> named(String name) {
        return tables.computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> new ArrayDeque<>(1));
    }

    /** Returns a new leaf that reads the common table of a name, or null if there is none. */
    @Nullable
    Relation commonTable(List<String> name) {
        CommonTable table = name.size() == 1 ? named(name.get(0)).peek() : null;
        return table == null ? null : CommonRows.of(table.subplan(), table.columns());
    }

    /** Resolves a query that stands where the names of another are in reach. */
    Analyzed analyzeWithin(Resolver outer, PlanNode query) {
        enclosing.push(outer);
        try {
            return analyzer.analyze(query);
        } finally {
            enclosing.pop();
        }
    }

    /** Throws if a name that a subquery lacks is one of an enclosing query's. */
    void refuseCorrelation(ExpressionNode.Name name) {
        if (enclosing.stream().anyMatch(outer -> outer.findName(name) != null)) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    "Correlated and lateral subqueries are not supported, and `" + String.join(".", name.parts())
                            + "` belongs to an enclosing query. Use a join, or LATERAL with a generator.");
        }
    }

    Term scalar(Resolver outer, ExpressionNode.ScalarSubquery node) {
        int plansBefore = plans.size();
        Project plan = analyzeWithin(outer, node.query()).result();
        if (plan.columns().size() != 1) {
            throw new SinterException(
                    "INVALID_SUBQUERY_EXPRESSION",
                    "A subquery that stands for one value has " + plan.columns().size()
                            + " columns. Select one, or a struct.");
        }
        return valueOf(plan, node, plansBefore);
    }

    Term exists(Resolver outer, ExpressionNode.Exists node) {
        int plansBefore = plans.size();
        return hasRows(analyzeWithin(outer, node.query()), node, plansBefore);
    }

    private Term hasRows(Analyzed query, ExpressionNode node, int plansBefore) {
        Relation first =
                new Limit(Project.rows(query.relation(), List.of(Definition.of("exists", Literal.TRUE))), 0, 1);
        return Not.of(IsNull.of(valueOf(first, node, plansBefore)));
    }

    private Term valueOf(Relation plan, ExpressionNode node, int plansBefore) {
        Subplan.OneRow fresh = new Subplan.OneRow(nextName(), new Environment.Key<>(Slice.class), node.position());
        Subplan.OneRow subplan = (Subplan.OneRow) register(new With.Entry(fresh, plan), node, List.of(), plansBefore);
        return new Call(new ScalarSubquery(subplan), plan.columns().get(0).type(), List.of(), node.position());
    }

    Term in(Resolver outer, ExpressionNode.InSubquery node) {
        List<Term> values = node.values().stream().map(outer::resolve).toList();
        int plansBefore = plans.size();
        Analyzed query = analyzeWithin(outer, node.query());
        List<Namespace.Entry> columns = query.names().visible();
        if (columns.size() != values.size()) {
            throw new SinterException(
                    "DATATYPE_MISMATCH",
                    "IN has " + values.size() + " values on its left, and its subquery " + columns.size()
                            + " columns. Give one for each.");
        }
        List<Term> sought = new ArrayList<>();
        List<Term> offered = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            DataType type = comparedAs(values.get(i), columns.get(i).column());
            sought.add(analyzer.binder().cast(values.get(i), type, node.position()));
            offered.add(analyzer.binder().cast(columns.get(i).column(), type, node.position()));
        }
        if (values.size() == 1 && isNull(values.get(0))) {
            Term unknown = Literal.nullOf(DataType.BOOLEAN);
            Binder binder = analyzer.binder();
            return binder.ansi()
                    ? binder.call("if", node.position(), hasRows(query, node, plansBefore), unknown, Literal.FALSE)
                    : unknown;
        }
        List<DataType> types = Terms.types(sought);
        Relation plan = Project.rows(query.relation(), List.of(Definition.of("key", JoinKey.ofRow(offered))));
        Subplan.Keys fresh = new Subplan.Keys(nextName(), new Environment.Key<>(KeySet.class), types);
        Subplan.Keys subplan = (Subplan.Keys) register(new With.Entry(fresh, plan), node, types, plansBefore);
        return new Call(new InSubquery(subplan, false), DataType.BOOLEAN, sought, node.position());
    }

    /** Only for a constant null does Spark's {@code IN} give null. */
    private boolean isNull(Term value) {
        Literal constant = value.isConstant() ? analyzer.binder().folder().tryFold(value) : null;
        return constant != null && constant.isNull();
    }

    private DataType comparedAs(Term value, Column column) {
        DataType type = Coercion.membershipType(
                List.of(value.type(), column.type()), analyzer.binder().ansi());
        if (type == null || !Types.isOrderable(type)) {
            throw new SinterException(
                    "DATATYPE_MISMATCH",
                    "IN cannot compare " + value + " of type " + value.type() + " with a column of type "
                            + column.type() + ". Cast one of them, and compare maps by their sorted entries.");
        }
        return type;
    }

    private String nextName() {
        return "subquery" + (plans.size() + 1);
    }

    /**
     * Adds a subplan, unless an equal one is known, so that {@code GROUP BY} finds a subquery that {@code SELECT}
     * repeats. Those that hold new ones are not compared, as the texts of nested subqueries would take quadratic space.
     */
    private Subplan register(With.Entry entry, ExpressionNode node, List<DataType> types, int plansBefore) {
        Subplan subplan = entry.subplan();
        if (plans.size() == plansBefore && isDeterministic(entry.plan())) {
            Subplan equal = known.putIfAbsent(new Meaning(TreeText.of(node), tablesVersion, types), subplan);
            if (equal != null) {
                return equal;
            }
        }
        plans.push(entry);
        return subplan;
    }

    private static boolean isDeterministic(Relation plan) {
        List<Term> terms = new ArrayList<>();
        plan.forEachTerm(terms::add);
        return terms.stream().allMatch(Term::isDeterministic)
                && plan.inputs().stream().allMatch(Subqueries::isDeterministic);
    }

    /** If a term negates a condition, has each {@code IN} there turn its unknown answers the other way. */
    Term underNegation(Term term) {
        boolean negates = !plans.isEmpty()
                && term instanceof Call call
                && (call.operation() instanceof Not
                        || (call.operation() == Comparison.EQUAL
                                && call.arguments().contains(Literal.FALSE)));
        return negates ? term.mapChildren(Subqueries::turned) : term;
    }

    private static Term turned(Term condition) {
        if (!(condition instanceof Call call)) {
            return condition;
        }
        if (call.operation() instanceof InSubquery in) {
            return new Call(
                    new InSubquery(in.subplan(), !in.whenUnknown()), call.type(), call.arguments(), call.position());
        }
        return call.operation() instanceof Not || call.operation() instanceof Connective
                ? call.mapChildren(Subqueries::turned)
                : call;
    }
}
