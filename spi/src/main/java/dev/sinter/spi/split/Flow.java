package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.List;

/** Answers questions about control flow in the code of a {@link SplitProgram}, as Java's rules would. */
public final class Flow {
    private Flow() {}

    /** Returns whether running the statements can lead to whatever follows them. */
    public static boolean completes(List<Stmt> statements) {
        if (statements.isEmpty()) {
            return true;
        }
        Stmt last = statements.get(statements.size() - 1);
        if (last instanceof Stmt.If || last instanceof Stmt.Switch) {
            for (List<Stmt> body : Subtrees.bodies(last)) {
                if (completes(body)) {
                    return true;
                }
            }
            return false;
        }
        if (last instanceof Stmt.Loop loop) {
            return !Nodes.isConstant(loop.condition(), true) || breaksTo(loop.label(), loop.body());
        }
        return !isJump(last);
    }

    /** Returns whether the statements hold a break to a label. */
    public static boolean breaksTo(Label label, List<Stmt> statements) {
        for (Stmt stmt : statements) {
            if (stmt instanceof Stmt.Break leave && leave.label().equals(label)) {
                return true;
            }
            for (List<Stmt> body : Subtrees.bodies(stmt)) {
                if (breaksTo(label, body)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether an expression is a comparison, {@code !}, {@code &&} or {@code ||}, which compile to jumps. */
    public static boolean isTest(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return switch (binary.operator()) {
                case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, AND, OR -> true;
                default -> false;
            };
        }
        return expr instanceof Expr.Unary && expr.type() == boolean.class;
    }

    static boolean isJump(Stmt stmt) {
        return stmt instanceof Stmt.Break || stmt instanceof Stmt.Return || stmt instanceof Stmt.Throw;
    }
}
