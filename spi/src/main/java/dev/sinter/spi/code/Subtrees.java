package dev.sinter.spi.code;

import java.util.ArrayList;
import java.util.List;

/** Takes the nodes of a code tree apart, so that a pass need only know the kinds that it cares about. */
public final class Subtrees {
    private Subtrees() {}

    /** Returns an expression's operands in the order of evaluation. */
    public static List<Expr> operands(Expr expr) {
        if (expr instanceof Local || expr instanceof Expr.Constant || expr instanceof Field) {
            return List.of();
        } else if (expr instanceof Expr.Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (expr instanceof Expr.Call call) {
            return call.arguments();
        } else if (expr instanceof Expr.Unary unary) {
            return List.of(unary.operand());
        } else if (expr instanceof Expr.Convert convert) {
            return List.of(convert.operand());
        } else if (expr instanceof Expr.Element element) {
            return List.of(element.array(), element.index());
        } else if (expr instanceof Expr.Choice choice) {
            return List.of(choice.condition(), choice.ifTrue(), choice.ifFalse());
        }
        return ((Expr.Invoke) expr).arguments();
    }

    /** Returns the expressions that a statement itself evaluates, in order. */
    public static List<Expr> operands(Stmt stmt) {
        if (stmt instanceof Stmt.Declare declare) {
            return List.of(declare.value());
        } else if (stmt instanceof Stmt.Assign assign) {
            return List.of(assign.value());
        } else if (stmt instanceof Stmt.If branch) {
            return List.of(branch.condition());
        } else if (stmt instanceof Stmt.Evaluate evaluate) {
            return List.of(evaluate.call());
        } else if (stmt instanceof Stmt.Store store) {
            return List.of(store.target().array(), store.target().index(), store.value());
        } else if (stmt instanceof Stmt.Loop loop) {
            return List.of(loop.condition());
        } else if (stmt instanceof Stmt.Switch select) {
            return List.of(select.selector());
        } else if (stmt instanceof Stmt.Throw raise) {
            return List.of(raise.exception());
        } else if (stmt instanceof Stmt.Return exit && exit.value() != null) {
            return List.of(exit.value());
        }
        return List.of();
    }

    /** Returns the lists inside a statement. What runs otherwise comes last. */
    public static List<List<Stmt>> bodies(Stmt stmt) {
        if (stmt instanceof Stmt.If branch) {
            return List.of(branch.then(), branch.otherwise());
        } else if (stmt instanceof Stmt.Block block) {
            return List.of(block.body());
        } else if (stmt instanceof Stmt.Loop loop) {
            return List.of(loop.body());
        } else if (stmt instanceof Stmt.Switch select) {
            List<List<Stmt>> bodies = new ArrayList<>(select.cases());
            bodies.add(select.otherwise());
            return bodies;
        }
        return List.of();
    }
}
