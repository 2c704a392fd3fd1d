package dev.sinter.engine.execute;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of each source in turn. A source is opened only once the one before it has ended. */
public record ConcatenatedRows(List<RowSource> sources) implements RowSource {
    @Override
    public PageStream open(Run run) {
        Iterator<RowSource> remaining = sources.iterator();
        return new PageStream() {
            private volatile PageStream current = PageStream.of(List.of());

            @Override
            public @Nullable Page next() {
                Page page = current.next();
                while (page == null && remaining.hasNext()) {
                    current.close();
                    current = remaining.next().open(run);
                    page = current.next();
                }
                return page;
            }

            @Override
            public void close() {
                current.close();
            }
        };
    }

    @Override
    public void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        // The consumers that one source is done with serve the next.
        List<Consumer<Page>> made = new ArrayList<>();
        for (RowSource source : sources) {
            int[] lent = {0};
            source.forEachPage(run, () -> {
                synchronized (made) {
                    if (lent[0] == made.size()) {
                        made.add(consumers.get());
                    }
                    return made.get(lent[0]++);
                }
            });
        }
    }
}
