package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests nodes, and puts them together again from their {@link Subtrees}. */
final class Nodes {
    static final Expr TRUE = new Expr.Constant(boolean.class, true);
    static final Expr FALSE = new Expr.Constant(boolean.class, false);

    private Nodes() {}

    static Expr integer(int value) {
        return new Expr.Constant(int.class, value);
    }

    static boolean isConstant(Expr expr, boolean value) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof Boolean given && given == value;
    }

    static boolean isLeaf(Expr expr) {
        return expr instanceof Local || expr instanceof Expr.Constant || expr instanceof Field;
    }

    /** Returns the label of a block or a loop, and null for any other statement. */
    static @Nullable Label label(Stmt stmt) {
        if (stmt instanceof Stmt.Block block) {
            return block.label();
        }
        return stmt instanceof Stmt.Loop loop ? loop.label() : null;
    }

    /** Returns the expression with other operands, or itself if they are the ones that it has. */
    static Expr with(Expr expr, List<Expr> operands) {
        if (areSame(Subtrees.operands(expr), operands)) {
            return expr;
        } else if (expr instanceof Expr.Binary binary) {
            return new Expr.Binary(binary.operator(), operands.get(0), operands.get(1));
        } else if (expr instanceof Expr.Call call) {
            return new Expr.Call(call.method(), operands);
        } else if (expr instanceof Expr.Unary) {
            return new Expr.Unary(expr.type(), operands.get(0));
        } else if (expr instanceof Expr.Convert) {
            return new Expr.Convert(expr.type(), operands.get(0));
        } else if (expr instanceof Expr.Element) {
            return new Expr.Element(operands.get(0), operands.get(1));
        } else if (expr instanceof Expr.Choice) {
            return new Expr.Choice(expr.type(), operands.get(0), operands.get(1), operands.get(2));
        }
        return new Expr.Invoke(((Expr.Invoke) expr).routine(), operands);
    }

    /** Returns the statement with other operands and bodies, or itself if they are the ones that it has. */
    static Stmt with(Stmt stmt, List<Expr> operands, List<List<Stmt>> bodies) {
        if (areSame(Subtrees.operands(stmt), operands) && areSame(Subtrees.bodies(stmt), bodies)) {
            return stmt;
        } else if (stmt instanceof Stmt.Declare declare) {
            return new Stmt.Declare(declare.local(), operands.get(0));
        } else if (stmt instanceof Stmt.Assign assign) {
            return new Stmt.Assign(assign.target(), operands.get(0));
        } else if (stmt instanceof Stmt.If) {
            return new Stmt.If(operands.get(0), bodies.get(0), bodies.get(1));
        } else if (stmt instanceof Stmt.Evaluate) {
            return new Stmt.Evaluate(operands.get(0));
        } else if (stmt instanceof Stmt.Store) {
            return new Stmt.Store(new Expr.Element(operands.get(0), operands.get(1)), operands.get(2));
        } else if (stmt instanceof Stmt.Block block) {
            return new Stmt.Block(block.label(), bodies.get(0));
        } else if (stmt instanceof Stmt.Loop loop) {
            return new Stmt.Loop(loop.label(), operands.get(0), bodies.get(0));
        } else if (stmt instanceof Stmt.Switch) {
            return select(operands.get(0), bodies);
        }
        return stmt instanceof Stmt.Throw ? new Stmt.Throw(operands.get(0)) : new Stmt.Return(operands.get(0));
    }

    /** Returns a switch that runs the last body for any selector that is not the index of another. */
    static Stmt select(Expr selector, List<List<Stmt>> bodies) {
        int last = bodies.size() - 1;
        return new Stmt.Switch(selector, bodies.subList(0, last), bodies.get(last));
    }

    /** Returns the original list if the rewritten one has the very same statements, so that a pass copies nothing. */
    static List<Stmt> share(List<Stmt> original, List<Stmt> rewritten) {
        return original.size() == rewritten.size() && areSame(original, rewritten) ? original : rewritten;
    }

    /** Compares by identity, since a record's {@code equals} would walk the whole tree. */
    static boolean isSame(Object one, Object other) {
        return one == other;
    }

    private static boolean areSame(List<?> these, List<?> those) {
        for (int i = 0; i < these.size(); i++) {
            if (!isSame(these.get(i), those.get(i))) {
                return false;
            }
        }
        return true;
    }
}
