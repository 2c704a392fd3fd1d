package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;

/** Copies code. A pass overrides a method to change what it cares about, and calls it to rewrite what lies below. */
abstract class TreeRewriter {
    List<Stmt> rewriteAll(List<Stmt> statements) {
        List<Stmt> output = new ArrayList<>(statements.size());
        for (int i = 0; i < statements.size(); i++) {
            rewrite(statements.get(i), output);
        }
        return output;
    }

    /** Adds whatever replaces a statement to {@code output}. */
    void rewrite(Stmt stmt, List<Stmt> output) {
        output.add(rewriteParts(stmt));
    }

    Expr rewrite(Expr expr) {
        List<Expr> operands = Nodes.operands(expr);
        return operands.isEmpty() ? expr : Nodes.with(expr, rewriteOperands(operands));
    }

    final Stmt rewriteParts(Stmt stmt) {
        List<Expr> operands = rewriteOperands(Nodes.operands(stmt));
        List<List<Stmt>> bodies = Nodes.bodies(stmt);
        if (bodies.isEmpty()) {
            return Nodes.with(stmt, operands, bodies);
        }
        List<List<Stmt>> rewritten = new ArrayList<>(bodies.size());
        for (List<Stmt> body : bodies) {
            rewritten.add(rewriteAll(body));
        }
        return Nodes.with(stmt, operands, rewritten);
    }

    private List<Expr> rewriteOperands(List<Expr> operands) {
        List<Expr> rewritten = new ArrayList<>(operands.size());
        for (int i = 0; i < operands.size(); i++) {
            rewritten.add(rewrite(operands.get(i)));
        }
        return rewritten;
    }
}
