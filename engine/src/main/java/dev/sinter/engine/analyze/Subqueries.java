package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.INVALID_SUBQUERY_EXPRESSION;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.collation.CollatedComparisons;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SubqueryNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Resolves the subqueries of one statement. As in Spark, each sees the names of the query just around it, and no others. */
final class Subqueries {
    private final Analyzer analyzer;

    /** The bodies so far, by their plans under canonical columns, so that GROUP BY finds one that SELECT repeats. */
    private final Map<Project, Subquery.Body> bodies = new HashMap<>();

    private final Map<List<Object>, Column> canonicalColumns = new HashMap<>();
    private final SubqueryPlaces places = new SubqueryPlaces(this);
    private int count;
    private @Nullable Correlation current;

    Subqueries(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    SubqueryPlaces places() {
        return places;
    }

    /** Returns the correlation of the subquery that is being resolved, or null outside any. */
    @Nullable
    Correlation current() {
        return current;
    }

    /** Resolves a name that the innermost query lacks, or returns null. */
    @Nullable
    Term findOuter(ExpressionNode.Name name) {
        Term term = current == null ? null : current.outer().findName(name);
        return current == null || term == null ? null : current.capture(term);
    }

    /** Resolves a query where the names of another are in reach, and notes in a correlation which of them it uses. */
    private Analyzed analyzeWithin(Correlation correlation, PlanNode query) {
        current = correlation;
        try {
            return analyzer.analyze(query);
        } finally {
            current = correlation.parent();
        }
    }

    /** Resolves a query whose plan uses the terms of some names directly, as that after {@code LATERAL} does. */
    Analyzed lateral(Resolver names, PlanNode query) {
        Correlation correlation = new Correlation(names.scope(), current);
        Analyzed analyzed = analyzeWithin(correlation, query);
        List<Term> values = correlation.values();
        values.forEach(Clause.ON::check);
        return analyzed.map(plan -> Plans.mapTerms(plan, term -> OuterReference.bind(term, values)));
    }

    /** Resolves the body of a view or a function, which does not see the columns of the queries around its use. */
    <T> T hidden(Supplier<T> work) {
        Correlation enclosing = current;
        current = null;
        try {
            return work.get();
        } finally {
            current = enclosing;
        }
    }

    Term scalar(Resolver outer, SubqueryNode.ScalarSubquery node) {
        Correlation correlation = new Correlation(outer.scope(), current);
        Project plan = analyzeWithin(correlation, node.query()).result();
        if (plan.definitions().size() != 1) {
            throw new SinterException(
                    INVALID_SUBQUERY_EXPRESSION,
                    "A subquery that stands for one value has "
                            + plan.definitions().size() + " columns. Select one, or a struct.");
        }
        return call(Subquery.Kind.SCALAR, plan, List.of(), correlation, node);
    }

    Term exists(Resolver outer, SubqueryNode.Exists node) {
        Correlation correlation = new Correlation(outer.scope(), current);
        return hasRows(analyzeWithin(correlation, node.query()), correlation, node);
    }

    private Term hasRows(Analyzed query, Correlation correlation, ExpressionNode node) {
        return call(Subquery.Kind.EXISTS, new Project(query.relation(), List.of()), List.of(), correlation, node);
    }

    Term in(Resolver outer, SubqueryNode.InSubquery node) {
        List<Term> values = node.values().stream().map(outer::resolve).toList();
        Correlation correlation = new Correlation(outer.scope(), current);
        Analyzed query = analyzeWithin(correlation, node.query());
        List<Namespace.Entry> columns = query.names().visible();
        if (columns.size() != values.size()) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "IN has " + values.size() + " values on its left, and its subquery " + columns.size()
                            + " columns. Give one for each.");
        }
        List<Term> sought = new ArrayList<>();
        List<Definition> offered = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Column column = columns.get(i).column();
            List<Term> sides =
                    CollatedComparisons.ofSubquery(analyzer.binder(), values.get(i), column, node.position());
            DataType type = comparedAs(sides.get(0), sides.get(1));
            sought.add(analyzer.binder().cast(sides.get(0), type, node.position()));
            offered.add(Definition.of(column.name(), analyzer.binder().cast(sides.get(1), type, node.position())));
        }
        if (values.size() == 1 && isNull(values.get(0))) {
            Term unknown = Literal.nullOf(DataType.BOOLEAN);
            return analyzer.binder().ansi()
                    ? analyzer.binder()
                            .call("if", node.position(), hasRows(query, correlation, node), unknown, Literal.FALSE)
                    : unknown;
        }
        return call(Subquery.Kind.IN, new Project(query.relation(), offered), sought, correlation, node);
    }

    /** Only for a constant null does Spark's {@code IN} give null. */
    private boolean isNull(Term value) {
        Literal constant = value.isConstant() ? analyzer.binder().folder().tryFold(value) : null;
        return constant != null && constant.isNull();
    }

    private DataType comparedAs(Term value, Term column) {
        DataType type = Coercion.membershipType(
                List.of(value.type(), column.type()), analyzer.binder().ansi());
        if (type == null || !Types.isOrderable(type)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "IN cannot compare " + value + " of type " + value.type() + " with a column of type "
                            + column.type() + ". Cast one of them, and compare maps by their sorted entries.");
        }
        return type;
    }

    private Term call(
            Subquery.Kind kind, Project plan, List<Term> sought, Correlation correlation, ExpressionNode node) {
        List<Term> outerValues = correlation.valuesUsedBy(plan);
        if (!outerValues.isEmpty() && !sought.stream().allMatch(Term::isClosed)) {
            throw Correlation.unsupported(
                    "A correlated IN cannot look for the parameter of a lambda. Explode the array, or use a join.");
        }
        return new Call(
                new Subquery(kind, bodyOf(plan)),
                kind == Subquery.Kind.SCALAR ? plan.defined().get(0).type() : DataType.BOOLEAN,
                Lists.concat(sought, outerValues),
                node.position());
    }

    private Subquery.Body bodyOf(Project plan) {
        Supplier<Subquery.Body> fresh = () -> new Subquery.Body("subquery" + ++count, plan);
        if (Plans.anyOperator(plan, operator -> !Plans.isDeterministic(operator))) {
            return fresh.get();
        }
        int[] columns = {0};
        Project canonical = Plans.copy(
                plan,
                column -> canonicalColumns.computeIfAbsent(List.of(columns[0]++, column.type()), key -> column.copy()));
        return bodies.computeIfAbsent(canonical, absent -> fresh.get());
    }
}
