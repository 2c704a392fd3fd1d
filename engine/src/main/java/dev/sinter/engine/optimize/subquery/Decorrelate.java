package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Turns each dependent join into a plain one, unless its right side is {@link RowLocal}. If the correlation is all in
 * conjuncts that can be lifted, they become the join's condition.
 *
 * <pre>
 * Dependent join semi              Join semi on [r.k = l.k]
 *   l                                l
 *   Filter [r.k = l.k]               r
 *     r
 * </pre>
 *
 * Otherwise the {@link Unnester} works the right side out once for each distinct outer value, and the result is joined
 * back by that value.
 *
 * <pre>
 * Dependent join                   Join on [l.k &lt;=&gt; d.k]
 *   l                                l
 *   Aggregate by [g]                 Aggregate by [g, d.k]
 *     Filter [r.k &lt; l.k]               Join on [r.k &lt; d.k]
 *       r                                r
 *                                        Aggregate by [l.k AS d.k]
 *                                          l
 * </pre>
 */
public final class Decorrelate {
    /** Finds what a plan needs of the columns of an enclosing row. */
    public interface OuterNeeds {
        Function<Column, Need> of(LogicalPlan plan);
    }

    private final ConstantFolder folder;
    private final OuterNeeds outerNeeds;
    private final Consumer<With.Entry> addEntry;

    private Decorrelate(ConstantFolder folder, OuterNeeds outerNeeds, Consumer<With.Entry> addEntry) {
        this.folder = folder;
        this.outerNeeds = outerNeeds;
        this.addEntry = addEntry;
    }

    public static With apply(With with, ConstantFolder folder, OuterNeeds outerNeeds) {
        return with.rewriteAdding((plan, add) -> new Decorrelate(folder, outerNeeds, add).rewrite(plan));
    }

    /** Outer joins come first, so that the left side of each is closed by the time that it is reached. */
    private LogicalPlan rewrite(LogicalPlan plan) {
        if (plan instanceof With step) {
            return apply(step, folder, outerNeeds);
        }
        if (!(plan instanceof DependentJoin join)) {
            return plan.mapInputs(this::rewrite);
        }
        folder.cancellation().check();
        LogicalPlan left = rewrite(join.left());
        if (RowLocal.is(join.right())) {
            return join.withInputs(List.of(left, RowLocal.asLoops(join.right())));
        }
        Set<Column> outer = Plans.freeColumns(join.right());
        CorrelatedConjuncts lifted =
                CorrelatedConjuncts.lift(join.right(), conjunct -> Terms.anyColumn(conjunct, outer::contains));
        if (Plans.freeColumns(lifted.plan()).isEmpty()) {
            return Join.of(join.kind(), left, rewrite(lifted.plan()), lifted.conjuncts(), join.mark());
        }
        return unnest(join.withLeft(left), outer);
    }

    private LogicalPlan unnest(DependentJoin join, Set<Column> outer) {
        Map<Term, Column> parameters = new LinkedHashMap<>();
        LogicalPlan right = Plans.mapTerms(join.right(), term -> withParameters(term, outer, parameters));
        Function<Column, Need> needs = outerNeeds.of(right);
        List<Definition> keys = new ArrayList<>();
        parameters.forEach((value, parameter) ->
                keys.add(new Definition(parameter, NeededParts.of(value, needs.apply(parameter)))));
        Domain domain = new Domain(join.left(), keys, addEntry);
        Unnester unnester = new Unnester(domain, folder);

        // An aggregate of no rows has a row too. At the top, the left rows themselves can stand in for those.
        Aggregate global =
                join.kind() == Join.Kind.INNER && right instanceof Aggregate top && top.isGlobal() ? top : null;
        Aggregate renamed = global == null ? null : global.mapDefined(Column::copy);
        Unnester.Unnested unnested = renamed == null ? unnester.unnest(right) : unnester.groupsOf(renamed, false);
        Join joined = Join.of(
                global == null ? join.kind() : Join.Kind.LEFT,
                domain.outerRows(),
                rewrite(unnested.plan()),
                unnested.matches(Definition.terms(keys)),
                join.mark());
        return global == null || renamed == null ? joined : unnester.withEmptyGroups(joined, global, renamed);
    }

    /** The domain is of what the subquery computes from the outer row alone, which may have far fewer values. */
    private static Term withParameters(Term term, Set<Column> outer, Map<Term, Column> parameters) {
        boolean isOuterValue = !(term instanceof Lambda)
                && term.isClosed()
                && term.isDeterministic()
                && !term.canFail()
                && Terms.asCall(term, KeepOnError.class) == null
                && Terms.usesOnly(term, outer)
                && Terms.varies(term);
        return isOuterValue
                ? parameters.computeIfAbsent(term, value -> Column.of(value.toString(), value))
                : term.mapChildren(child -> withParameters(child, outer, parameters));
    }
}
