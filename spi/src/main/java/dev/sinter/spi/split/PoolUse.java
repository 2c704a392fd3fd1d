package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An upper bound on the constant pool entries that one method needs, keyed so that a class counts each once. */
final class PoolUse extends TreeScanner {
    /** The reference, its name and type, and the text of both. */
    static final int MEMBER = 4;

    /** The class and its name. */
    private static final int CLASS = 2;

    /** A field may turn out to be in a nested class, which is reached through another field. */
    private static final int FIELD = 2 * MEMBER + CLASS;

    private final Map<Object, Integer> slots = new HashMap<>();

    PoolUse(Routine routine, List<Stmt> body) {
        slots.put(routine, MEMBER + CLASS);
        for (Local parameter : routine.parameters()) {
            // The class's dispatch method may have to load the argument from a field.
            slots.put(parameter, FIELD);
            mention(parameter.type());
        }
        scanAll(body);
    }

    Map<Object, Integer> slots() {
        return slots;
    }

    @Override
    void scan(Stmt stmt) {
        if (stmt instanceof Stmt.Assign assign) {
            scan(assign.target());
        } else if (stmt instanceof Stmt.Declare declare) {
            mention(declare.local().type());
        } else if (stmt instanceof Stmt.Allocate allocate) {
            slots.put(allocate.className(), FIELD);
        }
        super.scan(stmt);
    }

    @Override
    void scan(Expr expr) {
        mention(expr.type());
        if (expr instanceof Field) {
            slots.put(expr, FIELD);
        } else if (expr instanceof Expr.Constant constant && constant.value() instanceof Number number) {
            boolean isInInstruction = number instanceof Integer value && value == value.shortValue();
            if (!isInInstruction) {
                slots.put(number, number instanceof Long || number instanceof Double ? 2 : 1);
            }
        } else if (expr instanceof Expr.Call call) {
            slots.put(call.method(), MEMBER + CLASS * (1 + call.arguments().size()));
        } else if (expr instanceof Expr.Invoke invoke) {
            slots.put(invoke.routine(), MEMBER + CLASS);
        }
        super.scan(expr);
    }

    /** A cast or a stack map frame may name any class that a value has. */
    private void mention(Class<?> type) {
        if (!type.isPrimitive()) {
            slots.put(type, CLASS);
        }
    }
}
