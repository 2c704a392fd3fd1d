package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.function.aggregate.EmptyAggregate;
import dev.sinter.engine.function.logic.Coalesce;
import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.window.Ranking;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Pushes a dependent join with the {@link Domain} down a subquery until nothing beneath it uses a parameter, after
 * Neumann and Kemper, "Unnesting Arbitrary Queries". Each operator then works on all values of the parameters at once,
 * and keeps them apart: an aggregate groups by them, and a window or a limit is partitioned by them.
 *
 * <p>Where equalities tie every parameter to the subquery's own columns, those stand in for the domain. The result then
 * has rows for values that no outer row has, so this is done only where nothing above could fail on them.
 */
final class Unnester {
    /**
     * A plan without parameters.
     *
     * @param bindings for each parameter, the column that says which value of it a row belongs to
     * @param nullable whether a binding may be null
     */
    record Unnested(LogicalPlan plan, List<Column> bindings, boolean nullable) {
        Unnested withPlan(LogicalPlan newPlan) {
            return new Unnested(newPlan, bindings, nullable);
        }

        /** Returns the conjuncts that a row belongs to these values of the parameters. */
        List<Term> matches(List<? extends Term> values) {
            return IntStream.range(0, values.size())
                    .mapToObj(i -> same(values.get(i), bindings.get(i)))
                    .toList();
        }

        /** Maps cannot be compared, but their bytes can. */
        private Term same(Term value, Column binding) {
            if (!Types.isOrderable(value.type())) {
                return Conjuncts.equal(JoinKey.ofRow(List.of(value)), JoinKey.ofRow(List.of(binding)));
            }
            return nullable ? Conjuncts.nullSafeEqual(value, binding) : Conjuncts.equal(value, binding);
        }
    }

    private final Domain domain;
    private final ConstantFolder folder;
    private final List<Column> parameters;
    private final Set<Column> parameterSet;

    Unnester(Domain domain, ConstantFolder folder) {
        this.domain = domain;
        this.folder = folder;
        this.parameters = domain.parameters();
        this.parameterSet = new HashSet<>(parameters);
    }

    Unnested unnest(LogicalPlan plan) {
        return unnest(plan, false);
    }

    /** With {@code exact}, the result has rows for no value outside the domain. */
    private Unnested unnest(LogicalPlan plan, boolean exact) {
        folder.cancellation().check();
        CorrelatedConjuncts lifted = CorrelatedConjuncts.lift(plan, this::usesParameter);
        if (!isCorrelated(lifted.plan())) {
            return bind(lifted.plan(), lifted.conjuncts(), exact);
        }
        boolean exactBelow = exact || Plans.canFail(plan);
        if (plan instanceof Aggregate aggregate) {
            return aggregate.isGlobal() ? globalAggregate(aggregate, exactBelow) : groupsOf(aggregate, exactBelow);
        } else if (plan instanceof Limit limit) {
            return limit(limit, exactBelow);
        } else if (plan instanceof Union union) {
            return union(union, exactBelow);
        } else if (plan instanceof Join join) {
            return join(join, exactBelow);
        } else if (plan instanceof DependentJoin join) {
            Unnested left = unnest(join.left(), exact || Plans.anyTerm(join.right(), Term::canFail));
            LogicalPlan right = Plans.mapTerms(join.right(), term -> bound(term, left));
            return left.withPlan(join.withInputs(List.of(left.plan, right)));
        }
        return unary((LogicalPlan.Unary) plan, exactBelow);
    }

    private boolean isCorrelated(LogicalPlan plan) {
        return Plans.anyTerm(plan, this::usesParameter);
    }

    private boolean usesParameter(Term term) {
        return Terms.anyColumn(term, parameterSet::contains);
    }

    private Term bound(Term term, Unnested rows) {
        return Terms.substitute(term, Definition.byColumn(Definition.zip(parameters, rows.bindings)));
    }

    /** Pairs a plan that uses no parameter with the values for which it meets some conjuncts. */
    private Unnested bind(LogicalPlan plan, List<Term> conjuncts, boolean exact) {
        List<Term> equated = exact || conjuncts.stream().anyMatch(Term::canFail) ? List.of() : equated(conjuncts);
        Unnested rows;
        if (equated.size() == parameters.size()) {
            List<Column> bindings = parameters.stream().map(Column::copy).toList();
            rows = new Unnested(Compute.of(plan, Definition.zip(bindings, equated)), bindings, false);
        } else {
            LogicalPlan values = domain.newPlan();
            boolean nullable = !parameters.stream()
                    .allMatch(parameter -> conjuncts.stream()
                            .anyMatch(conjunct -> Conjuncts.rejectsNulls(conjunct, parameter::equals)));
            rows = new Unnested(Join.of(Join.Kind.INNER, plan, values, List.of()), values.defined(), nullable);
        }
        Map<Column, Term> bindings = Definition.byColumn(Definition.zip(parameters, rows.bindings));
        List<Term> tests = new ArrayList<>();
        for (Term conjunct : conjuncts) {
            Term own = equated.size() == parameters.size() ? ownSide(conjunct, equated) : null;
            tests.add(own != null ? Conjuncts.notNull(own) : Terms.substitute(conjunct, bindings));
        }
        return rows.withPlan(Filter.of(rows.plan, tests));
    }

    /** Returns for each parameter in turn a term that it equals, for as long as there is one. */
    private List<Term> equated(List<Term> conjuncts) {
        return parameters.stream()
                .map(parameter -> conjuncts.stream()
                        .map(conjunct -> equalTo(parameter, conjunct))
                        .filter(Objects::nonNull)
                        .findFirst())
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** Returns the term that stands in for a parameter, if a conjunct is just the equality of the two. */
    private @Nullable Term ownSide(Term conjunct, List<Term> equated) {
        return IntStream.range(0, parameters.size())
                .filter(i -> equated.get(i).equals(equalTo(parameters.get(i), conjunct)))
                .mapToObj(equated::get)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Term equalTo(Column parameter, Term conjunct) {
        if (conjunct instanceof Call call && call.operation() == Comparison.EQUAL) {
            int side = call.arguments().indexOf(parameter);
            return side < 0 || usesParameter(call.argument(1 - side)) ? null : call.argument(1 - side);
        }
        return null;
    }

    private Unnested unary(LogicalPlan.Unary operator, boolean exact) {
        Unnested input = unnest(operator.input(), exact);
        LogicalPlan result = operator.withInput(input.plan).mapTerms(term -> bound(term, input));
        if (result instanceof Window window) {
            return input.withPlan(new Window(
                    input.plan, Lists.concat(input.bindings, window.partition()), window.order(), window.functions()));
        }
        if (result instanceof Project project) {
            List<Definition> bindings = Definition.copiesOf(input.bindings);
            return new Unnested(
                    new Project(input.plan, Lists.concat(project.definitions(), bindings)),
                    Definition.columns(bindings),
                    input.nullable);
        }
        return input.withPlan(result);
    }

    /** Groups by the parameters too. There is no group for a value without rows. */
    Unnested groupsOf(Aggregate aggregate, boolean exact) {
        Unnested input = unnest(aggregate.input(), exact || Plans.canFail(aggregate));
        Aggregate own = aggregate.mapTerms(term -> bound(term, input));
        List<Definition> bindings = Definition.copiesOf(input.bindings);
        return new Unnested(
                new Aggregate(input.plan, Lists.concat(own.keys(), bindings), own.aggregates(), own.operator()),
                Definition.columns(bindings),
                input.nullable);
    }

    private Unnested globalAggregate(Aggregate aggregate, boolean exact) {
        Aggregate renamed = aggregate.mapDefined(Column::copy);
        Unnested groups = groupsOf(renamed, exact);
        LogicalPlan values = domain.newPlan();
        Join all = Join.of(Join.Kind.LEFT, values, groups.plan, groups.matches(values.defined()));
        return new Unnested(withEmptyGroups(all, aggregate, renamed), values.defined(), true);
    }

    /**
     * Adds an aggregate's columns to an outer join with the groups of a renamed copy. Where there was no group, each has
     * the value of no rows, such as 0 for a count. An aggregate for which that is not null never is null.
     */
    LogicalPlan withEmptyGroups(Join join, Aggregate aggregate, Aggregate renamed) {
        List<Term> results = new ArrayList<>();
        for (Definition definition : renamed.aggregates()) {
            Literal ofNone = folder.fold(EmptyAggregate.of((Call) definition.term()));
            results.add(
                    ofNone.isNull()
                            ? definition.column()
                            : new Call(
                                    Coalesce.INSTANCE,
                                    ofNone.type(),
                                    List.of(definition.column(), ofNone),
                                    Call.NOWHERE));
        }
        return Compute.of(join, Definition.zip(aggregate.defined(), results));
    }

    private Unnested limit(Limit limit, boolean exact) {
        Column number = new Column("row_number", DataType.INT);
        boolean sorted = limit.input() instanceof Sort;
        Window numbered = new Window(
                sorted ? limit.input().inputs().get(0) : limit.input(),
                List.of(),
                limit.input() instanceof Sort sort ? sort.keys() : List.of(),
                List.of(new Definition(number, Ranking.rowNumber())));
        Unnested rows = unary(numbered, exact || Plans.canFail(numbered));
        List<Term> bounds = new ArrayList<>();
        if (limit.offset() > 0) {
            bounds.add(Conjuncts.compare(number, Comparison.GREATER, Literal.of((int) limit.offset())));
        }
        if (limit.end() < Integer.MAX_VALUE) {
            bounds.add(Conjuncts.compare(number, Comparison.LESS_OR_EQUAL, Literal.of((int) limit.end())));
        }
        return rows.withPlan(Filter.of(rows.plan, bounds));
    }

    private Unnested union(Union union, boolean exact) {
        List<Unnested> branches = union.branches().stream()
                .map(branch -> unary(branch, exact || Plans.canFail(branch)))
                .toList();
        List<Column> bindings = parameters.stream().map(Column::copy).toList();
        return new Unnested(
                new Union(
                        branches.stream().map(branch -> (Project) branch.plan).toList(),
                        Lists.concat(union.defined(), bindings)),
                bindings,
                branches.stream().anyMatch(Unnested::nullable));
    }

    /** A side whose rows are kept without a partner must have them for every value of the parameters. */
    private Unnested join(Join join, boolean exact) {
        Join.Kind kind = join.kind();
        boolean inRight = kind.keepsRight() || isCorrelated(join.right());
        boolean inLeft = !inRight || kind.keepsLeft() || !kind.givesRight() || isCorrelated(join.left());
        Unnested left = inLeft ? unnest(join.left(), exact) : null;
        Unnested right = inRight ? unnest(join.right(), exact) : null;
        Unnested main = Objects.requireNonNull(left == null || kind == Join.Kind.RIGHT ? right : left);
        List<Term> conjuncts = new ArrayList<>();
        if (left != null && right != null) {
            conjuncts.addAll((left.nullable ? right : left).matches((left.nullable ? left : right).bindings));
        }
        join.conjuncts().forEach(conjunct -> conjuncts.add(bound(conjunct, main)));
        Join joined = Join.of(
                kind,
                left == null ? join.left() : left.plan,
                right == null ? join.right() : right.plan,
                conjuncts,
                join.mark());
        if (kind != Join.Kind.FULL || left == null || right == null) {
            return main.withPlan(joined);
        }
        List<Definition> either = IntStream.range(0, parameters.size())
                .mapToObj(i -> Definition.of(
                        parameters.get(i).name(),
                        new Call(
                                Coalesce.INSTANCE,
                                parameters.get(i).type(),
                                List.of(left.bindings.get(i), right.bindings.get(i)),
                                Call.NOWHERE)))
                .toList();
        return new Unnested(Compute.of(joined, either), Definition.columns(either), left.nullable || right.nullable);
    }
}
