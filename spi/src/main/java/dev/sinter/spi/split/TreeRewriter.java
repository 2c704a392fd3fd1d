package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites code, and shares what does not change. A pass overrides a method to change what it cares about, and calls it
 * to rewrite what lies below.
 */
abstract class TreeRewriter {
    List<Stmt> rewriteAll(List<Stmt> statements) {
        if (statements.isEmpty()) {
            return statements;
        }
        List<Stmt> output = new ArrayList<>(statements.size());
        for (int i = 0; i < statements.size(); i++) {
            rewrite(statements.get(i), output);
        }
        return Nodes.share(statements, output);
    }

    /** Adds whatever replaces a statement to {@code output}. */
    void rewrite(Stmt stmt, List<Stmt> output) {
        output.add(rewriteParts(stmt));
    }

    Expr rewrite(Expr expr) {
        if (Nodes.isLeaf(expr)) {
            return expr;
        }
        List<Expr> operands = Subtrees.operands(expr);
        List<Expr> rewritten = rewriteOperands(operands);
        return Nodes.isSame(rewritten, operands) ? expr : Nodes.with(expr, rewritten);
    }

    final Stmt rewriteParts(Stmt stmt) {
        List<Expr> original = Subtrees.operands(stmt);
        List<Expr> operands = rewriteOperands(original);
        List<List<Stmt>> bodies = Subtrees.bodies(stmt);
        if (bodies.isEmpty()) {
            return Nodes.isSame(operands, original) ? stmt : Nodes.with(stmt, operands, bodies);
        }
        List<List<Stmt>> rewritten = new ArrayList<>(bodies.size());
        for (int i = 0; i < bodies.size(); i++) {
            rewritten.add(rewriteAll(bodies.get(i)));
        }
        return Nodes.with(stmt, operands, rewritten);
    }

    /** Returns the same list if no operand changes. */
    private List<Expr> rewriteOperands(List<Expr> operands) {
        List<Expr> rewritten = operands;
        for (int i = 0; i < operands.size(); i++) {
            Expr operand = operands.get(i);
            Expr replacement = rewrite(operand);
            if (!Nodes.isSame(replacement, operand)) {
                rewritten = Nodes.isSame(rewritten, operands) ? new ArrayList<>(operands) : rewritten;
                rewritten.set(i, replacement);
            }
        }
        return rewritten;
    }
}
