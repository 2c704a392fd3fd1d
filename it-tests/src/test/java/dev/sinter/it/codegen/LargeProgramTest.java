package dev.sinter.it.codegen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.Compilation;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.split.Budget;
import dev.sinter.spi.split.ClassSizes;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.SplitProgram;
import dev.sinter.spi.split.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs beyond what one method and one class can hold. */
class LargeProgramTest {
    private static final String BACKENDS = "dev.sinter.it.codegen.Generated#backends";
    private static final Budget SMALL = new Budget(600, 600);

    static Stream<Arguments> backendsAndShapes() {
        return Generated.backends().stream()
                .flatMap(backend -> Arrays.stream(Shape.values()).map(shape -> Arguments.of(backend, shape)));
    }

    @ParameterizedTest
    @MethodSource("backendsAndShapes")
    void everyShapeKeepsItsMeaningAndItsBudget(Backend backend, Shape shape) throws Exception {
        int size = 1_000;
        int[] numbers = shape == Shape.LONG_LOOP_BODY ? new int[] {0, 3} : new int[] {-1, 0, 1, 377, size - 1, size};
        Program program = shape.program(size);
        CompiledClasses compiled = onDeepStack(() -> backend.compile(Splitter.split(program, SMALL)));
        Subject subject = Generated.instantiate(compiled, Shape.bindings(size));
        Subject reference = new Interpreter(program, Shape.bindings(size));
        for (int number : numbers) {
            assertEquals(onDeepStack(() -> reference.run(number, 5, 0, null)), subject.run(number, 5, 0, null));
        }
        compiled.classes().forEach((name, classFile) -> {
            ClassSizes sizes = ClassSizes.of(classFile);
            int nestedNames = name.equals(compiled.mainClassName())
                    ? 7 * compiled.classes().size()
                    : 0;
            assertTrue(sizes.largestMethodBytes() <= SMALL.methodBytes(), name + " " + sizes);
            assertTrue(sizes.constants() <= SMALL.classConstants() + nestedNames, name + " " + sizes);
        });
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void theOuterPoolGrowsWithClassesAndNotWithMethods(Backend backend) {
        Budget budget = new Budget(200, 1_000);
        CompiledClasses small = Compilation.compile(Shape.EARLY_BREAKS.program(1_000), budget, backend);
        CompiledClasses large = Compilation.compile(Shape.EARLY_BREAKS.program(5_000), budget, backend);
        int moreClasses = large.classes().size() - small.classes().size();
        assertTrue(methods(large) - methods(small) > 30 * moreClasses);
        assertTrue(outerConstants(large) - outerConstants(small) <= 7 * moreClasses);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aRunCallsEachNestedClassOnce(Backend backend) {
        SplitProgram split = Splitter.split(Shape.EARLY_BREAKS.program(2_000), new Budget(2_000, 1_000));
        List<String> called = new ArrayList<>();
        Stmt.Block run = (Stmt.Block) split.mainClass().methods().get(1).body().get(1);
        for (Stmt stmt : run.body()) {
            if (((Stmt.If) stmt).condition() instanceof Expr.Invoke invoke
                    && !split.isMain(split.ownerOf(invoke.routine()))) {
                assertTrue(invoke.routine().name().startsWith("dispatch"));
                called.add(split.ownerOf(invoke.routine()).name());
            }
        }
        assertEquals(split.nestedClasses().stream().map(GeneratedClass::name).toList(), called);

        Class<?> main = Generated.instantiate(backend.compile(split)).getClass();
        assertEquals(
                Set.copyOf(called),
                Arrays.stream(main.getDeclaredClasses())
                        .map(Class::getSimpleName)
                        .collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void deepNestingRunsOnAnOrdinaryStack(Backend backend) throws Exception {
        int depth = 10_000;
        CompiledClasses compiled =
                onDeepStack(() -> Compilation.compile(Shape.DEEP_BRANCHES.program(depth), Budget.DEFAULT, backend));
        assertEquals(depth, Generated.instantiate(compiled).run(Integer.MAX_VALUE, 1, 0, null));
        assertTrue(methods(compiled) < depth / 20);
        compiled.sources().values().forEach(source -> assertTrue(source.length() < 1_000 * depth));
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void moreConstantsThanOnePoolHolds(Backend backend) {
        int cases = 35_000;
        Budget largest = new Budget(Budget.HUGE_METHOD_BYTES - 1, Budget.MAX_CLASS_CONSTANTS);
        Subject subject =
                Generated.instantiate(Compilation.compile(Shape.LONG_SWITCH.program(cases), largest, backend));
        assertEquals(cases - 1, subject.run(cases - 1, 0, 0, null) - subject.run(0, 0, 0, null));
    }

    private static int methods(CompiledClasses compiled) {
        return compiled.classes().values().stream()
                .mapToInt(classFile -> ClassSizes.of(classFile).methods().size())
                .sum();
    }

    private static int outerConstants(CompiledClasses compiled) {
        return ClassSizes.of(compiled.classes().get(compiled.mainClassName())).constants();
    }

    private static <T> T onDeepStack(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "deep", 256 << 20).start();
        return task.get();
    }
}
