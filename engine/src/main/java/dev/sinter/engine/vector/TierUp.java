package dev.sinter.engine.vector;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a program by fused code, once it has had enough rows in all its runs. Warm fused code is about twice as fast.
 * Thread-safe: one driver compiles, and the others go on with vectors meanwhile.
 */
public final class TierUp {
    /** By now vectors have lost about as much time as warming fused code up takes. Both grow alike with the program. */
    private static final int ROWS = 500_000;

    private final Function<Cancellation, Function<Environment, FusedFields>> compiler;
    private final AtomicLong rows = new AtomicLong();
    private final AtomicBoolean isClaimed = new AtomicBoolean();
    private volatile @Nullable Function<Environment, FusedFields> compiled;

    public TierUp(Function<Cancellation, Function<Environment, FusedFields>> compiler) {
        this.compiler = compiler;
    }

    /** Counts some more rows, and returns an instance of the fused code if there is any by now. */
    @Nullable
    FusedFields after(int moreRows, Environment environment) {
        if (rows.addAndGet(moreRows) >= ROWS && isClaimed.compareAndSet(false, true)) {
            try {
                compiled = compiler.apply(environment.get(Cancellation.KEY));
            } finally {
                // If this run was cancelled, another takes the work up.
                isClaimed.set(compiled != null);
            }
        }
        Function<Environment, FusedFields> maker = compiled;
        return maker == null ? null : maker.apply(environment);
    }
}
