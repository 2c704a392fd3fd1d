package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import dev.sinter.spi.code.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Removes the variables that are never read, where working out their values has no effect. It goes backwards, so that
 * a value that only a dead variable used dies as well.
 */
final class DeadStores {
    private final Map<Variable, int[]> uses = new HashMap<>(512);

    /** Counts the reads in all of a program's code, which must come before anything is removed. */
    DeadStores(List<List<Stmt>> bodies) {
        TreeScanner counter = new TreeScanner() {
            @Override
            void scan(Expr expr) {
                count(expr, 1);
            }
        };
        for (List<Stmt> body : bodies) {
            counter.scanAll(body);
        }
    }

    boolean isUsed(Variable variable) {
        int[] count = uses.get(variable);
        return count != null && count[0] > 0;
    }

    List<Stmt> removeFrom(List<Stmt> statements) {
        if (statements.isEmpty()) {
            return statements;
        }
        List<Stmt> kept = new ArrayList<>(statements.size());
        for (int i = statements.size() - 1; i >= 0; i--) {
            Stmt stmt = removeInside(statements.get(i));
            Expr dead = deadValue(stmt);
            if (dead != null && isPure(dead)) {
                count(dead, -1);
                continue;
            }
            if (stmt instanceof Stmt.Assign assign) {
                count(assign.target(), 1); // An assignment that stays needs its variable.
            }
            kept.add(stmt);
        }
        Collections.reverse(kept);
        return Nodes.share(statements, kept);
    }

    private Stmt removeInside(Stmt stmt) {
        List<List<Stmt>> bodies = Subtrees.bodies(stmt);
        if (bodies.isEmpty()) {
            return stmt;
        }
        List<List<Stmt>> kept = new ArrayList<>(bodies.size());
        for (List<Stmt> body : bodies) {
            kept.add(removeFrom(body));
        }
        return Nodes.with(stmt, Subtrees.operands(stmt), kept);
    }

    /** Returns the value that a statement works out for nothing, if that is all it does. */
    private @Nullable Expr deadValue(Stmt stmt) {
        if (stmt instanceof Stmt.Declare declare) {
            return isUsed(declare.local()) ? null : declare.value();
        } else if (stmt instanceof Stmt.Assign assign) {
            return isUsed(assign.target()) ? null : assign.value();
        } else if (stmt instanceof Stmt.If branch) {
            return branch.then().isEmpty() && branch.otherwise().isEmpty() ? branch.condition() : null;
        }
        return null;
    }

    private void count(Expr expr, int change) {
        if (expr instanceof Variable variable) {
            int[] count = uses.get(variable);
            if (count == null) {
                uses.put(variable, new int[] {change});
            } else {
                count[0] += change;
            }
        } else if (expr instanceof Expr.Binary binary) {
            count(binary.left(), change);
            count(binary.right(), change);
        } else if (!(expr instanceof Expr.Constant)) {
            List<Expr> operands = Subtrees.operands(expr);
            for (int i = 0; i < operands.size(); i++) {
                count(operands.get(i), change);
            }
        }
    }

    private static boolean isPure(Expr expr) {
        boolean mayThrow = expr instanceof Expr.Call
                || expr instanceof Expr.Element
                || (expr instanceof Expr.Convert && !expr.type().isPrimitive())
                || (expr instanceof Expr.Binary binary
                        && (binary.operator() == Operator.DIVIDE || binary.operator() == Operator.REMAINDER));
        if (mayThrow) {
            return false;
        }
        for (Expr operand : Subtrees.operands(expr)) {
            if (!isPure(operand)) {
                return false;
            }
        }
        return true;
    }
}
