package dev.sinter.it.codegen;

import static dev.sinter.it.codegen.Trees.NUMBER;
import static dev.sinter.it.codegen.Trees.REAL;
import static dev.sinter.it.codegen.Trees.THING;
import static dev.sinter.it.codegen.Trees.WIDE;
import static dev.sinter.it.codegen.Trees.add;
import static dev.sinter.it.codegen.Trees.call;
import static dev.sinter.it.codegen.Trees.constant;
import static dev.sinter.it.codegen.Trees.equal;
import static dev.sinter.it.codegen.Trees.less;
import static dev.sinter.it.codegen.Trees.method;
import static dev.sinter.it.codegen.Trees.plus;
import static dev.sinter.it.codegen.Trees.when;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.Compilation;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.split.Budget;
import dev.sinter.spi.split.SplitProgram;
import dev.sinter.spi.split.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every backend must get right, beyond what random programs reach. */
@ParameterizedClass
@MethodSource("dev.sinter.it.codegen.Generated#backends")
class BackendContractTest {
    private static final List<Budget> BUDGETS = List.of(Budget.DEFAULT, new Budget(30, 60));

    private final Backend backend;

    BackendContractTest(Backend backend) {
        this.backend = backend;
    }

    @Test
    void constantsKeepEveryBit() {
        Method doubleBits = method(Double.class, "doubleToRawLongBits", double.class);
        long[] patterns = {
            0, Long.MIN_VALUE, 1, 0x7ff8000000000000L, 0x7ff8000000000123L, 0xfff0000000000000L, 0x7fefffffffffffffL
        };
        for (long bits : patterns) {
            assertEquals(
                    bits, valueOf(call(doubleBits, new Expr.Constant(double.class, Double.longBitsToDouble(bits)))));
        }
        Method floatBits = method(Float.class, "floatToRawIntBits", float.class);
        for (int bits : new int[] {0, Integer.MIN_VALUE, 1, 0x7fc00000, 0x7fc00123, 0x7f800000, 0x7f7fffff}) {
            Expr read = call(floatBits, new Expr.Constant(float.class, Float.intBitsToFloat(bits)));
            assertEquals(bits, valueOf(new Expr.Convert(long.class, read)));
        }
    }

    @Test
    void nanFailsEveryComparisonButOneWhicheverWayItJumps() {
        for (Operator operator : EnumSet.range(Operator.EQUAL, Operator.GREATER_OR_EQUAL)) {
            for (Class<?> type : List.of(float.class, double.class)) {
                Expr test = new Expr.Binary(operator, new Expr.Convert(type, REAL), new Expr.Convert(type, NUMBER));
                Subject subject = compile(
                        when(test, add(WIDE, constant(1L))),
                        when(new Expr.Unary(boolean.class, test), add(WIDE, constant(10L))),
                        when(new Expr.Binary(Operator.OR, test, less(NUMBER, NUMBER)), add(WIDE, constant(100L))),
                        new Stmt.Return(WIDE));
                assertEquals(operator == Operator.NOT_EQUAL ? 101 : 10, subject.run(0, 0, Double.NaN, null));
            }
        }
    }

    @Test
    void breaksLeaveScopesWhoseLocalsDifferInSize() {
        Label done = new Label();
        List<Stmt> branches = new ArrayList<>();
        for (Class<?> type : List.of(int.class, long.class, float.class, double.class)) {
            Local inner = new Local(type, "inner");
            branches.add(when(
                    equal(NUMBER, constant(branches.size())),
                    new Stmt.Declare(inner, new Expr.Convert(type, NUMBER)),
                    add(WIDE, new Expr.Convert(long.class, inner)),
                    new Stmt.Break(done)));
        }
        branches.add(new Stmt.Return(constant(-1L)));
        Local after = new Local(long.class, "after");
        Subject subject =
                compile(new Stmt.Block(done, branches), new Stmt.Declare(after, WIDE), new Stmt.Return(after));
        assertArrayEquals(
                new long[] {10, 11, 12, 13, -1},
                IntStream.range(0, 5)
                        .mapToLong(i -> subject.run(i, 10, 0, null))
                        .toArray());
    }

    @Test
    void aCheckedExceptionPassesThrough() {
        Expr callable = new Expr.Convert(Callable.class, THING);
        Program program =
                program(new Stmt.Evaluate(call(method(Callable.class, "call"), callable)), new Stmt.Return(WIDE));
        Callable<Object> failing = () -> {
            throw new IOException();
        };
        for (Budget budget : BUDGETS) {
            Subject subject = Generated.instantiate(Compilation.compile(program, budget, backend));
            assertThrows(IOException.class, () -> subject.run(0, 0, 0, failing));
        }
    }

    @Test
    void classesMayShareASimpleName() {
        Expr one = new Expr.Convert(java.lang.reflect.Field.class, THING);
        Expr other = new Expr.Convert(java.text.Format.Field.class, THING);
        Expr both = new Expr.Binary(Operator.AND, isNull(one), isNull(other));
        assertEquals(1, valueOf(new Expr.Choice(long.class, both, constant(1L), constant(0L))));
    }

    @Test
    void aVoidEntryReturnsEarlyAcrossCuts() {
        Field out = Field.bound(long[].class, "out", 0);
        Expr.Element first = new Expr.Element(out, constant(0));
        List<Stmt> body = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            body.add(when(equal(NUMBER, constant(i)), new Stmt.Return(null)));
            body.add(new Stmt.Store(first, plus(first, constant(1L))));
        }
        Program.Entry accept = new Program.Entry(method(IntConsumer.class, "accept", int.class), List.of(NUMBER), body);
        Program program = new Program("Counter", IntConsumer.class, List.of(out), List.of(accept));
        for (Budget budget : BUDGETS) {
            long[] counted = {0};
            CompiledClasses compiled = Compilation.compile(program, budget, backend);
            ((IntConsumer) Generated.instantiateUnder(getClass().getClassLoader(), compiled, (Object) counted))
                    .accept(13);
            assertEquals(13, counted[0]);
        }
    }

    @Test
    void codeCallsAClassThatTheBackendsLoaderCannotSee() {
        Program.Entry run = program(new Stmt.Return(plus(WIDE, WIDE))).entries().get(0);
        Program library = new Program("Library", Subject.class, List.of(), List.of(run));
        Subject foreign = Generated.instantiate(Compilation.compile(library, Budget.DEFAULT, backend));
        Field bound = Field.bound(foreign.getClass(), "library", 0);
        Method method = method(foreign.getClass(), "run", int.class, long.class, double.class, Object.class);
        Program caller =
                Trees.program(List.of(bound), List.of(new Stmt.Return(call(method, bound, NUMBER, WIDE, REAL, THING))));
        CompiledClasses compiled = Compilation.compile(caller, Budget.DEFAULT, backend);
        Subject subject =
                (Subject) Generated.instantiateUnder(foreign.getClass().getClassLoader(), compiled, foreign);
        assertEquals(42, subject.run(0, 21, 0, null));
    }

    @Test
    void theSameProgramGivesTheSameBytes() {
        Budget budget = new Budget(200, 200);
        CompiledClasses first = Compilation.compile(RandomProgram.generate(1, 100), budget, backend);
        CompiledClasses second = Compilation.compile(RandomProgram.generate(1, 100), budget, backend);
        first.classes()
                .forEach((name, classFile) ->
                        assertArrayEquals(classFile, second.classes().get(name)));
    }

    @Test
    void aBackendForAnotherTreeIsRefused() {
        Backend newer = new Altered(Program.TREE_VERSION + 1, backend::compile);
        Program program = program(new Stmt.Return(WIDE));
        assertEquals(
                "INCOMPATIBLE_BACKEND",
                assertThrows(SinterException.class, () -> Compilation.compile(program, Budget.DEFAULT, newer))
                        .condition());
    }

    @Test
    void aMethodThatComesOutTooLargeIsSplitAgain() throws IOException {
        CompiledClasses huge = new CompiledClasses("Huge", Map.of("Huge", classWithHugeMethod()), Map.of());
        Program program = Shape.EARLY_RETURNS.program(30);
        Backend wasteful = new Altered(
                Program.TREE_VERSION, split -> split.mainClass().methods().size() == 2 ? huge : backend.compile(split));
        assertEquals(
                Generated.instantiate(backend.compile(Splitter.split(program, Budget.DEFAULT)))
                        .run(7, 0, 0, null),
                Generated.instantiate(Compilation.compile(program, Budget.DEFAULT, wasteful))
                        .run(7, 0, 0, null));

        Backend hopeless = new Altered(Program.TREE_VERSION, split -> huge);
        assertEquals(
                "INTERNAL_ERROR",
                assertThrows(SinterException.class, () -> Compilation.compile(program, Budget.DEFAULT, hopeless))
                        .condition());
    }

    @Test
    void compilingCanBeCancelledAtAnyStep() {
        Program program = RandomProgram.generate(1, 100);
        Budget budget = new Budget(500, 1_000);
        int[] checks = {0};
        SplitProgram split = Splitter.split(program, budget, () -> checks[0]++);
        int ofSplitter = checks[0];
        backend.compile(split);
        int total = checks[0];
        assertTrue(ofSplitter > 0
                && total - ofSplitter >= split.mainClass().methods().size());

        for (int allowed : List.of(0, ofSplitter, (ofSplitter + total) / 2, total - 1)) {
            checks[0] = 0;
            Runnable check = () -> {
                if (checks[0]++ >= allowed) {
                    throw new CancellationException();
                }
            };
            assertThrows(CancellationException.class, () -> Compilation.compile(program, budget, backend, check));
        }
    }

    private record Altered(int treeVersion, Function<SplitProgram, CompiledClasses> compiler) implements Backend {
        @Override
        public String name() {
            return "altered";
        }

        @Override
        public CompiledClasses compile(SplitProgram program) {
            return compiler.apply(program);
        }
    }

    /** The JDK fills this class's tables of Unicode scripts in one static initializer. */
    private static byte[] classWithHugeMethod() throws IOException {
        try (InputStream file = Object.class.getResourceAsStream("Character$UnicodeScript.class")) {
            return file.readAllBytes();
        }
    }

    private static Expr isNull(Expr value) {
        return equal(value, new Expr.Constant(value.type(), null));
    }

    private static Program program(Stmt... body) {
        return Trees.program(List.of(), List.of(body));
    }

    private Subject compile(Stmt... body) {
        return Generated.instantiate(Compilation.compile(program(body), Budget.DEFAULT, backend));
    }

    private long valueOf(Expr value) {
        return compile(new Stmt.Return(value)).run(0, 0, 0, null);
    }
}
