package dev.sinter.it.job;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.io.TempDir;

/** Whatever befalls a writer, its table is as it was or as it was meant to be. */
class CommitTest {
    @TempDir
    Path root;

    private Sinter sinter(String backend) {
        return Sinter.builder()
                .backend(backend)
                .threads(2)
                .allowPaths(true)
                .allowChanges(true)
                .set("spark.sql.warehouse.dir", root.resolve("warehouse").toString())
                .build();
    }

    private static List<Object> ids(Sinter sinter, Path table) {
        sinter.run("CREATE OR REPLACE TEMP VIEW t (id BIGINT, p STRING) USING orc OPTIONS (path '" + table + "')");
        return firstColumn(sinter, "SELECT id FROM t ORDER BY id");
    }

    @OnBothBackends
    void aFailureAtAnyStepLeavesTheOldRowsUnlessItSaysOtherwise(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            for (TableChange change : TableChange.values()) {
                Set<Boolean> outcomes = new HashSet<>();
                Steps steps;
                int step = 0;
                do {
                    Path table = root.resolve(change + "-" + step);
                    TableChange.prepare(table);
                    steps = new Steps(step++, () -> {
                        throw new IOException("No space left on device");
                    });
                    boolean committed = true;
                    try {
                        change.make(steps.storage(), table);
                    } catch (IOException e) {
                        committed = e.getMessage().contains("is committed");
                        outcomes.add(committed);
                    }
                    assertEquals(committed ? change.after : TableChange.BEFORE, ids(sinter, table), table::toString);
                } while (steps.hasStruck());
                assertEquals(Set.of(false, true), outcomes);
            }
        }
    }

    @OnBothBackends
    void aDeathAtAnyStepIsUndoneOrCompletedByTheNextUse(String backend) throws Exception {
        assertEquals(
                new Outcome(9, "", ""), Outcome.of(ChildJvm.java(DyingWriters.class.getName(), root.toString()), ""));
        try (Sinter sinter = sinter(backend)) {
            for (TableChange change : TableChange.values()) {
                List<List<Object>> states = new ArrayList<>();
                for (int step = 0; Files.exists(root.resolve(change + "-" + step)); step++) {
                    Path table = root.resolve(change + "-" + step);
                    states.add(ids(sinter, table));
                    TableChange.prepare(table);
                    assertEquals(
                            List.of(),
                            Fixtures.files(table).stream()
                                    .filter(left -> left.toString().endsWith(".tmp"))
                                    .toList());
                }
                int commit = states.indexOf(change.after);
                assertEquals(Set.of(TableChange.BEFORE), Set.copyOf(states.subList(0, commit)));
                assertEquals(Set.of(change.after), Set.copyOf(states.subList(commit, states.size())));
                assertTrue(commit < states.size() - 2, "some died after the commit");
            }
        }
    }

    @OnBothBackends
    void aCancelledOverwriteLeavesTheOldRows(String backend) {
        try (Sinter sinter = sinter(backend)) {
            sinter.run("CREATE TABLE t USING parquet AS SELECT 1L AS id");
            Thread caller = Thread.currentThread();
            AtomicBoolean sent = new AtomicBoolean();
            Query endless = sinter.sql("INSERT OVERWRITE t SELECT id FROM range(1000000000000) WHERE id % 9999 = 0")
                    .withProgress(share -> {
                        if (!sent.getAndSet(true)) {
                            caller.interrupt();
                        }
                    });
            assertRefused("QUERY_CANCELLED", "", endless::execute);
            assertTrue(Thread.interrupted());
            assertEquals(List.of(1L), firstColumn(sinter, "TABLE t"));
        }
    }

    @OnBothBackends
    void writersInTwoProcessesLoseNothingAndReadersSeeWholeWrites(String backend) throws Exception {
        String script =
                "INSERT INTO log SELECT id, id % 3 FROM range(6); INSERT OVERWRITE latest SELECT id, id % 3 FROM range(6);"
                        .repeat(15);
        try (Sinter sinter = sinter(backend)) {
            sinter.run(
                    "CREATE TABLE log (id BIGINT, p INT) USING parquet PARTITIONED BY (p); CREATE TABLE latest LIKE log; INSERT INTO latest SELECT id, id % 3 FROM range(6)");
            Process other = ChildJvm.java(
                            ChildJvm.SINTER_MAIN,
                            "--backend",
                            backend,
                            "--conf",
                            "spark.sql.warehouse.dir=" + root.resolve("warehouse"),
                            "-e",
                            script)
                    .redirectErrorStream(true)
                    .start();
            int rounds = 0;
            do {
                CompletableFuture<?> second =
                        CompletableFuture.runAsync(() -> sinter.run("INSERT INTO log SELECT id, id % 3 FROM range(6)"));
                sinter.run("INSERT OVERWRITE latest SELECT id, id % 3 FROM range(6)");
                assertEquals(List.of(15L), firstColumn(sinter, "SELECT sum(id) FROM latest"));
                assertEquals(List.of(0L), firstColumn(sinter, "SELECT count(*) % 6 FROM log"));
                second.join();
                rounds++;
            } while (other.isAlive());
            assertEquals("", new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
            assertEquals(List.of(6L * (15 + rounds)), firstColumn(sinter, "SELECT count(*) FROM log"));
        }
    }
}
