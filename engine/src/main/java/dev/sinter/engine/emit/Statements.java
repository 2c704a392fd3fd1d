package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The parts of the statements and expressions that the engine emits. */
final class Statements {
    private Statements() {}

    static List<List<Stmt>> listsIn(Stmt statement) {
        if (statement instanceof Stmt.If branch) {
            return List.of(branch.then(), branch.otherwise());
        } else if (statement instanceof Stmt.Block block) {
            return List.of(block.body());
        } else if (statement instanceof Stmt.Loop loop) {
            return List.of(loop.body());
        } else if (statement instanceof Stmt.Switch select) {
            List<List<Stmt>> lists = new ArrayList<>(select.cases());
            lists.add(select.otherwise());
            return lists;
        }
        return List.of();
    }

    /** Returns the expressions of a statement itself, and not those of its lists. */
    static List<Expr> expressionsIn(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return List.of(assign.value(), assign.target());
        } else if (statement instanceof Stmt.Declare declare) {
            return List.of(declare.value());
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            return List.of(evaluate.call());
        } else if (statement instanceof Stmt.If branch) {
            return List.of(branch.condition());
        } else if (statement instanceof Stmt.Loop loop) {
            return List.of(loop.condition());
        } else if (statement instanceof Stmt.Switch select) {
            return List.of(select.selector());
        } else if (statement instanceof Stmt.Store store) {
            return List.of(store.target(), store.value());
        } else if (statement instanceof Stmt.Return exit && exit.value() != null) {
            return List.of(exit.value());
        }
        return statement instanceof Stmt.Throw raise ? List.of(raise.exception()) : List.of();
    }

    static List<Expr> operandsOf(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return call.arguments();
        } else if (expr instanceof Expr.Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (expr instanceof Expr.Unary unary) {
            return List.of(unary.operand());
        } else if (expr instanceof Expr.Convert convert) {
            return List.of(convert.operand());
        } else if (expr instanceof Expr.Element element) {
            return List.of(element.array(), element.index());
        }
        return expr instanceof Expr.Choice choice
                ? List.of(choice.condition(), choice.ifTrue(), choice.ifFalse())
                : List.of();
    }

    static void forEachLocal(Expr expr, Consumer<Local> action) {
        if (expr instanceof Local local) {
            action.accept(local);
        }
        for (Expr operand : operandsOf(expr)) {
            forEachLocal(operand, action);
        }
    }

    static boolean makesCall(Expr expr) {
        return expr instanceof Expr.Call || operandsOf(expr).stream().anyMatch(Statements::makesCall);
    }
}
