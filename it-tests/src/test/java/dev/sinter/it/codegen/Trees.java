package dev.sinter.it.codegen;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Variable;
import java.lang.reflect.Method;
import java.util.List;

/** Short ways to write code trees. */
final class Trees {
    static final Local NUMBER = new Local(int.class, "number");
    static final Local WIDE = new Local(long.class, "wide");
    static final Local REAL = new Local(double.class, "real");
    static final Local THING = new Local(Object.class, "thing");
    static final List<Local> PARAMETERS = List.of(NUMBER, WIDE, REAL, THING);

    private Trees() {}

    static Program program(List<Field> fields, List<Stmt> body) {
        Method run = method(Subject.class, "run", int.class, long.class, double.class, Object.class);
        return new Program("Sample", Subject.class, fields, List.of(new Program.Entry(run, PARAMETERS, body)));
    }

    static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return owner.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static Expr call(Method method, Expr... arguments) {
        return new Expr.Call(method, List.of(arguments));
    }

    static Expr constant(int value) {
        return new Expr.Constant(int.class, value);
    }

    static Expr constant(long value) {
        return new Expr.Constant(long.class, value);
    }

    static Expr constant(boolean value) {
        return new Expr.Constant(boolean.class, value);
    }

    static Expr plus(Expr left, Expr right) {
        return new Expr.Binary(Operator.ADD, left, right);
    }

    static Expr less(Expr left, Expr right) {
        return new Expr.Binary(Operator.LESS, left, right);
    }

    static Expr equal(Expr left, Expr right) {
        return new Expr.Binary(Operator.EQUAL, left, right);
    }

    static Stmt add(Variable target, Expr amount) {
        return new Stmt.Assign(target, plus(target, amount));
    }

    static Stmt when(Expr condition, Stmt... then) {
        return new Stmt.If(condition, List.of(then), List.of());
    }
}
