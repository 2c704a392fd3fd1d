package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.MorselSource;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.Worker;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.Partitions;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Slice;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The groups of an input, which a generated loop adds its rows to.
 *
 * @param global whether there are no keys, and so exactly one group, number 0
 */
public record Aggregation(
        RowSource input, GeneratedClass generated, int words, int objects, boolean global, Meter.Key operator)
        implements RowSource {
    /** Up to so many groups are merged by one thread, and keep the order in which they were met. */
    private static final int FEW_GROUPS = 8192;

    private static final int MORSELS_FOR_A_THREAD = 4;
    private static final long MORSEL_BYTES = 512 << 10;

    /** Consecutive groups of a table. */
    public record Groups(GroupTable table, int first, int size) implements Batch {}

    @Override
    public void produce(Agenda agenda, Sink sink) {
        Execution execution = new Execution(agenda, sink);
        agenda.collect(input, execution::newPreAggregator, execution::merge);
        agenda.then(execution.account::close);
    }

    private final class Execution {
        private final Agenda agenda;
        private final Sink sink;
        private final Account account;
        private final Meter meter;
        private final Queue<PartitionMerger> idleMergers = new ConcurrentLinkedQueue<>();
        private int partitionCount;

        Execution(Agenda agenda, Sink sink) {
            this.agenda = agenda;
            this.sink = sink;
            this.account = agenda.run().newAccount(operator);
            this.meter = agenda.run().meter(operator);
            this.partitionCount = Partitions.mostFor(account.pool());
        }

        PreAggregator newPreAggregator(Sink own) {
            return new PreAggregator(
                    new Worker(own, generated), newTable(), account, () -> new Partitions(account, partitionCount, 0));
        }

        private GroupTable newTable() {
            GroupTable table = new GroupTable(words, objects, account);
            if (global) {
                table.group(new Slice());
            }
            return table;
        }

        void merge(List<PreAggregator> parts) {
            long laterGroups = parts.stream()
                    .skip(1)
                    .mapToLong(part -> part.table().size())
                    .sum();
            if (parts.stream().anyMatch(PreAggregator::hasFlushed)) {
                mergeByPartition(parts);
            } else if (laterGroups > FEW_GROUPS) {
                long wanted = Math.max(MORSELS_FOR_A_THREAD * (long) agenda.threads(), 2 * laterGroups / FEW_GROUPS);
                partitionCount = (int) Math.min(partitionCount, Long.highestOneBit(wanted));
                mergeByPartition(parts);
            } else {
                meter.time(() ->
                        parts.stream().skip(1).forEach(later -> parts.get(0).merge(later)));
                give(parts.isEmpty() ? newTable() : parts.get(0).table());
            }
        }

        private void give(GroupTable table) {
            int each = (int) Math.max(1, MORSEL_BYTES * table.size() / Math.max(1, table.bytes()));
            agenda.addPipeline(
                    new MorselSource((table.size() + each - 1) / each, index -> {
                        int first = (int) index * each;
                        return Morsel.of(new Groups(table, first, Math.min(each, table.size() - first)));
                    }),
                    sink);
        }

        private void mergeByPartition(List<PreAggregator> parts) {
            Partitions[] finished = new Partitions[parts.size()];
            agenda.forEach(finished.length, i -> finished[i] = meter.timed(parts.get(i)::finish));
            List<List<RecordPage>> partitions = Partitions.gather(List.of(finished), partitionCount);
            RecordPage.pinOrSpill(partitions.stream().flatMap(List::stream).toList(), account);
            agenda.addPipeline(
                    new MorselSource(partitionCount, index -> merger().open(partitions.get((int) index))), sink);
        }

        private PartitionMerger merger() {
            PartitionMerger idle = idleMergers.poll();
            if (idle != null) {
                return idle;
            }
            PreAggregator part = newPreAggregator(sink);
            return new PartitionMerger(part.worker(), part.table(), account, agenda, meter, idleMergers::add);
        }
    }
}
