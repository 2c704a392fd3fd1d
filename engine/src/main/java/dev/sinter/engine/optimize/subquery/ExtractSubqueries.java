package dev.sinter.engine.optimize.subquery;

import static dev.sinter.ErrorCondition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY;

import dev.sinter.SinterException;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.InSubquery;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.ScalarSubquery;
import dev.sinter.engine.plan.SingleValue;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.KeySet;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Takes each subquery out of its term. One that uses no outer value becomes a subplan, which is computed once. Any other
 * becomes a dependent join beneath the operator that it stood in.
 *
 * <pre>
 * Filter [a > 1, EXISTS (r)]            Dependent join semi
 *   l                                     Filter [a > 1]
 *                                           l
 *                                         r
 *
 * Compute [(r) + 1 AS x]                Compute [single(mark, r.value) + 1 AS x]
 *   l                                     Dependent join single marking mark
 *                                           l
 *                                           r
 * </pre>
 */
public final class ExtractSubqueries {
    /** What becomes of a subquery that uses no outer value. */
    public enum Uncorrelated {
        SUBPLAN,

        /** An {@code IN} that filters rows becomes a join, which can be reordered. Any other is a subplan. */
        JOIN_FOR_IN,

        /** It is taken as a correlated one unless it is random, for a statement that has no run to compute it in. */
        DEPENDENT_JOIN
    }

    private final Uncorrelated uncorrelated;
    private final Consumer<With.Entry> addEntry;
    private final Map<List<Object>, Subplan> subplans;

    private ExtractSubqueries(
            Uncorrelated uncorrelated, Consumer<With.Entry> addEntry, Map<List<Object>, Subplan> subplans) {
        this.uncorrelated = uncorrelated;
        this.addEntry = addEntry;
        this.subplans = subplans;
    }

    public static With apply(With with, Uncorrelated uncorrelated) {
        Map<List<Object>, Subplan> subplans = new HashMap<>();
        return with.rewriteAdding((plan, add) -> new ExtractSubqueries(uncorrelated, add, subplans).rewrite(plan));
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        if (plan instanceof With step) {
            return apply(step, uncorrelated);
        }
        LogicalPlan operator = plan.mapInputs(this::rewrite);
        if (operator.terms().stream().allMatch(term -> Terms.find(term, Subquery.class) == null)) {
            return operator;
        }
        if (operator instanceof Filter filter) {
            return filter(filter.input(), filter.conjuncts());
        }
        if (operator instanceof Join join) {
            return join(join);
        }
        LogicalPlan.Unary unary = (LogicalPlan.Unary) operator;
        Rows input = new Rows(unary.input());
        return ((LogicalPlan.Unary) unary.mapTerms(input::extract)).withInput(input.plan);
    }

    /** Each conjunct's subqueries are worked out for the rows that pass those before it. */
    private LogicalPlan filter(LogicalPlan input, List<Term> conjuncts) {
        Rows rows = new Rows(input);
        for (Term conjunct : conjuncts) {
            Call not = Terms.asCall(conjunct, Not.class);
            Call call = Terms.asCall(not == null ? conjunct : not.argument(0), Subquery.class);
            if (call == null || !rows.filterByJoin(call, not != null)) {
                rows.pending.add(rows.extract(conjunct));
            }
        }
        return rows.filtered();
    }

    private LogicalPlan join(Join join) {
        JoinSides sides = join.sides();
        List<Call> correlated = join.conjuncts().stream()
                .flatMap(conjunct -> Terms.findAll(conjunct, Subquery.class).stream())
                .filter(call -> isJoined((Subquery) call.operation(), call))
                .toList();
        if (correlated.stream().allMatch(call -> sides.onlyLeft(call) || sides.onlyRight(call))
                && (join.kind() != Join.Kind.INNER || correlated.isEmpty())) {
            Rows left = new Rows(join.left());
            Rows right = new Rows(join.right());
            Join extracted = join.mapTerms(term ->
                    replaceSubqueries(term, call -> sides.onlyLeft(call) ? left.valueOf(call) : right.valueOf(call)));
            return extracted.withInputs(List.of(left.plan, right.plan));
        }
        // A subquery about both sides filters the pairs, so the join is one with the rows that pass for each row.
        return switch (join.kind()) {
            case INNER -> filter(join.withConjuncts(List.of()), join.conjuncts());
            case LEFT, SEMI, ANTI ->
                new DependentJoin(join.kind(), join.left(), filter(join.right(), join.conjuncts()), null);
            case RIGHT -> new DependentJoin(Join.Kind.LEFT, join.right(), filter(join.left(), join.conjuncts()), null);
            case FULL, RIGHT_SEMI, RIGHT_ANTI, MARK, SINGLE ->
                throw new SinterException(
                                UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY,
                                "A subquery in the condition of a FULL JOIN cannot use both sides. Move it to WHERE.")
                        .at(correlated.get(0).position());
        };
    }

    private boolean isJoined(Subquery subquery, Call call) {
        return subquery.isCorrelated(call)
                || (uncorrelated == Uncorrelated.DEPENDENT_JOIN
                        && !Plans.anyTerm(subquery.body().plan(), term -> !term.isDeterministic()));
    }

    private static Term replaceSubqueries(Term term, Function<Call, Term> replace) {
        Term inner = term.mapChildren(child -> replaceSubqueries(child, replace));
        Call call = Terms.asCall(inner, Subquery.class);
        return call == null ? inner : replace.apply(call);
    }

    /** Returns a new instance of a subquery's plan, over the outer values, with its own subqueries extracted. */
    private Project instantiate(Subquery.Body body, List<? extends Term> outerValues) {
        return (Project)
                rewrite(Plans.mapTerms(Plans.copy(body.plan()), term -> OuterReference.bind(term, outerValues)));
    }

    private Term readSubplan(Call call, Subquery subquery) {
        Subquery.Body body = subquery.body();
        return switch (subquery.kind()) {
            case SCALAR -> readScalar(call, body, UnaryOperator.identity());
            case EXISTS ->
                Conjuncts.notNull(readScalar(
                        call,
                        body,
                        plan -> new Project(
                                new Limit(forExistence(plan.input()), 0, 1),
                                List.of(Definition.of("exists", Literal.TRUE)))));
            case IN, NOT_IN -> {
                boolean negated = subquery.kind() == Subquery.Kind.NOT_IN;
                Subplan.Keys keys = (Subplan.Keys) subplan(
                        List.of(body, Subquery.Kind.IN),
                        new Subplan.Keys(
                                body.name(),
                                new Environment.Key<>(KeySet.class),
                                Terms.types(body.plan().defined())),
                        () -> asKeys(instantiate(body, List.of())));
                Term found =
                        new Call(new InSubquery(keys, negated), call.type(), subquery.values(call), call.position());
                yield negated ? Not.of(found) : found;
            }
        };
    }

    private static Project asKeys(Project rows) {
        return new Project(rows.input(), List.of(Definition.of("key", JoinKey.ofRow(rows.terms()))));
    }

    private Term readScalar(Call call, Subquery.Body body, UnaryOperator<Project> finish) {
        Subplan.Scalar scalar = (Subplan.Scalar) subplan(
                List.of(call.operation()),
                new Subplan.Scalar(body.name(), new Environment.Key<>(Slice.class), call.position()),
                () -> finish.apply(instantiate(body, List.of())));
        return new Call(new ScalarSubquery(scalar), call.type(), List.of(), call.position());
    }

    private Subplan subplan(List<Object> identity, Subplan fresh, Supplier<Project> plan) {
        Subplan known = subplans.putIfAbsent(identity, fresh);
        if (known == null) {
            addEntry.accept(new With.Entry(fresh, plan.get()));
        }
        return known == null ? fresh : known;
    }

    /** Returns a plan that has rows just when another has, without the operators on top that change nothing of that. */
    private static LogicalPlan forExistence(LogicalPlan plan) {
        boolean irrelevant = plan instanceof Compute
                || plan instanceof Sort
                || plan instanceof Window
                || (plan instanceof Aggregate aggregate && !aggregate.isGlobal())
                || (plan instanceof Limit limit && limit.offset() == 0 && limit.count() > 0);
        return irrelevant ? forExistence(plan.inputs().get(0)) : plan;
    }

    /** The input of an operator, which grows by a join for each of the operator's correlated subqueries. */
    private final class Rows {
        private LogicalPlan plan;

        /** Conjuncts that are to filter the rows before the next join. */
        private final List<Term> pending = new ArrayList<>();

        private final Map<Call, Term> values = new HashMap<>();

        Rows(LogicalPlan plan) {
            this.plan = plan;
        }

        LogicalPlan filtered() {
            plan = Filter.of(plan, pending);
            pending.clear();
            return plan;
        }

        Term extract(Term term) {
            return replaceSubqueries(term, this::valueOf);
        }

        Term valueOf(Call call) {
            Subquery subquery = (Subquery) call.operation();
            if (!isJoined(subquery, call)) {
                return readSubplan(call, subquery);
            }
            Term value = values.get(call);
            if (value == null) {
                value = subquery.kind() == Subquery.Kind.SCALAR ? joinScalar(call, subquery) : joinMark(call, subquery);
                values.put(call, value);
            }
            return value;
        }

        /** Applies a subquery that is a whole conjunct, as a semi or anti join, and returns whether it could. */
        boolean filterByJoin(Call call, boolean negated) {
            Subquery subquery = (Subquery) call.operation();
            if (subquery.kind() == Subquery.Kind.SCALAR) {
                return false;
            }
            if (isJoined(subquery, call)) {
                LogicalPlan right = matchingRows((Call) call.mapChildren(this::extract), subquery);
                boolean anti = negated != (subquery.kind() == Subquery.Kind.NOT_IN);
                plan = new DependentJoin(anti ? Join.Kind.ANTI : Join.Kind.SEMI, filtered(), right, null);
                return true;
            }
            boolean joins = uncorrelated == Uncorrelated.JOIN_FOR_IN
                    && !negated
                    && subquery.kind() == Subquery.Kind.IN
                    && !RowLocal.is(plan)
                    && call.isDeterministic()
                    && subquery.values(call).stream().allMatch(value -> Terms.varies(value));
            if (joins) {
                joinDistinct((Call) call.mapChildren(this::extract), subquery);
            }
            return joins;
        }

        private void joinDistinct(Call call, Subquery subquery) {
            Project rows = instantiate(subquery.body(), List.of());
            Aggregate distinct = new Aggregate(rows.input(), rows.definitions(), List.of(), "The subquery of IN");
            List<Term> equalities = IntStream.range(0, distinct.keys().size())
                    .mapToObj(i -> Conjuncts.equal(
                            call.argument(i), distinct.keys().get(i).column()))
                    .toList();
            plan = Join.of(Join.Kind.SEMI, filtered(), distinct, equalities);
        }

        private Term joinScalar(Call call, Subquery subquery) {
            Project rows = instantiate(subquery.body(), computed(call.arguments()));
            LogicalPlan right = Compute.of(rows.input(), rows.definitions());
            Column value = rows.defined().get(0);
            if (Plans.hasExactlyOneRow(right)) {
                plan = new DependentJoin(Join.Kind.INNER, filtered(), right, null);
                return value;
            }
            Column several = new Column("several", DataType.BOOLEAN);
            plan = new DependentJoin(Join.Kind.SINGLE, filtered(), right, several);
            return new Call(SingleValue.INSTANCE, call.type(), List.of(several, value), call.position());
        }

        private Term joinMark(Call call, Subquery subquery) {
            LogicalPlan right = matchingRows(call, subquery);
            Column mark = new Column(subquery.body().name(), DataType.BOOLEAN);
            plan = new DependentJoin(Join.Kind.MARK, filtered(), right, mark);
            return subquery.kind() == Subquery.Kind.NOT_IN ? Not.of(mark) : mark;
        }

        /** Returns the rows that make {@code EXISTS} or {@code IN} true, or that keep {@code NOT IN} from being so. */
        private LogicalPlan matchingRows(Call call, Subquery subquery) {
            Call overColumns = call.withChildren(computed(call.arguments()));
            Project rows = instantiate(subquery.body(), subquery.outerValues(overColumns));
            if (subquery.kind() == Subquery.Kind.EXISTS) {
                return forExistence(rows.input());
            }
            List<Term> conjuncts = new ArrayList<>();
            for (Term value : subquery.values(overColumns)) {
                Column offered = rows.definitions().get(conjuncts.size()).column();
                Term equal = Conjuncts.equal(value, offered);
                conjuncts.add(
                        subquery.kind() == Subquery.Kind.IN
                                ? equal
                                : Connective.OR.of(List.of(equal, IsNull.of(value), IsNull.of(offered))));
            }
            return Filter.of(Compute.of(rows.input(), rows.definitions()), conjuncts);
        }

        /** Returns terms as paths, which a subquery may repeat. Others are computed once for each row. */
        private List<Term> computed(List<Term> terms) {
            List<Definition> definitions = new ArrayList<>();
            List<Term> paths = new ArrayList<>();
            for (Term term : terms) {
                if (Terms.isPath(term)) {
                    paths.add(term);
                } else {
                    definitions.add(Definition.of(term.toString(), term));
                    paths.add(definitions.get(definitions.size() - 1).column());
                }
            }
            plan = Compute.of(filtered(), definitions);
            return paths;
        }
    }
}
