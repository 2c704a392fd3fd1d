package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.MemoryBudget;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Pipeline;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Worker;
import dev.sinter.engine.runtime.Slice;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Runs an input pipeline to its end, and then feeds the groups to the next.
 *
 * @param global whether there are no keys, and so exactly one group, number 0
 */
public record Aggregation(Pipeline input, int words, int objects, boolean global, Meter.Key operator)
        implements Feed.Source {
    private static final int BATCH_GROUPS = 8192;

    /** Consecutive groups of a table. */
    public record Groups(GroupTable table, int first, int size) implements Batch {}

    @Override
    public Feed open(Run run) {
        MemoryBudget.Account account = run.account(operator);
        List<Worker> workers = input.runAll(run, worker -> worker.put(GroupTable.KEY, newTable(run, account)));
        GroupTable table =
                workers.isEmpty() ? newTable(run, account) : workers.get(0).get(GroupTable.KEY);
        for (int i = 1; i < workers.size(); i++) {
            GroupTable later = workers.get(i).get(GroupTable.KEY);
            run.meter(operator).time(() -> {
                workers.get(0).call(AggregationKernel.class, kernel -> merge(run, kernel, table, later));
                return table;
            });
        }
        return Feed.of((table.size() + BATCH_GROUPS - 1) / BATCH_GROUPS, index -> {
                    int first = (int) index * BATCH_GROUPS;
                    return action ->
                            action.accept(new Groups(table, first, Math.min(BATCH_GROUPS, table.size() - first)));
                })
                .onClose(account::release);
    }

    private GroupTable newTable(Run run, LongConsumer account) {
        GroupTable table = new GroupTable(words, objects, run.budget().spareBytes() / run.threads(), account);
        if (global) {
            table.group(new Slice());
        }
        return table;
    }

    private static void merge(Run run, AggregationKernel kernel, GroupTable table, GroupTable later) {
        Slice key = new Slice();
        for (int group = 0; group < later.size(); group++) {
            if (group % BATCH_GROUPS == 0) {
                run.check();
            }
            kernel.merge(table.states(), table.group(later.key(group, key)), later.states(), group);
        }
    }
}
