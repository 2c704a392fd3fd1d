package dev.sinter.engine.analyze;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The columns that pass through a pivot or an unpivot, and a relation that has them. */
record KeptColumns(LogicalPlan relation, List<Namespace.Entry> entries) {
    /** In SQL they are those that the clause does not use. */
    static KeptColumns allBut(Analyzed input, Set<Column> used) {
        return new KeptColumns(
                input.relation(),
                input.names().visible().stream()
                        .filter(entry -> !used.contains(entry.column()))
                        .toList());
    }

    /** In the fluent API they are listed, and may be computed. */
    static KeptColumns listed(Analyzed input, Resolver resolver, List<ExpressionNode> nodes, Clause clause) {
        List<Definition> computed = new ArrayList<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        for (ExpressionNode node : nodes) {
            Term term = resolver.resolve(node, clause);
            Definition definition = Definition.of(ColumnNames.of(node, term), term);
            Namespace.Entry plain = resolver.scope().plainEntry(node, term);
            computed.add(definition);
            entries.add(Namespace.Entry.of(plain == null ? null : plain.qualifier(), definition.column()));
        }
        return new KeptColumns(Compute.of(input.relation(), computed), entries);
    }
}
