package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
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
        if (node.natural() || !node.using().isEmpty()) {
            return using(left, right, node.natural() ? commonNames(left.names(), right.names()) : node.using());
        }
        Namespace both = left.names().plus(right.names());
        return new Analyzed(
                Join.of(kind, left.relation(), right.relation(), List.of(condition(both))),
                kind.givesRight() ? both : left.names());
    }

    /** The right side may use the left's columns, and its rows for a left row are those that meet the condition. */
    private Analyzed lateral(Analyzed left) {
        Analyzed right = lateralInput(analyzer.resolver(left.names()), node.right());
        Namespace both = left.names().plus(right.names());
        LogicalPlan partners = Filter.of(right.relation(), List.of(condition(both)));
        return new Analyzed(new DependentJoin(kind, left.relation(), partners, null), both);
    }

    private Analyzed lateralInput(Resolver left, PlanNode input) {
        if (input instanceof PlanNode.Aliased alias) {
            return Analyzer.alias(lateralInput(left, alias.input()), alias.name(), alias.columns());
        }
        if (input instanceof PlanNode.TableFunction function) {
            return new TableFunctions(analyzer, left).analyze(function);
        }
        return analyzer.subqueries().lateral(left, input);
    }

    private Term condition(Namespace names) {
        ExpressionNode node = this.node.condition();
        if (node == null) {
            return Literal.TRUE;
        }
        Term condition = analyzer.resolver(names).resolve(node, Clause.ON);
        if (!condition.type().equals(DataType.BOOLEAN)) {
            throw new SinterException(
                            "JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE",
                            "ON needs a boolean, but " + condition + " is " + condition.type()
                                    + ". Compare it with something.")
                    .at(node.position());
        }
        if (!condition.isDeterministic()) {
            throw new SinterException(
                            "INVALID_NON_DETERMINISTIC_EXPRESSIONS",
                            "ON needs a deterministic condition, but got " + condition + ". Move it to WHERE.")
                    .at(node.position());
        }
        return condition;
    }

    private List<String> commonNames(Namespace left, Namespace right) {
        Set<String> unused = analyzer.newNameSet();
        right.visible().forEach(entry -> unused.add(entry.name()));
        List<String> common = new ArrayList<>();
        for (Namespace.Entry entry : left.visible()) {
            if (unused.remove(entry.name())) {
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

    private Namespace.Entry find(Namespace names, String name, String side) {
        Namespace.Match match = names.find(analyzer.resolver(names).reference(List.of(name)));
        if (match == null) {
            throw new SinterException(
                    "UNRESOLVED_USING_COLUMN_FOR_JOIN",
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
