package dev.sinter.engine.emit;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Variable;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a code tree directly. Constants are folded with it, so that they get the very code that rows get. */
public final class Interpreter {
    /** Thrown when the code has taken all the steps that it was allowed. */
    public static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1;

        private OutOfSteps() {
            super(null, null, false, false);
        }
    }

    private final Map<Variable, @Nullable Object> variables = new HashMap<>();
    private final State state;
    private final State.Bindings bindings;
    private final Object[] objects;
    private long stepsLeft;

    public Interpreter(State state, Environment environment, long steps) {
        this.state = state;
        this.bindings = state.bindings();
        this.objects = bindings.make(environment);
        this.stepsLeft = steps;
    }

    public void run(List<Stmt> statements) {
        try {
            execute(statements);
        } catch (SinterException failure) {
            throw failure.at(bindings.positions().get(integer(state.site())));
        }
    }

    /** Returns the label that the statements left for, or null if they ran to their end. */
    private @Nullable Label execute(List<Stmt> statements) {
        for (Stmt statement : statements) {
            Label leaving = execute(statement);
            if (leaving != null) {
                return leaving;
            }
        }
        return null;
    }

    private @Nullable Label execute(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            variables.put(assign.target(), evaluate(assign.value()));
        } else if (statement instanceof Stmt.Declare declare) {
            variables.put(declare.local(), evaluate(declare.value()));
        } else if (statement instanceof Stmt.Evaluate call) {
            evaluate(call.call());
        } else if (statement instanceof Stmt.Store store) {
            Array.set(object(store.target().array()), integer(store.target().index()), evaluate(store.value()));
        } else if (statement instanceof Stmt.If branch) {
            return execute(holds(branch.condition()) ? branch.then() : branch.otherwise());
        } else if (statement instanceof Stmt.Switch select) {
            int index = integer(select.selector());
            return execute(
                    index >= 0 && index < select.cases().size() ? select.cases().get(index) : select.otherwise());
        } else if (statement instanceof Stmt.Block block) {
            return beyond(block.label(), execute(block.body()));
        } else if (statement instanceof Stmt.Loop loop) {
            return execute(loop);
        } else if (statement instanceof Stmt.Break leave) {
            return leave.label();
        } else {
            throw (RuntimeException) object(((Stmt.Throw) statement).exception());
        }
        return null;
    }

    private @Nullable Label execute(Stmt.Loop loop) {
        Label leaving = null;
        while (leaving == null && holds(loop.condition())) {
            if (--stepsLeft < 0) {
                throw new OutOfSteps();
            }
            leaving = execute(loop.body());
        }
        return beyond(loop.label(), leaving);
    }

    private static @Nullable Label beyond(Label own, @Nullable Label leaving) {
        return own.equals(leaving) ? null : leaving;
    }

    public @Nullable Object evaluate(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Field field && field.isBound()) {
            return objects[field.binding()];
        } else if (expr instanceof Variable variable) {
            return variables.containsKey(variable) ? variables.get(variable) : evaluate(Exprs.zero(variable.type()));
        } else if (expr instanceof Expr.Call call) {
            return invoke(call);
        } else if (expr instanceof Expr.Binary binary) {
            return apply(binary);
        } else if (expr instanceof Expr.Unary unary) {
            return negate(object(unary.operand()));
        } else if (expr instanceof Expr.Choice choice) {
            return evaluate(holds(choice.condition()) ? choice.ifTrue() : choice.ifFalse());
        } else if (expr instanceof Expr.Convert convert) {
            Object operand = evaluate(convert.operand());
            return operand instanceof Number number && convert.type().isPrimitive()
                    ? convert(number, convert.type())
                    : operand;
        }
        Expr.Element element = (Expr.Element) expr;
        return Array.get(object(element.array()), integer(element.index()));
    }

    private Object object(Expr expr) {
        return Objects.requireNonNull(evaluate(expr));
    }

    private boolean holds(Expr condition) {
        return (Boolean) object(condition);
    }

    private int integer(Expr expr) {
        return (Integer) object(expr);
    }

    private @Nullable Object invoke(Expr.Call call) {
        int receivers = call.isStatic() ? 0 : 1;
        Object receiver = call.isStatic() ? null : object(call.arguments().get(0));
        @Nullable Object[] arguments = new Object[call.arguments().size() - receivers];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = evaluate(call.arguments().get(i + receivers));
        }
        try {
            return call.method().invoke(receiver, arguments);
        } catch (IllegalAccessException inaccessible) {
            throw new LinkageError(inaccessible.getMessage(), inaccessible);
        } catch (InvocationTargetException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        }
    }

    private Object apply(Expr.Binary binary) {
        return switch (binary.operator()) {
            case AND -> holds(binary.left()) && holds(binary.right());
            case OR -> holds(binary.left()) || holds(binary.right());
            default -> BoxedArithmetic.apply(binary, evaluate(binary.left()), evaluate(binary.right()));
        };
    }

    private static Object negate(Object operand) {
        if (operand instanceof Boolean condition) {
            return !condition;
        } else if (operand instanceof Integer number) {
            return -number;
        } else if (operand instanceof Long number) {
            return -number;
        } else if (operand instanceof Float number) {
            return -number;
        }
        return -(Double) operand;
    }

    static Number convert(Number number, Class<?> type) {
        if (type == int.class) {
            return number.intValue();
        } else if (type == long.class) {
            return number.longValue();
        } else if (type == float.class) {
            return number.floatValue();
        } else if (type == double.class) {
            return number.doubleValue();
        } else if (type == short.class) {
            return number.shortValue();
        }
        return number.byteValue();
    }
}
