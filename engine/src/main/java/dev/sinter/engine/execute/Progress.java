package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Environment;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Tells a listener how much of its input a run has read. Thread-safe. */
public final class Progress {
    public static final Environment.Key<Progress> KEY = new Environment.Key<>(Progress.class);

    private final DoubleConsumer listener;
    private long morsels;
    private long done;

    public Progress(DoubleConsumer listener) {
        this.listener = listener;
    }

    /** Returns a source of the same morsels, which count as read when they end. */
    public synchronized MorselSource track(MorselSource source) {
        morsels += source.size();
        return new MorselSource(source.size(), index -> tracked(source.morsels().apply(index)));
    }

    private Morsel tracked(Morsel morsel) {
        return new Morsel() {
            @Override
            public @Nullable Batch next() {
                Batch batch = morsel.next();
                if (batch == null) {
                    advance();
                }
                return batch;
            }

            @Override
            public void close() {
                morsel.close();
            }
        };
    }

    private synchronized void advance() {
        listener.accept((double) ++done / morsels);
    }
}
