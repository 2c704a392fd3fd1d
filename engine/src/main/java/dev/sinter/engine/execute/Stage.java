package dev.sinter.engine.execute;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One driver's part of an operator. The driver pushes a batch, and pulls what comes of it until there is no more. It may
 * pause, and go on on another thread, between any two calls.
 */
public interface Stage {
    /** Says that the next batches are of a morsel. The numbers count up in the order of the stage's whole input. */
    default void startMorsel(int number) {}

    /** Takes a batch, which is valid until {@link #pull} has no more of it. */
    void push(Batch batch);

    /** Returns the next batch for the following stage, or null if there is none now. */
    default @Nullable Batch pull() {
        return null;
    }

    /** After a pull gave nothing, returns what must hold before the next, or null if the stage wants more input. */
    default @Nullable BooleanSupplier awaited() {
        return null;
    }

    /** Says that the morsel has no more batches, perhaps since an earlier stage failed. Pulls follow. */
    default void endMorsel(boolean failed) {}

    /** Returns a stage that shows each page to an action and then passes it on. */
    static Stage watching(Consumer<Page> action) {
        return new Stage() {
            private @Nullable Batch held;

            @Override
            public void push(Batch batch) {
                action.accept((Page) batch);
                held = batch;
            }

            @Override
            public @Nullable Batch pull() {
                Batch batch = held;
                held = null;
                return batch;
            }
        };
    }
}
