package dev.sinter.engine.execute.subplan;

import static dev.sinter.ErrorCondition.RECURSION_LEVEL_LIMIT_EXCEEDED;
import static dev.sinter.ErrorCondition.RECURSION_ROW_LIMIT_EXCEEDED;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.Stage;
import dev.sinter.engine.execute.StoredRows;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Environment;

/**
 * The rows of a recursion. Each level is computed only when the one before has been passed on, so a limit ends it.
 *
 * @param previous where the step finds the level before
 * @param position where a recursion that passes its bounds is reported
 */
public record RecursiveRows(
        RowSource anchor,
        RowSource step,
        Environment.Key<RowSource> previous,
        long mostLevels,
        long maxRows,
        int position,
        Meter.Key operator)
        implements RowSource {
    @Override
    public void produce(Agenda agenda, Sink sink) {
        new Levels(agenda, sink).compute(anchor, 0, () -> {});
    }

    private final class Levels {
        private final Agenda agenda;
        private final Sink sink;
        private int steps;
        private long rows;

        Levels(Agenda agenda, Sink sink) {
            this.agenda = agenda;
            this.sink = sink;
        }

        /** As in Spark, seeded random functions start from another seed in each step. */
        void compute(RowSource source, int seedShift, Runnable releaseInput) {
            Account account = agenda.run().newAccount(operator);
            RecordList level = new RecordList(account);
            agenda.shiftPartitions(seedShift);
            agenda.produce(
                    source,
                    sink.behind(own -> Stage.watching(page -> keep(page, level)))
                            .inOrder());
            agenda.then(() -> {
                agenda.shiftPartitions(-seedShift);
                releaseInput.run();
                if (level.pages().isEmpty() || sink.isSatisfied()) {
                    account.close();
                    return;
                }
                RecordPage.pinOrSpill(level.pages(), account);
                agenda.run().put(previous, new StoredRows(level.pages()));
                compute(step, steps++, () -> {
                    level.release();
                    account.close();
                });
            });
        }

        private void keep(Page page, RecordList level) {
            rows += page.size();
            checkBounds();
            StoredRows.add(page, level);
            level.spillIfAsked(agenda.run().pool());
        }

        private void checkBounds() {
            if (steps >= mostLevels) {
                throw new SinterException(
                                RECURSION_LEVEL_LIMIT_EXCEEDED,
                                "The recursion has not ended after " + mostLevels
                                        + " levels. Check its condition, or allow more with MAX RECURSION LEVEL.")
                        .at(position);
            }
            if (rows > maxRows) {
                throw new SinterException(
                                RECURSION_ROW_LIMIT_EXCEEDED,
                                "The recursion has not ended after " + maxRows
                                        + " rows. Check its condition, read it with a LIMIT, or raise spark.sql.cteRecursionRowLimit.")
                        .at(position);
            }
        }
    }
}
