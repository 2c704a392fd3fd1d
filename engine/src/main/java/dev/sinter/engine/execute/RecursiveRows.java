package dev.sinter.engine.execute;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Environment;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a recursion. Each level is computed only when the one before has been read, so a limit ends it.
 *
 * @param previous where the step finds the level before
 * @param position where a recursion that passes its bounds is reported
 */
public record RecursiveRows(
        RowSource anchor,
        RowSource step,
        Environment.Key<RowSource> previous,
        long mostLevels,
        long mostRows,
        int position,
        Meter.Key operator)
        implements RowSource {
    @Override
    public PageStream open(Run run) {
        return new Levels(run);
    }

    private final class Levels implements PageStream {
        private final Run run;
        private KeptPages before;
        private KeptPages level;
        private volatile PageStream pages;
        private volatile Run branch;
        private int steps;
        private long rows;

        Levels(Run run) {
            this.run = run;
            this.before = new KeptPages(run.account(operator));
            this.level = new KeptPages(run.account(operator));
            this.branch = run.newBranch();
            this.pages = anchor.open(branch);
        }

        @Override
        public @Nullable Page next() {
            Page page = pages.next();
            while (page == null && !level.isEmpty()) {
                pages.close();
                branch.close();
                before.release();
                before = level;
                level = new KeptPages(run.account(operator));
                run.put(previous, before);
                branch = run.newBranch(steps++);
                pages = step.open(branch);
                page = pages.next();
            }
            if (page != null) {
                rows += page.size();
                checkBounds();
                level.add(page);
            }
            return page;
        }

        private void checkBounds() {
            if (steps >= mostLevels) {
                throw new SinterException(
                                "RECURSION_LEVEL_LIMIT_EXCEEDED",
                                "The recursion has not ended after " + mostLevels
                                        + " levels. Check its condition, or allow more with MAX RECURSION LEVEL.")
                        .at(position);
            }
            if (rows > mostRows) {
                throw new SinterException(
                                "RECURSION_ROW_LIMIT_EXCEEDED",
                                "The recursion has not ended after " + mostRows
                                        + " rows. Check its condition, read it with a LIMIT, or raise spark.sql.cteRecursionRowLimit.")
                        .at(position);
            }
        }

        @Override
        public void close() {
            pages.close();
            branch.close();
            before.release();
            level.release();
        }
    }
}
