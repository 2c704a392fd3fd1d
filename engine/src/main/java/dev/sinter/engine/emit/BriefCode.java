package dev.sinter.engine.emit;

import dev.sinter.engine.runtime.Brief;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Stmt;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/**
 * Tells whether statements end within microseconds whatever the data: they are few, and hand no value of unbounded size
 * to a method. A loop over such code need not check for cancellation at each turn. The loops in it have checks of their
 * own, and so do not count.
 */
final class BriefCode {
    private int statementsLeft = 1000;

    private BriefCode() {}

    static boolean isBrief(List<Stmt> statements) {
        return new BriefCode().all(statements);
    }

    private boolean all(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (--statementsLeft < 0 || !isBrief(statement)) {
                return false;
            }
        }
        return true;
    }

    private boolean isBrief(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return isBrief(assign.value());
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            return isBrief(evaluate.call());
        } else if (statement instanceof Stmt.Store store) {
            return isBrief(store.target()) && isBrief(store.value());
        } else if (statement instanceof Stmt.If branch) {
            return isBrief(branch.condition()) && all(branch.then()) && all(branch.otherwise());
        } else if (statement instanceof Stmt.Switch select) {
            return isBrief(select.selector()) && select.cases().stream().allMatch(this::all) && all(select.otherwise());
        } else if (statement instanceof Stmt.Block block) {
            return all(block.body());
        }
        return statement instanceof Stmt.Loop || statement instanceof Stmt.Break || statement instanceof Stmt.Throw;
    }

    private static boolean isBrief(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return isBrief(call.method()) && call.arguments().stream().allMatch(BriefCode::isBrief);
        } else if (expr instanceof Expr.Binary binary) {
            return isBrief(binary.left()) && isBrief(binary.right());
        } else if (expr instanceof Expr.Choice choice) {
            return isBrief(choice.condition()) && isBrief(choice.ifTrue()) && isBrief(choice.ifFalse());
        } else if (expr instanceof Expr.Unary unary) {
            return isBrief(unary.operand());
        } else if (expr instanceof Expr.Convert convert) {
            return isBrief(convert.operand());
        }
        return !(expr instanceof Expr.Element element) || (isBrief(element.array()) && isBrief(element.index()));
    }

    private static boolean isBrief(Method method) {
        return Brief.class.isAssignableFrom(method.getDeclaringClass())
                || !Arrays.asList(method.getParameterTypes()).contains(Slice.class);
    }
}
