package dev.sinter.engine.execute;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.engine.runtime.Slice;

/** A condition in a class of its own, so that its errors can be caught. It serves one thread. */
public final class GuardedCondition {
    /** The generated test of a row of the condition's inputs. */
    public interface Test extends Kernel {
        boolean test(Slice row);
    }

    private final Test test;
    private final Cancellation cancellation;

    public GuardedCondition(GeneratedClass generated, Environment environment) {
        this.test = (Test) generated.instantiate(environment);
        this.cancellation = environment.get(Cancellation.KEY);
    }

    public boolean isTrueOrFails(Slice row) {
        try {
            return test.test(row);
        } catch (SinterException leftToTheOriginal) {
            cancellation.check();
            return true;
        }
    }
}
