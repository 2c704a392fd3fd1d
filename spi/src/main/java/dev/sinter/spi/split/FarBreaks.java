package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Limits how many labels a break may cross, and so how many ways out a piece can have. A break that goes further notes
 * in a field how many labels remain and leaves the innermost, and code after each label passes it on to the next.
 */
final class FarBreaks extends TreeRewriter {
    private static final int MAX_LABELS_CROSSED = 3;

    /** Zero, except while a break is being passed on. */
    private final Field remaining = Field.mutable(int.class, "labelsToLeave");

    private final Set<Label> targets = new HashSet<>();
    private final Map<Label, Integer> depths = new HashMap<>();
    private final List<Label> enclosing = new ArrayList<>();

    /** The depth of the outermost label for which a far break in the innermost open one is bound. */
    private int furthest = Integer.MAX_VALUE;

    private boolean isNeeded;

    /** Returns the statements with their far breaks replaced. */
    List<Stmt> relay(List<Stmt> statements) {
        findTargets(statements, 0);
        return isNeeded ? rewriteAll(statements) : statements;
    }

    List<Field> state() {
        return isNeeded ? List.of(remaining) : List.of();
    }

    private void findTargets(List<Stmt> statements, int depth) {
        for (Stmt stmt : statements) {
            Label label = Nodes.label(stmt);
            if (label != null) {
                depths.put(label, depth);
            } else if (stmt instanceof Stmt.Break leave) {
                targets.add(leave.label());
                isNeeded |= depth - 1 - depthOf(leave.label()) > MAX_LABELS_CROSSED;
            }
            for (List<Stmt> body : Subtrees.bodies(stmt)) {
                findTargets(body, label == null ? depth : depth + 1);
            }
        }
    }

    @Override
    Expr rewrite(Expr expr) {
        return expr;
    }

    @Override
    void rewrite(Stmt stmt, List<Stmt> output) {
        Label label = Nodes.label(stmt);
        // A loop that nothing breaks is no way out, and must not become one: code after it might not be reachable.
        if (label != null && targets.contains(label)) {
            rewriteLabelled(stmt, label, output);
        } else if (stmt instanceof Stmt.Break leave) {
            rewriteBreak(leave, output);
        } else {
            super.rewrite(stmt, output);
        }
    }

    private void rewriteLabelled(Stmt stmt, Label label, List<Stmt> output) {
        int depth = enclosing.size();
        int furthestBefore = furthest;
        furthest = Integer.MAX_VALUE;
        depths.put(label, depth);
        enclosing.add(label);
        output.add(rewriteParts(stmt));
        enclosing.remove(depth);
        if (furthest < depth) {
            Stmt countDown =
                    new Stmt.Assign(remaining, new Expr.Binary(Operator.SUBTRACT, remaining, Nodes.integer(1)));
            output.add(new Stmt.If(
                    new Expr.Binary(Operator.GREATER, remaining, Nodes.integer(0)),
                    List.of(countDown, new Stmt.Break(enclosing.get(depth - 1))),
                    List.of()));
        }
        furthest = Math.min(furthest, furthestBefore);
    }

    private void rewriteBreak(Stmt.Break leave, List<Stmt> output) {
        int innermost = enclosing.size() - 1;
        int target = depthOf(leave.label());
        if (innermost - target <= MAX_LABELS_CROSSED) {
            output.add(leave);
            return;
        }
        furthest = Math.min(furthest, target);
        output.add(new Stmt.Assign(remaining, Nodes.integer(innermost - target)));
        output.add(new Stmt.Break(enclosing.get(innermost)));
    }

    private int depthOf(Label label) {
        return Objects.requireNonNull(depths.get(label), "a break outside its block");
    }
}
