package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.NEAREST_BY_JOIN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.window.Ranking;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import java.util.List;

/** Resolves {@code JOIN ... NEAREST count BY ranking}: it ranks the pairs of each left row, and keeps the first. */
record NearestJoin(Analyzer analyzer, Join.Kind kind, Analyzed left, Analyzed right) {
    /** Takes the call that the parser makes of the clause. */
    Analyzed analyze(ExpressionNode.Call clause) {
        Namespace both = left.names().plus(right.names());
        Resolver resolver = analyzer.resolver(both);
        Term count = resolver.resolve(clause.arguments().get(0));
        boolean ascending = resolver.resolve(clause.arguments().get(1)).equals(Literal.TRUE);
        Term ranking = ranking(resolver, clause.arguments().get(2));

        Definition row = Definition.of("left_row", Ranking.rowNumber());
        Definition rank = Definition.of("ranking", ranking);
        Definition place = Definition.of("place", Ranking.rowNumber());
        // A pair with a null ranking is no match. An outer join must know that, to keep a row that has no others.
        boolean outer = kind.keepsLeft();
        LogicalPlan numbered = new Window(left.relation(), List.of(), List.of(), List.of(row));
        LogicalPlan pairs =
                Join.of(kind, numbered, right.relation(), outer ? List.of(Conjuncts.notNull(ranking)) : List.of());
        LogicalPlan ranked = Filter.of(
                Compute.of(pairs, List.of(rank)), outer ? List.of() : List.of(Conjuncts.notNull(rank.column())));
        LogicalPlan placed = new Window(
                ranked, List.of(row.column()), List.of(new Sort.Key(rank.column(), ascending, false)), List.of(place));
        return new Analyzed(
                Filter.of(placed, List.of(Conjuncts.compare(place.column(), Comparison.LESS_OR_EQUAL, count))), both);
    }

    private Term ranking(Resolver resolver, ExpressionNode node) {
        Term ranking = resolver.resolve(node, Clause.NEAREST_BY);
        if (!Types.isOrderable(ranking.type())) {
            throw new SinterException(
                            NEAREST_BY_JOIN,
                            "NEAREST BY cannot rank by " + ranking + ", as " + ranking.type()
                                    + " has no order. Rank by a number.")
                    .at(node.position());
        }
        if (Terms.find(ranking, Subquery.class) != null || (kind.keepsLeft() && !ranking.isDeterministic())) {
            throw new SinterException(
                            UNSUPPORTED_FEATURE,
                            "NEAREST BY takes no subquery, and in a LEFT join no random value. Compute that in one of the sides.")
                    .at(node.position());
        }
        return ranking;
    }
}
