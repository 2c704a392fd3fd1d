package dev.sinter.engine.execute;

import static dev.sinter.ErrorCondition.CANNOT_READ_SPILL_FILE;
import static dev.sinter.ErrorCondition.CANNOT_WRITE_SPILL_FILE;
import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;
import static dev.sinter.ErrorCondition.QUERY_CANCELLED;
import static dev.sinter.ErrorCondition.SPILL_LIMIT_EXCEEDED;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.emit.State;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.spi.backend.CompiledClasses;
import java.lang.reflect.Constructor;
import java.util.Set;

/** A generated class, and what its instances are made with. */
public final class GeneratedClass {
    private static final int WARM_UP_CALLS = 2_000;
    private static final int WARM_UP_TURNS = 32;

    /** These are no fault of the place that the code had reached. */
    private static final Set<ErrorCondition> CONDITIONS_OF_THE_RUN = Set.of(
            MEMORY_BUDGET_EXCEEDED,
            QUERY_CANCELLED,
            SPILL_LIMIT_EXCEEDED,
            CANNOT_WRITE_SPILL_FILE,
            CANNOT_READ_SPILL_FILE);

    private final Constructor<?> constructor;
    private final State.Bindings bindings;

    /** Threads race to count this, which only makes the warm-up a little longer. */
    private int calls;

    public GeneratedClass(CompiledClasses compiled, State.Bindings bindings, GeneratedLoader loader) {
        this.bindings = bindings;

        try {
            this.constructor = loader.add(compiled).getConstructor(Object[].class);
        } catch (ReflectiveOperationException broken) {
            throw new LinkageError("the backend wrote no usable main class", broken);
        }
    }

    /**
     * Returns how many rows a loop should be called for. HotSpot compiles a method after a hundred calls, but one that
     * is seldom called only after 60,000 turns, and then twice. So a new loop gets many short calls.
     */
    public int turnsForNextCall() {
        return calls < WARM_UP_CALLS && ++calls > 0 ? WARM_UP_TURNS : Integer.MAX_VALUE;
    }

    public Kernel instantiate(Environment environment) {
        try {
            return (Kernel) constructor.newInstance((Object) bindings.make(environment));
        } catch (ReflectiveOperationException broken) {
            throw new LinkageError("a generated constructor failed", broken);
        }
    }

    /** Returns an error that an instance threw, at the position of the SQL text that the instance had reached. */
    public SinterException place(SinterException error, Kernel instance) {
        return CONDITIONS_OF_THE_RUN.stream().anyMatch(error::is)
                ? error
                : error.at(bindings.positions().get(instance.site()));
    }
}
