package dev.sinter.engine.execute;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** A compiled plan that gives whole rows. It is immutable, and serves any number of runs at once. */
public interface RowSource {
    PageStream open(Run run);

    /** Returns the rows as the input of another pipeline, in batches that are pages. */
    default Feed feed(Run run) {
        return Feed.of(open(run));
    }

    /**
     * Gives all the rows in any order, perhaps on several threads, each with a consumer of its own. A page is valid only
     * while it is being handed over.
     */
    default void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        Consumer<Page> consumer = consumers.get();
        try (PageStream pages = open(run)) {
            for (Page page = pages.next(); page != null; page = pages.next()) {
                run.check();
                consumer.accept(page);
            }
        }
    }
}
