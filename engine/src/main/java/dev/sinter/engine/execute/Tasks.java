package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import java.util.function.IntConsumer;

/** Does the parts of a piece of work, perhaps at once. */
public interface Tasks {
    int threads();

    /** Returns once the task has been done for each number from 0 up to a count. */
    void forEach(int count, IntConsumer task);

    /** Throws if the work should stop. */
    void check();

    /** Returns the tasks that the calling thread does by itself. */
    static Tasks serial(Cancellation cancellation) {
        return new Tasks() {
            @Override
            public int threads() {
                return 1;
            }

            @Override
            public void forEach(int count, IntConsumer task) {
                for (int i = 0; i < count; i++) {
                    check();
                    task.accept(i);
                }
            }

            @Override
            public void check() {
                cancellation.check();
            }
        };
    }
}
