package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.Storage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Divides queries in one {@code Sinter}, and runs their serialized splits in another. */
class ClusterNodeTest {
    private static final Storage STORAGE = Storage.of(FileSystems.getDefault());
    private static final int ROWS = 3000;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTwoFiles() {
        try (Sinter sinter = Sinter.create()) {
            String rows =
                    "SELECT id, array(named_struct('n', id, 'text', string(id)), NULL) AS items FROM range(%d, %d)";
            sinter.sql(rows.formatted(0, ROWS / 2)).writeOrc(folder.resolve("a.orc"));
            sinter.sql(rows.formatted(ROWS / 2, ROWS)).writeOrc(folder.resolve("b.orc"));
        }
    }

    private static Sinter sinter(String backend) {
        return Sinter.builder().backend(backend).threads(2).build();
    }

    private static SplittableQuery over(Sinter sinter, String statement) {
        return ClusterNode.of(sinter).scan(STORAGE, Storage.locationOf(folder)).transform(statement);
    }

    private static QuerySplit sent(QuerySplit split) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(split);
        }
        return (QuerySplit) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    private static List<ByteBuffer> run(Sinter worker, List<QuerySplit> splits) throws Exception {
        List<ByteBuffer> rows = new ArrayList<>();
        for (QuerySplit split : splits) {
            try (RowCursor cursor = ClusterNode.of(worker).open(sent(split), STORAGE)) {
                while (cursor.next()) {
                    rows.add(ByteBuffer.wrap(
                            Arrays.copyOfRange(cursor.bytes(), cursor.offset(), cursor.offset() + cursor.length())));
                }
                assertFalse(cursor.next());
            }
        }
        return rows;
    }

    private static List<ByteBuffer> whole(Sinter sinter, String statement) {
        sinter.register("input", folder);
        return sinter.sql(statement).execute().toList().stream()
                .map(row -> ByteBuffer.wrap(row.toBytes()))
                .toList();
    }

    private static SinterException assertFails(String condition, Executable action) {
        SinterException error = assertThrows(SinterException.class, action);
        assertEquals(condition, error.condition(), error.getMessage());
        return error;
    }

    @OnBothBackends
    void splitsGiveTheRowsOfTheWholeQuery(String backend) throws Exception {
        List<String> statements = List.of(
                "SELECT * FROM input",
                "WITH few AS (SELECT * FROM input WHERE id % 7 = 0) SELECT id, inline(items) FROM few",
                "SELECT id FROM input WHERE false",
                "SELECT id, rand(42), uuid(7) FROM input",
                // In these two, a later batch overflows its page: by rows, and by bytes.
                "SELECT explode(sequence(id, id + if(id = 1100, 70000, 1))) FROM input",
                "SELECT id, repeat('x', if(id BETWEEN 1100 AND 1120, 1000000, 1)) FROM input");
        try (Sinter planner = sinter(backend);
                Sinter worker = sinter(backend)) {
            for (String statement : statements) {
                List<QuerySplit> splits = over(planner, statement).splits(2);
                assertTrue(whole(planner, statement).equals(run(worker, splits)), statement);
            }
            assertEquals(statements.size(), worker.cacheStatistics().misses());
        }
    }

    @OnBothBackends
    void aChainIsPrunedAndSkipsAsOne(String backend) throws Exception {
        try (Sinter sinter = sinter(backend)) {
            SplittableQuery query = over(sinter, "SELECT id AS key, explode(items) AS item FROM input; -- lines")
                    .transform("SELECT item.n FROM input WHERE key < 2");
            assertFalse(query.explain().contains("text"), query.explain());
            List<QuerySplit> splits = query.splits(1);
            assertEquals(1, splits.size());
            assertTrue(splits.get(0).storedBytes() > 0);
            assertEquals(whole(sinter, "VALUES (0L), (NULL), (1L), (NULL)"), run(sinter, splits));
        }
    }

    @OnBothBackends
    void aSplitRepeatsItsTimeAndItsRandomValues(String backend) throws Exception {
        try (Sinter sinter = sinter(backend)) {
            SplittableQuery query = over(sinter, "SELECT uuid(), rand(), current_timestamp() FROM input");
            List<QuerySplit> splits = query.splits(2);
            List<ByteBuffer> rows = run(sinter, splits);
            assertEquals(ROWS, Set.copyOf(rows).size());
            assertEquals(rows, run(sinter, splits));
            assertNotEquals(rows, run(sinter, query.splits(2)));
            assertEquals(
                    run(sinter, query.splits(2, Instant.EPOCH, 7)), run(sinter, query.splits(2, Instant.EPOCH, 7)));
            assertFalse(query.isDeterministic());
            assertTrue(over(sinter, "SELECT current_timestamp() FROM input").isDeterministic());
        }
    }

    @OnBothBackends
    void anEvaluatorRepeatsItsPartition(String backend) {
        try (Sinter sinter = sinter(backend)) {
            Transform transform = sinter.transform("id INT", "SELECT rand(), rand(1), now() FROM input");
            Instant start = Instant.parse("2020-02-29T12:00:00Z");
            List<Row> rows = List.of(0, 0, 1).stream()
                    .map(partition -> ClusterNode.of(sinter).newEvaluator(transform, partition, start, 5))
                    .map(evaluator -> evaluator.evaluate(Map.of()).get(0))
                    .toList();
            assertEquals(rows.get(0), rows.get(1));
            assertNotEquals(rows.get(0).get(0), rows.get(2).get(0));
            assertNotEquals(rows.get(0).get(1), rows.get(2).get(1));
            assertEquals(start, rows.get(2).get(2));
        }
    }

    @OnBothBackends
    void settingsTravelAndErrorsFollowTheRowsBeforeThem(String backend) throws Exception {
        String statement = "SELECT id,\n 1 / (id - 2) FROM input";
        try (Sinter sinter = sinter(backend)) {
            Sinter lenient = sinter.with("spark.sql.ansi.enabled", "false");
            assertEquals(ROWS, run(sinter, over(lenient, statement).splits(2)).size());
            QuerySplit first = over(sinter, statement).splits(2).get(0);
            try (RowCursor cursor = ClusterNode.of(lenient).open(first, STORAGE)) {
                assertTrue(cursor.next());
                assertTrue(cursor.next());
                String message = assertFails("DIVIDE_BY_ZERO", cursor::next).getMessage();
                assertTrue(message.contains("line 2"), message);
                assertEquals(2, cursor.statistics().rows());
            }
        }
    }

    @OnBothBackends
    void aHugeBatchStreamsAndCanBeCancelled(String backend) {
        String endless = "SELECT a, b FROM input LATERAL VIEW explode(sequence(id, 99999)) AS a"
                + " LATERAL VIEW explode(sequence(a, 999999)) AS b";
        try (Sinter sinter = sinter(backend);
                RowCursor cursor = ClusterNode.of(sinter)
                        .open(over(sinter, endless).splits(1).get(0), STORAGE)) {
            assertTrue(cursor.next());
            Thread.currentThread().interrupt();
            assertFails("QUERY_CANCELLED", () -> {
                while (cursor.next()) {
                    assertEquals(24, cursor.length());
                }
            });
            assertTrue(Thread.interrupted());
        }
    }

    @OnBothBackends
    void refusesWhatIsNotRowWise(String backend) {
        try (Sinter sinter = sinter(backend)) {
            for (String statement : List.of(
                    "SELECT count(*) FROM input",
                    "SELECT * FROM input LIMIT 1",
                    "SELECT * FROM input a JOIN input b USING (id)",
                    "SELECT * FROM input UNION ALL SELECT * FROM input",
                    "SELECT id - (SELECT max(id) FROM input) FROM input",
                    "SELECT 1")) {
                assertFails("NOT_ROW_WISE", () -> over(sinter, statement));
            }
            assertFails("TABLE_OR_VIEW_NOT_FOUND", () -> over(sinter, "SELECT * FROM orders"));
        }
    }
}
