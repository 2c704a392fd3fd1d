package dev.sinter.engine.execute;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in their order, a page at a time. A page stays valid for good. One thread reads at a time. */
public interface PageStream extends AutoCloseable {
    /** Returns the next page, or null at the end. An error is thrown once all the rows before it have been given. */
    @Nullable
    Page next();

    /** Stops any work that is going on for this stream, and waits for that. */
    @Override
    default void close() {}

    /** Returns this stream with something more to do when it is closed. */
    default PageStream afterClose(Runnable action) {
        PageStream inner = this;
        return new PageStream() {
            @Override
            public @Nullable Page next() {
                return inner.next();
            }

            @Override
            public void close() {
                inner.close();
                action.run();
            }
        };
    }

    static PageStream of(List<Page> pages) {
        Iterator<Page> remaining = pages.iterator();
        return () -> remaining.hasNext() ? remaining.next() : null;
    }
}
