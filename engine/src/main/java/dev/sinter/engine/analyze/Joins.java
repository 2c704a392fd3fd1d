package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNRESOLVED_USING_COLUMN_FOR_JOIN;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SyntaxNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves a join: its condition, and the names that it leaves in reach. */
final class Joins {
    private final Analyzer analyzer;
    private final PlanNode.Join node;
    private final Join.Kind kind;

    Joins(Analyzer analyzer, PlanNode.Join node) {
        this.analyzer = analyzer;
        this.node = node;
        this.kind = switch (node.kind()) {
            case INNER, CROSS -> Join.Kind.INNER;
            case LEFT -> Join.Kind.LEFT;
            case RIGHT -> Join.Kind.RIGHT;
            case FULL -> Join.Kind.FULL;
            case SEMI -> Join.Kind.SEMI;
            case ANTI -> Join.Kind.ANTI;
        };
    }

    Analyzed analyze() {
        Analyzed left = analyzer.analyze(node.left());
        if (node.lateral()) {
            return lateral(left);
        }
        Analyzed right = analyzer.analyze(node.right());
        SubqueryPlaces places = analyzer.subqueries().places();
        if (kind.keepsRight()) {
            places.refuseCorrelated(left.relation(), "the optional side of a join");
        }
        if (kind.keepsLeft() || !kind.givesRight()) {
            places.refuseCorrelated(right.relation(), "the optional side of a join");
        }
        if (node.condition() instanceof ExpressionNode.Call call
                && call.builtIn()
                && call.name().equals(SyntaxNames.NEAREST_BY)) {
            return new NearestJoin(analyzer, kind, left, right).analyze(call);
        }
        if (node.natural() || !node.using().isEmpty()) {
            return using(left, right, node.natural() ? commonNames(left.names(), right.names()) : node.using());
        }
        return new Analyzed(
                Join.of(kind, left.relation(), right.relation(), List.of(condition(left, right))),
                kind.givesRight() ? left.names().plus(right.names()) : left.names());
    }

    /** The right side may use the left's columns, and its rows for a left row are those that meet the condition. */
    private Analyzed lateral(Analyzed left) {
        Analyzed right = lateralInput(analyzer.resolver(left.names()), node.right());
        if (Plans.anyOperator(right.relation(), operator -> !Plans.isDeterministic(operator))
                && !mayHaveOneRowAtMost(left.relation())) {
            throw Correlation.unsupported(
                    "What follows LATERAL must be deterministic, here as in Spark. Draw the random value in the left side.");
        }
        LogicalPlan partners = Filter.of(right.relation(), List.of(condition(left, right)));
        return new Analyzed(
                new DependentJoin(kind, left.relation(), partners, null),
                left.names().plus(right.names()));
    }

    /** Returns false only where Spark cannot tell that there is at most one row. */
    private static boolean mayHaveOneRowAtMost(LogicalPlan plan) {
        if (plan instanceof Range range) {
            return range.count() <= 1;
        } else if (plan instanceof Generate generate) {
            return generate.givesAtMost(1) && mayHaveOneRowAtMost(generate.input());
        } else if (plan instanceof Scan || plan instanceof Union) {
            return false;
        }
        return (plan instanceof Limit limit && limit.count() <= 1)
                || (plan instanceof Aggregate aggregate && aggregate.isGlobal())
                || plan.inputs().stream().allMatch(Joins::mayHaveOneRowAtMost);
    }

    private Analyzed lateralInput(Resolver left, PlanNode input) {
        if (input instanceof PlanNode.Aliased alias) {
            return Analyzer.alias(lateralInput(left, alias.input()), alias);
        }
        if (input instanceof PlanNode.TableFunction function) {
            return new TableFunctions(analyzer, left.withScope(scope -> scope.above(name -> null))).analyze(function);
        }
        return analyzer.subqueries().lateral(left, input);
    }

    private Term condition(Analyzed left, Analyzed right) {
        ExpressionNode written = node.condition();
        return written == null
                ? Literal.TRUE
                : new JoinConditions(analyzer, kind, left, right).resolve(written, node.lateral());
    }

    /** A name counts as often as both sides have it. */
    private List<String> commonNames(Namespace left, Namespace right) {
        Map<String, Integer> unused = new HashMap<>();
        right.visible().forEach(entry -> unused.merge(analyzer.nameKey(entry.name()), 1, Integer::sum));
        List<String> common = new ArrayList<>();
        for (Namespace.Entry entry : left.visible()) {
            if (unused.merge(analyzer.nameKey(entry.name()), -1, Integer::sum) >= 0) {
                common.add(entry.name());
            }
        }
        return common;
    }

    /** Each pair of columns shows as one, before the others. Qualified names still reach both of the pair. */
    private Analyzed using(Analyzed left, Analyzed right, List<String> names) {
        List<Term> conditions = new ArrayList<>();
        List<Definition> merged = new ArrayList<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        Set<Namespace.Entry> paired = new HashSet<>();
        for (String name : names) {
            Namespace.Entry ofLeft = find(left.names(), name, "left");
            Namespace.Entry ofRight = find(right.names(), name, "right");
            Collections.addAll(paired, ofLeft, ofRight);
            conditions.add(analyzer.binder().call("=", node.position(), ofLeft.column(), ofRight.column()));
            switch (node.kind()) {
                case INNER, CROSS, LEFT -> Collections.addAll(entries, ofLeft, hidden(ofRight));
                case RIGHT -> Collections.addAll(entries, ofRight, hidden(ofLeft));
                case SEMI, ANTI -> entries.add(ofLeft);
                case FULL -> {
                    Definition either = Definition.of(
                            ofLeft.name(),
                            analyzer.binder().call("coalesce", node.position(), ofLeft.column(), ofRight.column()));
                    merged.add(either);
                    Collections.addAll(
                            entries, Namespace.Entry.of(null, either.column()), hidden(ofLeft), hidden(ofRight));
                }
            }
        }
        for (Namespace.Entry entry : (kind.givesRight() ? left.names().plus(right.names()) : left.names()).entries()) {
            if (!paired.contains(entry)) {
                entries.add(entry);
            }
        }
        return new Analyzed(
                Compute.of(Join.of(kind, left.relation(), right.relation(), conditions), merged),
                new Namespace(entries));
    }

    private static Namespace.Entry hidden(Namespace.Entry entry) {
        return entry.withReach(Namespace.Reach.QUALIFIED_NAME);
    }

    /** Of two columns with one name, the first counts. */
    private Namespace.Entry find(Namespace names, String name, String side) {
        Reference reference = new NameScope(analyzer, names).reference(List.of(name));
        for (Namespace.Entry entry : names.entries()) {
            if (!entry.hidden() && reference.hasAt(0, entry.name())) {
                return entry;
            }
        }
        Namespace.Match match = names.find(reference);
        if (match == null) {
            throw new SinterException(
                    UNRESOLVED_USING_COLUMN_FOR_JOIN,
                    "The " + side + " side of the join has no column `" + name + "`."
                            + Suggestions.didYouMean(
                                    name,
                                    names.visible().stream()
                                            .map(Namespace.Entry::name)
                                            .toList()));
        }
        return match.entry();
    }
}
