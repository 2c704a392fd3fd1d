package dev.sinter.it.codegen;

import static dev.sinter.it.codegen.Trees.call;
import static dev.sinter.it.codegen.Trees.constant;
import static dev.sinter.it.codegen.Trees.method;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Variable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Makes a well-typed program that ends, and uses every kind of node in unlikely combinations. */
final class RandomProgram {
    private static final int DEEPEST = 4;
    private static final List<Class<?>> ARITHMETIC = List.of(int.class, long.class, float.class, double.class);
    private static final List<Class<?>> NUMBERS =
            List.of(byte.class, short.class, int.class, long.class, float.class, double.class);
    private static final List<Class<?>> TYPES = List.of(
            boolean.class,
            boolean.class,
            byte.class,
            short.class,
            int.class,
            int.class,
            long.class,
            long.class,
            float.class,
            double.class,
            Object.class,
            String.class);
    private static final List<Operator> OPERATORS = List.of(Operator.values());
    private static final List<String> HINTS = List.of("value", "isNull", "int", "self", "Math", "java", "x 1", "");
    private static final Map<Class<?>, List<?>> CONSTANTS = Map.of(
            boolean.class, List.of(true, false),
            int.class, List.of(0, 1, -1, 2, 6, 33, -129, 32_768, Integer.MIN_VALUE, Integer.MAX_VALUE),
            long.class, List.of(0L, 1L, -1L, 7L, 1L << 40, Long.MIN_VALUE, Long.MAX_VALUE),
            float.class, List.of(0F, -0F, 1F, 2F, -2.5F, Float.NaN, Float.MIN_VALUE, Float.NEGATIVE_INFINITY),
            double.class, List.of(0D, -0D, 1D, 0.1, -1e300, Double.NaN, Double.MIN_VALUE, Double.POSITIVE_INFINITY));

    private final Random random;
    private final Field probe = Field.bound(Probe.class, "probe", 0);
    private final Field source = Field.bound(Probe.Source.class, "source", 1);
    private final Field text = Field.bound(String.class, "text", 2);
    private final Map<Class<?>, Field> arrays = new LinkedHashMap<>();
    private final List<Variable> variables = new ArrayList<>(Trees.PARAMETERS);
    private final List<Label> labels = new ArrayList<>();
    private int statementsLeft;

    private RandomProgram(long seed, int statements) {
        random = new Random(seed);
        statementsLeft = statements;
    }

    static Program generate(long seed, int statements) {
        return new RandomProgram(seed, statements).program();
    }

    static Object[] bindings(Probe probe) {
        Probe.Source source = step -> probe.note(step + probe.trace.size());
        return new Object[] {
            probe,
            source,
            "text",
            new boolean[4],
            new byte[4],
            new short[4],
            new int[4],
            new long[4],
            new float[4],
            new double[4],
            new Object[4],
            new String[4]
        };
    }

    private Program program() {
        List<Field> fields = new ArrayList<>(List.of(probe, source, text));
        for (Class<?> type : TYPES.stream().distinct().toList()) {
            arrays.put(type, Field.bound(type.arrayType(), "array", fields.size()));
            fields.add(arrays.get(type));
        }
        for (Class<?> type : TYPES) {
            Field state = Field.mutable(type, pick(HINTS));
            fields.add(state);
            variables.add(state);
        }
        List<Stmt> body = new ArrayList<>();
        while (statementsLeft > 0) {
            addStatement(body, 0);
        }
        for (Variable variable : variables) {
            body.add(new Stmt.Evaluate(note(variable)));
        }
        body.add(new Stmt.Return(expr(long.class, 3)));
        return Trees.program(fields, body);
    }

    private List<Stmt> list(int depth) {
        int scope = variables.size();
        List<Stmt> statements = new ArrayList<>();
        for (int i = random.nextInt(oneIn(2 * depth + 1) ? 12 : 4); i > 0 && statementsLeft > 0; i--) {
            addStatement(statements, depth + 1);
        }
        if (oneIn(8)) {
            statements.add(jump());
            addStatement(statements, DEEPEST); // which cannot be reached
        }
        variables.subList(scope, variables.size()).clear();
        return statements;
    }

    private Stmt jump() {
        if (oneIn(30)) {
            Expr failure = call(method(Probe.class, "failure", int.class), expr(int.class, 1));
            return oneIn(3) ? new Stmt.Throw(failure) : new Stmt.Return(expr(long.class, 2));
        }
        return labels.isEmpty() ? new Stmt.Evaluate(note(constant(0))) : new Stmt.Break(pick(labels));
    }

    private void addStatement(List<Stmt> output, int depth) {
        statementsLeft--;
        switch (random.nextInt(depth < DEEPEST ? 16 : 11)) {
            case 0, 1, 2, 3 -> {
                Local local = new Local(pick(TYPES), pick(HINTS));
                output.add(new Stmt.Declare(local, assignable(local.type())));
                variables.add(local);
            }
            case 4, 5, 6 -> {
                Variable target = pick(variables);
                output.add(new Stmt.Assign(target, assignable(target.type())));
            }
            case 7, 8 -> output.add(new Stmt.Evaluate(oneIn(4) ? mixedCall() : note(pick(variables))));
            case 9 -> {
                Class<?> type = pick(TYPES);
                output.add(new Stmt.Store(element(type, 1), assignable(type)));
            }
            case 10 -> output.add(Trees.when(expr(boolean.class, 2), jump()));
            case 11, 12 ->
                output.add(new Stmt.If(expr(boolean.class, 3), list(depth), oneIn(2) ? List.of() : list(depth)));
            case 13 -> output.add(select(depth));
            case 14 -> addLoop(output, depth);
            default -> output.add(blocks(oneIn(4) ? 6 : 1, depth));
        }
    }

    private Stmt select(int depth) {
        Expr selector = new Expr.Binary(Operator.REMAINDER, expr(int.class, 1), constant(7));
        return new Stmt.Switch(
                selector,
                Stream.generate(() -> list(depth)).limit(random.nextInt(6)).toList(),
                list(depth));
    }

    private Stmt blocks(int count, int depth) {
        Label label = new Label();
        labels.add(label);
        List<Stmt> body = new ArrayList<>();
        if (count > 1) {
            body.add(Trees.when(
                    new Expr.Binary(Operator.AND, expr(boolean.class, 1), expr(boolean.class, 1)),
                    new Stmt.Break(label)));
            body.add(blocks(count - 1, depth));
        }
        body.addAll(list(depth));
        labels.remove(label);
        return new Stmt.Block(label, body);
    }

    private void addLoop(List<Stmt> output, int depth) {
        Local turns = new Local(int.class, "turns");
        Label label = new Label();
        labels.add(label);
        Expr goesOn = Trees.less(turns, constant(3));
        boolean endless = oneIn(3);
        List<Stmt> body = new ArrayList<>();
        if (endless) {
            body.add(Trees.when(new Expr.Unary(boolean.class, goesOn), new Stmt.Break(pick(labels))));
        }
        body.addAll(list(depth));
        body.add(Trees.add(turns, constant(1)));
        labels.remove(label);
        output.add(new Stmt.Declare(turns, constant(0)));
        Expr condition = oneIn(2) ? goesOn : new Expr.Binary(Operator.AND, goesOn, expr(boolean.class, 1));
        output.add(new Stmt.Loop(label, endless ? constant(true) : condition, body));
    }

    private Expr assignable(Class<?> type) {
        return expr(type == Object.class && oneIn(2) ? String.class : type, oneIn(12) ? 6 : 2);
    }

    private Expr expr(Class<?> type, int depth) {
        if (depth == 0) {
            return leaf(type);
        }
        return switch (random.nextInt(12)) {
            case 0 -> leaf(type);
            case 1 ->
                new Expr.Choice(type, expr(boolean.class, depth - 1), expr(type, depth - 1), expr(type, depth - 1));
            case 2 -> note(expr(type, depth - 1));
            case 3 -> element(type, depth - 1);
            default -> operation(type, depth - 1);
        };
    }

    private Expr operation(Class<?> type, int depth) {
        if (type == boolean.class) {
            return test(depth);
        } else if (!type.isPrimitive()) {
            return new Expr.Convert(type, expr(pick(List.of(Object.class, String.class)), depth));
        } else if (!ARITHMETIC.contains(type) || oneIn(5)) {
            return new Expr.Convert(type, expr(pick(NUMBERS), depth));
        } else if (oneIn(8)) {
            return new Expr.Unary(type, expr(type, depth));
        } else if (type == int.class && oneIn(6)) {
            Expr step = call(method(Probe.Source.class, "half", int.class), expr(type, depth));
            return call(method(Probe.Source.class, "next", int.class), source, step);
        } else if (type == long.class && oneIn(8)) {
            return call(method(Probe.Source.class, "twice", long.class), source, expr(type, depth));
        }
        boolean integral = type == int.class || type == long.class;
        Operator operator = between(Operator.ADD, integral ? Operator.SHIFT_RIGHT_UNSIGNED : Operator.REMAINDER);
        Expr right = expr(operator.name().startsWith("SHIFT") ? int.class : type, depth);
        if (integral && (operator == Operator.DIVIDE || operator == Operator.REMAINDER) && !oneIn(12)) {
            right = new Expr.Binary(Operator.BIT_OR, right, new Expr.Convert(type, constant(1)));
        }
        return new Expr.Binary(operator, expr(type, depth), right);
    }

    private Expr test(int depth) {
        return switch (random.nextInt(7)) {
            case 0 -> new Expr.Unary(boolean.class, expr(boolean.class, depth));
            case 1, 2 -> binary(between(Operator.AND, Operator.OR), boolean.class, depth);
            case 3 -> binary(between(Operator.BIT_AND, Operator.BIT_XOR), boolean.class, depth);
            case 4 -> binary(between(Operator.EQUAL, Operator.NOT_EQUAL), pick(TYPES), depth);
            default -> binary(between(Operator.EQUAL, Operator.GREATER_OR_EQUAL), pick(ARITHMETIC), depth);
        };
    }

    private Expr binary(Operator operator, Class<?> operands, int depth) {
        return new Expr.Binary(operator, expr(operands, depth), expr(operands, depth));
    }

    private Expr.Element element(Class<?> type, int depth) {
        return new Expr.Element(
                arrays.get(type), new Expr.Binary(Operator.BIT_AND, expr(int.class, depth), constant(3)));
    }

    private Expr leaf(Class<?> type) {
        List<Variable> candidates =
                variables.stream().filter(variable -> variable.type() == type).toList();
        if (!oneIn(3)) {
            return oneIn(2) ? pick(candidates) : candidates.get(candidates.size() - 1);
        } else if (CONSTANTS.containsKey(type)) {
            return new Expr.Constant(type, pick(CONSTANTS.get(type)));
        } else if (type.isPrimitive()) {
            return new Expr.Convert(type, constant(random.nextInt()));
        }
        return oneIn(2) ? new Expr.Constant(type, null) : new Expr.Convert(type, text);
    }

    private Expr note(Expr value) {
        return call(method(Probe.class, "note", value.type()), probe, value);
    }

    private Expr mixedCall() {
        Method mixed =
                method(Probe.class, "mixed", boolean.class, boolean.class, long.class, Object.class, double.class);
        return call(
                mixed, probe, test(0), test(0), expr(long.class, 2), assignable(Object.class), expr(double.class, 2));
    }

    private Operator between(Operator first, Operator last) {
        return pick(OPERATORS.subList(OPERATORS.indexOf(first), OPERATORS.indexOf(last) + 1));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
