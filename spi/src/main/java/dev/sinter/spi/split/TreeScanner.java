package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.List;

/**
 * Walks code in the order in which it is written. A pass overrides a method, and calls it to go on below. The commonest
 * nodes are taken apart here, without a list, because most of a walk runs before the JIT has compiled it.
 */
abstract class TreeScanner {
    /** Returns whether the pass has seen enough, and the statements that remain are to be skipped. */
    boolean isDone() {
        return false;
    }

    final void scanAll(List<Stmt> statements) {
        for (int i = 0; i < statements.size() && !isDone(); i++) {
            scan(statements.get(i));
        }
    }

    void scan(Stmt stmt) {
        if (stmt instanceof Stmt.Declare declare) {
            scan(declare.value());
        } else if (stmt instanceof Stmt.Assign assign) {
            scan(assign.value());
        } else if (stmt instanceof Stmt.If branch) {
            scan(branch.condition());
            scanAll(branch.then());
            scanAll(branch.otherwise());
        } else {
            scanOperands(Subtrees.operands(stmt));
            for (List<Stmt> body : Subtrees.bodies(stmt)) {
                scanAll(body);
            }
        }
    }

    void scan(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            scan(binary.left());
            scan(binary.right());
        } else if (!Nodes.isLeaf(expr)) {
            scanOperands(Subtrees.operands(expr));
        }
    }

    private void scanOperands(List<Expr> operands) {
        for (int i = 0; i < operands.size(); i++) {
            scan(operands.get(i));
        }
    }
}
