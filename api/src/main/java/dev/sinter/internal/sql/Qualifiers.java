package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.JoinKind;
import dev.sinter.internal.syntax.TreeDepth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Finds the names that may qualify the columns of a plan, as {@code o} does in {@code o.id}. */
final class Qualifiers {
    private Qualifiers() {}

    /** Returns at most two, which is enough to tell whether one alias can stand for them. */
    static List<String> of(PlanNode plan) {
        List<String> names = new ArrayList<>();
        Deque<PlanNode> pending = new ArrayDeque<>(List.of(plan));
        for (int seen = 0; !pending.isEmpty() && names.size() < 2; seen++) {
            if (seen > TreeDepth.MAX_NODES) {
                throw TreeDepth.tooLarge();
            }
            PlanNode next = pending.pop();
            String name = null;
            if (next instanceof PlanNode.Table table) {
                name = table.parts().get(table.parts().size() - 1);
            } else if (next instanceof PlanNode.Aliased aliased) {
                name = aliased.name();
            } else if (next instanceof PlanNode.With with) {
                pending.push(with.body());
            } else {
                // The columns of any other step are those of its first input, if it has one.
                Children.of(next).stream()
                        .limit(1)
                        .filter(PlanNode.class::isInstance)
                        .forEach(input -> pending.push((PlanNode) input));
            }
            if (next instanceof PlanNode.LateralView view) {
                name = view.name();
            } else if (next instanceof PlanNode.Join join
                    && join.kind() != JoinKind.SEMI
                    && join.kind() != JoinKind.ANTI) {
                pending.push(join.right());
            }
            if (name != null && names.stream().noneMatch(name::equalsIgnoreCase)) {
                names.add(name);
            }
        }
        return names;
    }
}
