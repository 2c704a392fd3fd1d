package dev.sinter.it.codegen;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.split.Budget;
import dev.sinter.spi.split.ClassSizes;
import dev.sinter.spi.split.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every backend, under large and tiny budgets, against the interpreter. */
class RandomProgramTest {
    private static final int SEEDS = Integer.getInteger("sinter.test.seeds", 24);
    private static final int STATEMENTS = 120;

    /** From here on, a budget has room for any call of a piece, and is kept to the byte. */
    private static final int KEPT_METHOD_BYTES = 400;

    private static final List<Budget> BUDGETS = List.of(
            new Budget(Budget.HUGE_METHOD_BYTES - 1, Budget.MAX_CLASS_CONSTANTS),
            new Budget(KEPT_METHOD_BYTES, 300),
            new Budget(120, 100),
            new Budget(1, 1));

    @ParameterizedTest
    @MethodSource("dev.sinter.it.codegen.Generated#backends")
    void compiledCodeDoesWhatTheInterpreterDoes(Backend backend) {
        List<Executable> checks = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Program program = RandomProgram.generate(seed, STATEMENTS);
            List<Object> expected = observe(bindings -> new Interpreter(program, bindings));
            // The smallest budget makes hundreds of classes, so only a few programs pay for it.
            for (Budget budget : seed % 8 == 0 ? BUDGETS : BUDGETS.subList(0, 3)) {
                String replay = "seed " + seed + ", " + budget;
                checks.add(() -> assertAll(replay, () -> check(program, budget, backend, expected)));
            }
        }
        assertAll(checks);
    }

    private static void check(Program program, Budget budget, Backend backend, List<Object> expected) {
        CompiledClasses compiled = backend.compile(Splitter.split(program, budget));
        assertEquals(expected, observe(bindings -> Generated.instantiate(compiled, bindings)));
        for (byte[] classFile : compiled.classes().values()) {
            int largest = ClassSizes.of(classFile).largestMethodBytes();
            assertTrue(largest <= Math.max(budget.methodBytes(), KEPT_METHOD_BYTES), largest + " bytes");
        }
    }

    /** Returns every call, result and failure of several runs of one instance. */
    private static List<Object> observe(Function<Object[], Subject> instantiate) {
        Probe probe = new Probe();
        Subject subject = instantiate.apply(RandomProgram.bindings(probe));
        double[] reals = {1.5, Double.NaN, -0.0, -1e18, 3};
        for (int run = 0; run < reals.length; run++) {
            try {
                probe.trace.add(subject.run(run - 1, 1L << (13 * run), reals[run], run % 2 == 0 ? "thing" : null));
            } catch (RuntimeException e) {
                probe.trace.add(e instanceof IllegalStateException ? e.getMessage() : e.getClass());
            }
        }
        return probe.trace;
    }
}
