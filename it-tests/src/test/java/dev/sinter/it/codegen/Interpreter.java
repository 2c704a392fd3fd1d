package dev.sinter.it.codegen;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Variable;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs an unsplit program in the plainest way, as the reference for what compiled code must do. */
final class Interpreter implements Subject {
    private static final Object RETURNED = new Object();

    private final Program.Entry entry;
    private final Map<Variable, Object> values = new HashMap<>();
    private Object result;

    Interpreter(Program program, Object[] bindings) {
        entry = program.entries().get(0);
        for (Field field : program.fields()) {
            Object zero = Array.get(Array.newInstance(field.type(), 1), 0);
            values.put(field, field.isBound() ? bindings[field.binding()] : zero);
        }
    }

    @Override
    public long run(int number, long wide, double real, Object thing) {
        Object[] arguments = {number, wide, real, thing};
        for (int i = 0; i < arguments.length; i++) {
            values.put(entry.parameters().get(i), arguments[i]);
        }
        execute(entry.body());
        return (Long) result;
    }

    /** Returns the label that is being left, {@link #RETURNED}, or null if the statements completed. */
    private Object execute(List<Stmt> statements) {
        for (Stmt stmt : statements) {
            Object jump = execute(stmt);
            if (jump != null) {
                return jump;
            }
        }
        return null;
    }

    private Object execute(Stmt stmt) {
        if (stmt instanceof Stmt.Declare declare) {
            values.put(declare.local(), valueOf(declare.value()));
        } else if (stmt instanceof Stmt.Assign assign) {
            values.put(assign.target(), valueOf(assign.value()));
        } else if (stmt instanceof Stmt.Store store) {
            Array.set(
                    valueOf(store.target().array()),
                    (Integer) valueOf(store.target().index()),
                    valueOf(store.value()));
        } else if (stmt instanceof Stmt.Evaluate evaluate) {
            valueOf(evaluate.call());
        } else if (stmt instanceof Stmt.If branch) {
            return execute(holds(branch.condition()) ? branch.then() : branch.otherwise());
        } else if (stmt instanceof Stmt.Switch select) {
            int index = (Integer) valueOf(select.selector());
            return execute(
                    index >= 0 && index < select.cases().size() ? select.cases().get(index) : select.otherwise());
        } else if (stmt instanceof Stmt.Block block) {
            Object jump = execute(block.body());
            return block.label().equals(jump) ? null : jump;
        } else if (stmt instanceof Stmt.Loop loop) {
            Object jump = null;
            while (jump == null && holds(loop.condition())) {
                jump = execute(loop.body());
            }
            return loop.label().equals(jump) ? null : jump;
        } else if (stmt instanceof Stmt.Break leave) {
            return leave.label();
        } else if (stmt instanceof Stmt.Return exit) {
            result = valueOf(exit.value());
            return RETURNED;
        } else {
            throw (RuntimeException) valueOf(((Stmt.Throw) stmt).exception());
        }
        return null;
    }

    private boolean holds(Expr condition) {
        return (Boolean) valueOf(condition);
    }

    private Object valueOf(Expr expr) {
        if (expr instanceof Variable variable) {
            return values.get(variable);
        } else if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Expr.Unary unary) {
            return negate(valueOf(unary.operand()));
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Choice choice) {
            return valueOf(holds(choice.condition()) ? choice.ifTrue() : choice.ifFalse());
        } else if (expr instanceof Expr.Convert convert) {
            return convert(convert.type(), valueOf(convert.operand()));
        } else if (expr instanceof Expr.Element element) {
            return Array.get(valueOf(element.array()), (Integer) valueOf(element.index()));
        }
        return call((Expr.Call) expr);
    }

    private Object call(Expr.Call call) {
        List<Object> arguments = new ArrayList<>();
        call.arguments().forEach(argument -> arguments.add(valueOf(argument)));
        Object receiver = call.isStatic() ? null : arguments.remove(0);
        try {
            return call.method().invoke(receiver, arguments.toArray());
        } catch (InvocationTargetException e) {
            throw (RuntimeException) e.getCause();
        } catch (IllegalAccessException e) {
            throw new LinkageError(call.method().toString(), e);
        }
    }

    private Object binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        if (operator == Operator.AND) {
            return holds(binary.left()) && holds(binary.right());
        } else if (operator == Operator.OR) {
            return holds(binary.left()) || holds(binary.right());
        }
        Class<?> type = binary.left().type();
        Object left = valueOf(binary.left());
        Object right = valueOf(binary.right());
        if (!type.isPrimitive()) {
            return (left == right) == (operator == Operator.EQUAL);
        } else if (type == boolean.class) {
            Object value = apply(operator, (Boolean) left ? 1 : 0, (Boolean) right ? 1 : 0, Integer.SIZE);
            return value instanceof Long bit ? (Object) (bit == 1) : value;
        }
        Object value = type == float.class || type == double.class
                ? apply(operator, ((Number) left).doubleValue(), ((Number) right).doubleValue())
                : apply(
                        operator,
                        ((Number) left).longValue(),
                        ((Number) right).longValue(),
                        type == long.class ? 64 : 32);
        return value instanceof Boolean ? value : convert(type, value);
    }

    private static Object apply(Operator operator, long left, long right, int bits) {
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case REMAINDER -> left % right;
            case BIT_AND -> left & right;
            case BIT_OR -> left | right;
            case BIT_XOR -> left ^ right;
            case SHIFT_LEFT -> bits == 32 ? (int) left << right : left << right;
            case SHIFT_RIGHT -> bits == 32 ? (int) left >> right : left >> right;
            case SHIFT_RIGHT_UNSIGNED -> bits == 32 ? (int) left >>> right : left >>> right;
            default -> apply(operator, Long.compare(left, right), 0);
        };
    }

    private static Object apply(Operator operator, double left, double right) {
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case REMAINDER -> left % right;
            case EQUAL -> left == right;
            case NOT_EQUAL -> left != right;
            case LESS -> left < right;
            case LESS_OR_EQUAL -> left <= right;
            case GREATER -> left > right;
            default -> left >= right;
        };
    }

    private static Object negate(Object value) {
        if (value instanceof Boolean truth) {
            return !truth;
        } else if (value instanceof Integer number) {
            return -number;
        } else if (value instanceof Long number) {
            return -number;
        } else if (value instanceof Float number) {
            return -number;
        }
        return -(Double) value;
    }

    private static Object convert(Class<?> type, Object value) {
        if (!type.isPrimitive()) {
            return type.cast(value);
        }
        Number number = (Number) value;
        return switch (type.getName()) {
            case "byte" -> number.byteValue();
            case "short" -> number.shortValue();
            case "int" -> number.intValue();
            case "long" -> number.longValue();
            case "float" -> number.floatValue();
            default -> number.doubleValue();
        };
    }
}
