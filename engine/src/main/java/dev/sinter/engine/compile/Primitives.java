package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.binary;
import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.element;
import static dev.sinter.engine.vector.VectorProgram.BLOCK_ROWS;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.engine.vector.Primitive;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The distinct {@link Primitive}s of one projection. Each is generated from its operation's one lowering. */
final class Primitives {
    /** How a primitive gets an argument. */
    private sealed interface Argument {}

    private record InRegister(DataType type) implements Argument {}

    private record InWord(DataType type) implements Argument {}

    /** A constant that no word holds, such as a pattern. */
    private record BuiltIn(Literal literal) implements Argument {}

    /** Without an operation, it turns a boolean or a float into the bits of its slot in a row. */
    private record Signature(@Nullable Operation operation, DataType type, List<Argument> arguments) {
        /** Computing with whatever a null holds is faster than picking out the other rows. */
        boolean takesAnyWord() {
            return operation == null || (!operation.canFail() && operation.cost() == 1);
        }
    }

    private final Map<Signature, Integer> numbers = new LinkedHashMap<>();

    /** Returns whether values of a type fit in a register. */
    static boolean holds(DataType type) {
        return Types.carrier(type).isPrimitive() && !Types.isVoid(type);
    }

    /** Returns the number of the primitive that applies a call's operation. */
    int applying(Call call) {
        List<Argument> arguments = new ArrayList<>();
        call.arguments().forEach(argument -> arguments.add(argumentFor(argument)));
        return number(new Signature(call.operation(), call.type(), arguments));
    }

    /** Returns the number of the primitive that gives what a row's slot holds for a boolean or a float. */
    int encoding(DataType type) {
        return number(new Signature(null, DataType.INT, List.of(new InRegister(type))));
    }

    private static Argument argumentFor(Term term) {
        if (term instanceof Literal literal) {
            return holds(term.type()) && !literal.isNull() ? new InWord(term.type()) : new BuiltIn(literal);
        }
        return new InRegister(term.type());
    }

    private int number(Signature signature) {
        Integer known = numbers.putIfAbsent(signature, numbers.size());
        return known != null ? known : numbers.size() - 1;
    }

    int count() {
        return numbers.size();
    }

    /** Returns what makes an instance of each, in the order of their numbers. */
    List<Function<Environment, Primitive>> compile(ClassCompiler classes) {
        List<Function<Environment, Primitive>> makers = new ArrayList<>();
        for (Signature signature : numbers.keySet()) {
            Code code = classes.newCode();
            code.method(
                    Primitive.class,
                    "apply",
                    given -> emit(code, signature, given.get(0), given.get(1), given.get(2), given.get(3)));
            GeneratedClass generated = classes.compile(code, "Primitive", Primitive.class);
            makers.add(environment -> (Primitive) generated.instantiate(environment));
        }
        return makers;
    }

    /** Lowers the call over a placeholder column for each operand, so that no constant in a word is built in. */
    private static void emit(Code code, Signature signature, Local words, Local operands, Local block, Local rows) {
        IntFunction<Expr> operand = index -> element(operands, constant(index));
        BiFunction<DataType, Integer, RegisterAccess> registers = (type, index) ->
                RegisterAccess.of(code, type, words, Exprs.convert(operand.apply(index), int.class), block);
        Local present = code.variable("present", rows);
        List<Term> arguments = new ArrayList<>();
        Map<Column, Function<Expr, Value>> readers = new LinkedHashMap<>();
        for (Argument argument : signature.arguments) {
            if (argument instanceof InRegister vector) {
                RegisterAccess register = registers.apply(vector.type, arguments.size());
                code.assign(present, without(present, register.nulls()));
                arguments.add(addPlaceholder(readers, vector.type, register::present));
            } else if (argument instanceof InWord word) {
                Value value = Words.toValue(code, word.type, operand.apply(arguments.size()));
                arguments.add(addPlaceholder(readers, word.type, row -> value));
            } else {
                arguments.add(((BuiltIn) argument).literal);
            }
        }
        RegisterAccess result = registers.apply(signature.type, arguments.size());
        Local nulls = code.variable("nulls", without(rows, present));
        Local trues = code.variable("trues", constant(0L));
        List<Column> placeholders = List.copyOf(readers.keySet());
        List<Function<Expr, Value>> reads = List.copyOf(readers.values());
        Consumer<Expr> eachRow = row -> {
            Value value = evaluate(
                    new Scope(code).bind(placeholders, i -> reads.get(i).apply(row)), signature, arguments);
            code.when(value.isNull(), () -> setBit(code, nulls, row, constant(1L)), () -> {
                if (result.isBoolean()) {
                    setBit(code, trues, row, Words.of(value));
                } else {
                    code.store(result.words(), result.word(row).index(), Words.of(value));
                }
            });
        };
        code.when(
                Exprs.equal(signature.takesAnyWord() ? rows : present, constant(-1L)),
                () -> code.repeatForBatch(constant(0), constant(BLOCK_ROWS), (row, exit) -> eachRow.accept(row)),
                () -> code.forEachBit(present, eachRow));
        replace(code, result.nulls(), rows, nulls);
        if (result.isBoolean()) {
            replace(code, result.trues(), rows, trues);
        }
    }

    private static Column addPlaceholder(
            Map<Column, Function<Expr, Value>> readers, DataType type, Function<Expr, Value> read) {
        Column placeholder = new Column("argument", type);
        readers.put(placeholder, read);
        return placeholder;
    }

    private static Value evaluate(Scope scope, Signature signature, List<Term> arguments) {
        if (signature.operation != null) {
            return scope.evaluate(new Call(signature.operation, signature.type, arguments, Call.NOWHERE));
        }
        Expr bits = ValueWriter.bitsOf(scope.evaluate(arguments.get(0)).code());
        return Value.of(scope.code(), signature.type, bits);
    }

    private static Expr without(Expr rows, Expr others) {
        return binary(rows, Operator.BIT_AND, binary(others, Operator.BIT_XOR, constant(-1L)));
    }

    private static void setBit(Code code, Local bits, Expr row, Expr bit) {
        code.assign(bits, binary(bits, Operator.BIT_OR, binary(bit, Operator.SHIFT_LEFT, row)));
    }

    private static void replace(Code code, Expr.Element selection, Expr rows, Expr bits) {
        code.store(selection.array(), selection.index(), binary(without(selection, rows), Operator.BIT_OR, bits));
    }
}
