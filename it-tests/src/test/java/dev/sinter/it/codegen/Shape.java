package dev.sinter.it.codegen;

import static dev.sinter.it.codegen.Trees.NUMBER;
import static dev.sinter.it.codegen.Trees.WIDE;
import static dev.sinter.it.codegen.Trees.add;
import static dev.sinter.it.codegen.Trees.call;
import static dev.sinter.it.codegen.Trees.constant;
import static dev.sinter.it.codegen.Trees.equal;
import static dev.sinter.it.codegen.Trees.less;
import static dev.sinter.it.codegen.Trees.method;
import static dev.sinter.it.codegen.Trees.plus;
import static dev.sinter.it.codegen.Trees.when;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Programs that grow in one way each. All add to a total, which they return. */
enum Shape {
    /** A loop of {@code number} rows around many short-lived values with null flags, as a projection has. */
    LONG_LOOP_BODY {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            Local row = new Local(int.class, "row");
            Local column = new Local(long.class, "column");
            Field place = Field.mutable(int.class, "place");
            fields.add(place);
            List<Stmt> body = new ArrayList<>();
            body.add(new Stmt.Declare(column, new Expr.Convert(long.class, row)));
            for (int i = 0; i < size; i++) {
                Local isNull = new Local(boolean.class, "isNull");
                Local value = new Local(long.class, "value");
                body.add(new Stmt.Declare(isNull, equal(row, constant(i))));
                body.add(new Stmt.Declare(value, constant(0L)));
                body.add(when(
                        new Expr.Unary(boolean.class, isNull),
                        new Stmt.Assign(place, constant(i)),
                        new Stmt.Assign(value, call(ADD_EXACT, column, large(i)))));
                body.add(add(total, value));
            }
            body.add(add(row, constant(1)));
            return List.of(
                    new Stmt.Declare(row, constant(0)),
                    new Stmt.Loop(new Label(), less(row, NUMBER), body),
                    add(total, new Expr.Convert(long.class, place)));
        }
    },
    EARLY_BREAKS {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            Label done = new Label();
            return List.of(new Stmt.Block(
                    done,
                    each(size, i -> when(less(NUMBER, constant(i)), add(total, large(i)), new Stmt.Break(done)))));
        }
    },
    EARLY_RETURNS {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            return each(size, i -> when(less(NUMBER, constant(i)), new Stmt.Return(large(i))));
        }
    },
    LONG_SWITCH {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            List<List<Stmt>> cases = each(size, i -> List.of(add(total, large(i))));
            return List.of(new Stmt.Switch(NUMBER, cases, List.of(add(total, WIDE))));
        }
    },
    LONG_EXPRESSION {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            Expr sum = WIDE;
            for (int i = 0; i < size; i++) {
                sum = plus(sum, new Expr.Choice(long.class, less(NUMBER, constant(i)), large(i), WIDE));
            }
            return List.of(add(total, sum));
        }
    },
    DEEP_BRANCHES {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            List<Stmt> inner = List.of();
            for (int i = size; i > 0; i--) {
                inner = List.of(
                        add(total, WIDE), new Stmt.If(less(constant(i), NUMBER), inner, List.of(add(total, large(i)))));
            }
            return inner;
        }
    },
    /** The innermost of many blocks may break to any of them. */
    FAR_BREAKS {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            List<Label> labels = each(size, i -> new Label());
            List<Stmt> inner = each(size, i -> when(equal(NUMBER, constant(i)), new Stmt.Break(labels.get(i))));
            for (int i = 0; i < size; i++) {
                inner = List.of(new Stmt.Block(labels.get(i), inner), add(total, large(i)));
            }
            return inner;
        }
    },
    MANY_LIVE_LOCALS {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            List<Local> locals = each(size, i -> new Local(long.class, "live"));
            List<Stmt> body = new ArrayList<>(each(size, i -> new Stmt.Declare(locals.get(i), plus(WIDE, large(i)))));
            body.addAll(each(size, i -> add(total, locals.get(size - 1 - i))));
            return body;
        }
    },
    MANY_FIELDS {
        @Override
        List<Stmt> body(int size, Local total, List<Field> fields) {
            List<Stmt> body = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                Field bound = Field.bound(Long.class, "bound", i);
                Field sum = Field.mutable(long.class, "sum");
                fields.addAll(List.of(bound, sum));
                body.addAll(List.of(add(sum, call(LONG_VALUE, bound)), add(total, sum)));
            }
            return body;
        }
    };

    private static final Method ADD_EXACT = method(Math.class, "addExact", long.class, long.class);
    private static final Method LONG_VALUE = method(Long.class, "longValue");

    abstract List<Stmt> body(int size, Local total, List<Field> fields);

    Program program(int size) {
        Local total = new Local(long.class, "total");
        List<Field> fields = new ArrayList<>();
        List<Stmt> body = new ArrayList<>();
        body.add(new Stmt.Declare(total, constant(0L)));
        body.addAll(body(size, total, fields));
        body.add(new Stmt.Return(total));
        return Trees.program(fields, body);
    }

    static Object[] bindings(int size) {
        return each(size, i -> 3L * i).toArray();
    }

    /** A constant that takes room in the pool. */
    private static Expr large(int index) {
        return constant((1L << 33) + index);
    }

    private static <T> List<T> each(int size, IntFunction<T> item) {
        return IntStream.range(0, size).mapToObj(item).toList();
    }
}
