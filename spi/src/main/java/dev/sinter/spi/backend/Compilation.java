package dev.sinter.spi.backend;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_BACKEND;
import static dev.sinter.ErrorCondition.INTERNAL_ERROR;

import dev.sinter.SinterException;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.split.Budget;
import dev.sinter.spi.split.ClassSizes;
import dev.sinter.spi.split.SplitProgram;
import dev.sinter.spi.split.Splitter;

/** Takes a program to class files of which HotSpot will compile every method. */
public final class Compilation {
    private Compilation() {}

    /**
     * Splits a program, has a backend translate it, and measures the result. If the backend's code is longer than the
     * splitter allowed for, it tries again with smaller methods.
     *
     * @throws SinterException if the backend was written for another version of the code tree, or no budget helps
     */
    public static CompiledClasses compile(Program program, Budget budget, Backend backend) {
        return compile(program, budget, backend, () -> {});
    }

    /** Compiles a program, unless {@code checkCancelled}, which is called all along the way, throws. */
    public static CompiledClasses compile(Program program, Budget budget, Backend backend, Runnable checkCancelled) {
        if (backend.treeVersion() != Program.TREE_VERSION) {
            throw new SinterException(
                    INCOMPATIBLE_BACKEND,
                    "The backend " + backend.name() + " translates version " + backend.treeVersion()
                            + " of the code tree, and the engine writes version " + Program.TREE_VERSION
                            + ". Use a backend from the same release as the engine.");
        }
        int largest = 0;
        for (int methodBytes = budget.methodBytes(); methodBytes > 0; methodBytes /= 4) {
            SplitProgram split =
                    Splitter.split(program, new Budget(methodBytes, budget.classConstants()), checkCancelled);
            CompiledClasses compiled = backend.compile(split);
            largest = largestMethodBytes(compiled);
            if (largest < Budget.HUGE_METHOD_BYTES) {
                return compiled;
            }
        }
        throw new SinterException(
                INTERNAL_ERROR,
                "The backend " + backend.name() + " wrote a method of " + largest
                        + " bytes, which the JVM would never compile. Please report the statement.");
    }

    /** Leaves out the class files that are too short to hold a huge method, as most are. */
    private static int largestMethodBytes(CompiledClasses compiled) {
        int largest = 0;
        for (byte[] classFile : compiled.classes().values()) {
            if (classFile.length >= Budget.HUGE_METHOD_BYTES) {
                largest = Math.max(largest, ClassSizes.of(classFile).largestMethodBytes());
            }
        }
        return largest;
    }
}
