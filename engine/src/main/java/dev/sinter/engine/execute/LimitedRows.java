package dev.sinter.engine.execute;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some of the first rows of another source, whose work stops as soon as they are there. */
public record LimitedRows(RowSource input, long offset, long count) implements RowSource {
    @Override
    public PageStream open(Run run) {
        if (count == 0) {
            return PageStream.of(List.of());
        }
        PageStream pages = input.open(run);
        return new PageStream() {
            private long toSkip = offset;
            private long toGive = count;

            @Override
            public @Nullable Page next() {
                while (toGive > 0) {
                    Page page = pages.next();
                    if (page == null) {
                        break;
                    }
                    int skipped = (int) Math.min(toSkip, page.size());
                    int given = (int) Math.min(toGive, page.size() - skipped);
                    toSkip -= skipped;
                    toGive -= given;
                    if (toGive == 0) {
                        pages.close();
                    }
                    if (given > 0) {
                        return page.rows(skipped, given);
                    }
                }
                return null;
            }

            @Override
            public void close() {
                pages.close();
            }
        };
    }
}
