package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.List;
import java.util.function.Consumer;

/** What the engine's own passes ask of statements and expressions. */
final class Statements {
    private Statements() {}

    /** Returns the expressions of a statement itself, with the variable that it assigns. */
    static List<Expr> expressionsIn(Stmt statement) {
        return statement instanceof Stmt.Assign assign
                ? List.of(assign.value(), assign.target())
                : Subtrees.operands(statement);
    }

    static void forEachLocal(Expr expr, Consumer<Local> action) {
        if (expr instanceof Local local) {
            action.accept(local);
        }
        for (Expr operand : Subtrees.operands(expr)) {
            forEachLocal(operand, action);
        }
    }

    static boolean makesCall(Expr expr) {
        return expr instanceof Expr.Call || Subtrees.operands(expr).stream().anyMatch(Statements::makesCall);
    }
}
