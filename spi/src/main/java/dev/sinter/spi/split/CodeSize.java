package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Stmt;

/**
 * Upper bounds on the bytecode that a straightforward compiler writes for a node. They take every variable for a field
 * of a nested class, which is the worst that a cut can make of it; {@link Lifetimes} knows when that is too much.
 */
final class CodeSize {
    /** {@code aload_0}, {@code getfield} of the nested class's instance, and {@code getfield} or {@code putfield}. */
    static final int VARIABLE = 7;

    /** What a method may need beside its statements: a constructor's call of its superclass's, or a last return. */
    static final int METHOD = 8;

    static final int INVOKE = 4;

    private static final int JUMP = 3;

    /** {@code iconst_1, goto, iconst_0}, which turn the jumps of a test into a value. */
    private static final int TRUTH_VALUE = 5;

    private CodeSize() {}

    /** Returns the bound for a whole expression. */
    static int of(Expr expr) {
        Meter meter = new Meter(Integer.MAX_VALUE);
        meter.scan(expr);
        return meter.bytes;
    }

    /** Returns the bound for a whole statement. */
    static int of(Stmt stmt) {
        return upTo(Integer.MAX_VALUE, stmt);
    }

    /** Returns the bound for a whole statement, or some number above {@code cap} as soon as it is known to be more. */
    static int upTo(int cap, Stmt stmt) {
        Meter meter = new Meter(cap);
        meter.scan(stmt);
        return meter.bytes;
    }

    /** Returns what an expression adds to its operands. */
    static int own(Expr expr) {
        if (expr instanceof Local || expr instanceof Field) {
            return VARIABLE;
        } else if (expr instanceof Expr.Constant) {
            // Source spells an unusual NaN as a call.
            return expr.type() == double.class || expr.type() == float.class ? 6 : 3;
        } else if (expr instanceof Expr.Binary binary) {
            if (binary.operator() == Operator.AND || binary.operator() == Operator.OR) {
                return jumpOn(binary.left()) + jumpOn(binary.right()) + TRUTH_VALUE;
            }
            return Flow.isTest(binary) ? 1 + JUMP + TRUTH_VALUE : 1;
        } else if (expr instanceof Expr.Call call) {
            return call.method().getDeclaringClass().isInterface() ? 5 : 3;
        } else if (expr instanceof Expr.Unary unary) {
            return Flow.isTest(unary) ? jumpOn(unary.operand()) + TRUTH_VALUE : 1;
        } else if (expr instanceof Expr.Choice choice) {
            return jumpOn(choice.condition()) + JUMP;
        } else if (expr instanceof Expr.Convert) {
            return 3;
        }
        return expr instanceof Expr.Invoke ? INVOKE : 1;
    }

    /** Returns what a statement adds to its operands and bodies. */
    static int own(Stmt stmt) {
        if (stmt instanceof Stmt.Declare || stmt instanceof Stmt.Assign) {
            return VARIABLE;
        } else if (stmt instanceof Stmt.If branch) {
            return jumpOn(branch.condition()) + (branch.otherwise().isEmpty() ? 0 : JUMP);
        } else if (stmt instanceof Stmt.Loop loop) {
            return jumpOn(loop.condition()) + JUMP;
        } else if (stmt instanceof Stmt.Switch select) {
            return ofSwitch(select.cases().size());
        } else if (stmt instanceof Stmt.Break) {
            return 5; // Out of a piece, it loads a value and returns it.
        } else if (stmt instanceof Stmt.Return) {
            return VARIABLE + 3; // Out of a piece, it stores its value and returns a number.
        } else if (stmt instanceof Stmt.Allocate) {
            return 11;
        }
        return 1; // A block has no code, but if it counted for nothing, no cap would end a walk down a nest of them.
    }

    /** A padded {@code tableswitch}, and for each case an offset and a jump to the end. */
    static int ofSwitch(int cases) {
        return 16 + (4 + JUMP) * cases;
    }

    /** Returns what it adds to jump on a condition. A test has its jumps, and saves making a value of them. */
    private static int jumpOn(Expr condition) {
        return Flow.isTest(condition) ? -TRUTH_VALUE : JUMP;
    }

    static int slots(Local local) {
        return local.type() == long.class || local.type() == double.class ? 2 : 1;
    }

    private static final class Meter extends TreeScanner {
        private final int cap;
        private int bytes;

        Meter(int cap) {
            this.cap = cap;
        }

        @Override
        void scan(Stmt stmt) {
            bytes += own(stmt);
            super.scan(stmt);
        }

        @Override
        void scan(Expr expr) {
            bytes += own(expr);
            super.scan(expr);
        }

        @Override
        boolean isDone() {
            return bytes > cap;
        }
    }
}
