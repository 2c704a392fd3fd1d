package dev.sinter.engine.execute;

import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The input of one run of a pipeline, cut into morsels that threads take in turn. Callers take turns too. */
public interface Feed extends AutoCloseable {
    /** A part of the input that one thread reads from start to end. */
    interface Morsel {
        void forEachBatch(Consumer<Batch> action);
    }

    /** Opens a feed. This first does any work that its rows depend on, such as grouping. */
    interface Source {
        Feed open(Run run);
    }

    /** Returns the next morsel in the order of the rows, or null if there are no more. */
    @Nullable
    Morsel next();

    /** Returns how many threads could find work, at most. */
    default long parallelism() {
        return Long.MAX_VALUE;
    }

    @Override
    default void close() {}

    /** Returns this feed with something more to do when it is closed. */
    default Feed onClose(Runnable action) {
        Feed inner = this;
        return new Feed() {
            @Override
            public @Nullable Morsel next() {
                return inner.next();
            }

            @Override
            public long parallelism() {
                return inner.parallelism();
            }

            @Override
            public void close() {
                inner.close();
                action.run();
            }
        };
    }

    /** Returns the feed of this many morsels, each made from its index. */
    static Feed of(long count, LongFunction<Morsel> morsels) {
        return new Feed() {
            private long taken;

            @Override
            public @Nullable Morsel next() {
                return taken < count ? morsels.apply(taken++) : null;
            }

            @Override
            public long parallelism() {
                return count;
            }
        };
    }

    /** Returns the feed in which each page is a morsel. */
    static Feed of(PageStream pages) {
        return new Feed() {
            @Override
            public @Nullable Morsel next() {
                Page page = pages.next();
                return page == null ? null : action -> action.accept(page);
            }

            @Override
            public void close() {
                pages.close();
            }
        };
    }
}
