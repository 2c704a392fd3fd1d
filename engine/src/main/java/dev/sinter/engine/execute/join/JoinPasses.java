package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.StoredRows;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.Partitions;
import dev.sinter.engine.execute.memory.RecordPage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One run of a join: a single pass if the build side fits in memory, and otherwise one for every few partitions. */
final class JoinPasses {
    /** A pass may take this much, however little the pool has left. */
    private static final long MIN_PASS_BYTES = 1 << 10;

    /** The rows of both sides whose keys' hashes agree so far. */
    private record Partition(List<RecordPage> build, List<RecordPage> probe, int level) {}

    private final HashJoin join;
    private final Agenda agenda;
    private final Sink sink;
    private final Account account;
    private final Meter meter;
    private final int partitionCount;
    private final Deque<Partition> pending = new ArrayDeque<>();
    private DenseIndex.Bounds bounds = JoinCollector.bounds(List.of());

    JoinPasses(HashJoin join, Agenda agenda, Sink sink) {
        this.join = join;
        this.agenda = agenda;
        this.sink = sink;
        this.account = agenda.run().newAccount(join.operator());
        this.meter = agenda.run().meter(join.operator());
        this.partitionCount = Partitions.mostFor(account.pool());
    }

    void start() {
        boolean keepsUnkeyed = join.leftover() == HashJoin.Leftover.UNMATCHED;
        agenda.collect(join.build().rows(), own -> newCollector(join.build(), keepsUnkeyed, 0), this::built);
        agenda.then(account::close);
    }

    private JoinCollector newCollector(HashJoin.Side side, boolean keepsUnkeyed, int level) {
        return new JoinCollector(
                side.key(), keepsUnkeyed, account, meter, () -> new Partitions(account, partitionCount, level));
    }

    private void built(List<JoinCollector> collectors) {
        meter.time(
                () -> join.runtimeFilters().forEach(key -> agenda.run().get(key).seal()));
        bounds = JoinCollector.bounds(collectors);
        List<RecordPage> keyed = JoinCollector.keyed(collectors);
        List<RecordPage> unkeyed = JoinCollector.unkeyed(collectors);
        RecordPage.pinOrSpill(unkeyed, account);
        if (collectors.stream().noneMatch(JoinCollector::isPartitioned) && account.tryPin(JoinTable.bytesFor(keyed))) {
            inMemory(keyed, join.probe().rows());
        } else {
            divideProbeSide(partitionsOf(collectors), join.probe().rows(), 0);
            agenda.then(this::nextPass);
        }
        agenda.addPipeline(Leftovers.morsels(unkeyed, (page, at) -> true, meter, sink.cancellation()), sink);
    }

    private void inMemory(List<RecordPage> pages, RowSource probe) {
        pages.forEach(RecordPage::load);
        JoinTable table = new JoinTable(pages, join.build().key());
        account.hold(table.indexBytes());
        probe(pages, table.memory(), meter.timed(() -> table.newIndex(bounds, agenda)), probe);
        agenda.then(() -> account.hold(-table.indexBytes()));
    }

    private void probe(List<RecordPage> pages, byte[][] memory, JoinIndex index, RowSource rows) {
        boolean givesBuildRows = join.leftover() != HashJoin.Leftover.NONE;
        Marks marks = givesBuildRows ? new Marks(pages) : Marks.NONE;
        if (join.keepsProbe() || !pages.isEmpty()) {
            agenda.produce(
                    rows,
                    sink.behind(own -> new JoinCursor(
                            memory, index.newSearch(join.probe().key()), marks, meter, own.cancellation())));
        }
        if (givesBuildRows) {
            boolean matched = join.leftover() == HashJoin.Leftover.MATCHED;
            Leftovers.Choice choice = (page, at) -> marks.isMarked(page, at) == matched;
            agenda.addPipeline(Leftovers.morsels(pages, choice, meter, sink.cancellation()), sink);
        }
        agenda.then(() -> pages.forEach(RecordPage::release));
    }

    /** Returns the partitions of a side on disk, as the passes need the memory. */
    private List<List<RecordPage>> partitionsOf(List<JoinCollector> collectors) {
        agenda.forEach(collectors.size(), i -> collectors.get(i).spill());
        return Partitions.gather(
                collectors.stream().map(JoinCollector::partitions).toList(), partitionCount);
    }

    private void divideProbeSide(List<List<RecordPage>> build, RowSource rows, int level) {
        Function<Sink, JoinCollector> newCollector = own -> {
            JoinCollector collector = newCollector(join.probe(), join.keepsProbe(), level);
            collector.partitions();
            return collector;
        };
        agenda.collect(rows, newCollector, collectors -> {
            List<List<RecordPage>> probe = partitionsOf(collectors);
            for (int i = 0; i < partitionCount; i++) {
                pending.push(new Partition(build.get(i), probe.get(i), level + 1));
            }
            pending.push(new Partition(List.of(), JoinCollector.unkeyed(collectors), level + 1));
        });
    }

    private void nextPass() {
        if (pending.isEmpty() || sink.isSatisfied()) {
            return;
        }
        MemoryPool pool = account.pool();
        long room = Math.max(MIN_PASS_BYTES, Math.max(pool.pinnableBytes(), pool.threadShare()));
        List<RecordPage> build = new ArrayList<>();
        List<RecordPage> probe = new ArrayList<>();
        long bytes = 0;
        int waiting = pending.size();
        while (!pending.isEmpty() && bytes + JoinTable.bytesFor(pending.element().build) <= room) {
            Partition partition = pending.pop();
            bytes += JoinTable.bytesFor(partition.build);
            build.addAll(partition.build);
            probe.addAll(partition.probe);
        }
        if (pending.size() < waiting) {
            long pinned = bytes;
            account.pin(pinned);
            inMemory(build, new StoredRows(probe));
            agenda.then(() -> account.pin(-pinned));
        } else {
            tooLarge(pending.pop());
        }
        agenda.then(this::nextPass);
    }

    private void tooLarge(Partition partition) {
        RowSource probe = new StoredRows(partition.probe);
        Optional<SpilledRows> whole =
                SpilledRows.ifIndivisible(partition.build, join.build().key(), agenda);
        if (whole.isPresent()) {
            probe(partition.build, new byte[0][], whole.get(), probe);
            return;
        }
        agenda.collect(
                new StoredRows(partition.build),
                own -> newCollector(join.build(), false, partition.level),
                collectors -> divideProbeSide(partitionsOf(collectors), probe, partition.level));
    }
}
