package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Stmt;
import java.util.List;

/** Walks code in the order in which it is written. A pass overrides a method, and calls it to go on below. */
abstract class TreeScanner {
    void scanAll(List<Stmt> statements) {
        for (int i = 0; i < statements.size(); i++) {
            scan(statements.get(i));
        }
    }

    void scan(Stmt stmt) {
        scanOperands(Nodes.operands(stmt));
        List<List<Stmt>> bodies = Nodes.bodies(stmt);
        for (int i = 0; i < bodies.size(); i++) {
            scanAll(bodies.get(i));
        }
    }

    void scan(Expr expr) {
        scanOperands(Nodes.operands(expr));
    }

    private void scanOperands(List<Expr> operands) {
        for (int i = 0; i < operands.size(); i++) {
            scan(operands.get(i));
        }
    }
}
