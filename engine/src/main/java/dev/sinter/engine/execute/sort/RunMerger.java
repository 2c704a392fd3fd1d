package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.RecordCursor;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges the records of sorted runs that lie in a range of keys, with a tree of losers. Ties go to the earlier run. */
final class RunMerger {
    private static final int MIN_RUNS_AT_ONCE = 8;

    private final RecordCursor[] cursors;

    /** The first word of each run's present key, which decides most matches. */
    private final long[] words;

    private final boolean[] ended;

    /** The run that lost at each node, and the winner at 0. */
    private final int[] losers;

    private RunMerger(List<SortedRun> runs, Slice least) {
        this.cursors =
                runs.stream().map(run -> new RecordCursor(run.pagesFrom(least))).toArray(RecordCursor[]::new);
        this.words = new long[cursors.length];
        this.ended = new boolean[cursors.length];
        this.losers = new int[cursors.length];
        Arrays.fill(losers, -1);
        Slice key = new Slice();
        for (int run = 0; run < cursors.length; run++) {
            RecordCursor cursor = cursors[run];
            do {
                advance(run);
            } while (!ended[run]
                    && SortRecord.key(cursor.page(), cursor.at(), key).compareTo(least) < 0);
            replay(run);
        }
    }

    /** Returns the pages of all records in order. Each thread merges a range of keys. */
    static List<RecordPage> merge(List<SortedRun> all, Account account, Tasks tasks) {
        MemoryPool pool = account.pool();
        int atOnce = (int) Math.max(MIN_RUNS_AT_ONCE, Math.min(all.size(), pool.threadShare() / pool.pageBytes()));
        List<SortedRun> runs = all;
        while (runs.size() > atOnce) {
            runs = mergeNeighbors(runs, atOnce, account, tasks);
        }
        return mergeByRanges(runs, account, tasks);
    }

    private static List<SortedRun> mergeNeighbors(List<SortedRun> runs, int atOnce, Account account, Tasks tasks) {
        SortedRun[] merged = new SortedRun[(runs.size() + atOnce - 1) / atOnce];
        tasks.forEach(merged.length, i -> {
            List<SortedRun> some = runs.subList(i * atOnce, Math.min(runs.size(), (i + 1) * atOnce));
            merged[i] = new RunMerger(some, new Slice()).mergeBelow(null, account, tasks);
        });
        return List.of(merged);
    }

    private static List<RecordPage> mergeByRanges(List<SortedRun> runs, Account account, Tasks tasks) {
        List<Slice> samples =
                runs.stream().flatMap(run -> run.samples().stream()).sorted().toList();
        SortedRun[] merged = new SortedRun[Math.min(tasks.threads(), samples.size())];
        IntFunction<Slice> start =
                i -> i == 0 ? new Slice() : samples.get((int) ((long) samples.size() * i / merged.length));
        tasks.forEach(
                merged.length,
                i -> merged[i] = new RunMerger(runs, start.apply(i))
                        .mergeBelow(i + 1 < merged.length ? start.apply(i + 1) : null, account, tasks));
        return Stream.of(merged).flatMap(run -> run.pages().stream()).toList();
    }

    private SortedRun mergeBelow(@Nullable Slice end, Account account, Tasks tasks) {
        SortedRun merged = new SortedRun(account);
        Heartbeat heartbeat = new Heartbeat(tasks::check);
        Slice key = new Slice();
        for (int run = losers[0]; !ended[run]; run = losers[0]) {
            RecordCursor cursor = cursors[run];
            if (end != null && SortRecord.key(cursor.page(), cursor.at(), key).compareTo(end) >= 0) {
                break;
            }
            heartbeat.spend(1);
            merged.add(cursor.page(), cursor.at());
            advance(run);
            replay(run);
        }
        Stream.of(cursors).forEach(RecordCursor::close);
        return merged.finish();
    }

    private void advance(int run) {
        RecordCursor cursor = cursors[run];
        ended[run] = !cursor.next();
        words[run] = ended[run] || SortRecord.keyLength(cursor.page(), cursor.at()) == 0
                ? -1
                : SortRecord.keyWord(cursor.page(), cursor.at(), 0);
    }

    /** Plays a run's matches up to the root or, while the tree is being filled, to the first empty node. */
    private void replay(int run) {
        int winner = run;
        int node = (run + losers.length) / 2;
        for (; node > 0 && losers[node] >= 0; node /= 2) {
            if (precedes(losers[node], winner)) {
                int loser = winner;
                winner = losers[node];
                losers[node] = loser;
            }
        }
        losers[node] = winner;
    }

    private boolean precedes(int run, int other) {
        if (words[run] != words[other]) {
            return Long.compareUnsigned(words[run], words[other]) < 0;
        }
        if (ended[run] || ended[other]) {
            return ended[other];
        }
        int order =
                SortRecord.compare(cursors[run].page(), cursors[run].at(), cursors[other].page(), cursors[other].at());
        return order != 0 ? order < 0 : run < other;
    }
}
