package dev.sinter.format.orc;

import static dev.sinter.format.orc.OrcFiles.row;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a scan does not read, and how much it holds at once. */
class EconomyTest {
    private static final int ROWS = 20_000;
    private static final int ID = 0;
    private static final int HASHED = 1;
    private static final int UNINDEXED = 2;
    private static final int TAGS = 3;

    @TempDir
    static Path folder;

    private static Table table;
    private static List<List<Object>> rows;
    private static long size;

    @BeforeAll
    static void writeTable() throws IOException {
        Random random = new Random(1);
        rows = LongStream.range(0, ROWS)
                .mapToObj(id -> row(
                        id,
                        row(random.nextLong()),
                        random.nextLong(),
                        row(row("key", "value " + random.nextLong() + random.nextLong() + random.nextLong() + id))))
                .toList();
        Path file = OrcFiles.write(
                folder.resolve("a.orc"),
                "struct<id:int,s:struct<hashed:bigint>,unindexed:bigint,tags:map<string,string>>",
                rows,
                "orc.compress",
                "none",
                "orc.stripe.row.count",
                "10000",
                "orc.bloom.filter.columns",
                "s.hashed",
                "orc.bloom.filter.fpp",
                "0.001");
        table = Scanned.table(file);
        size = Files.size(file);
    }

    private static ScanFilter equal(Object value, Integer... path) {
        return new ScanFilter.Compare(List.of(path), ScanFilter.Comparison.EQUAL, value);
    }

    @Test
    void readsOnlyTheStreamsThatAreNeeded() {
        for (Need need : List.of(
                Need.SHAPE,
                Need.of(HASHED, Need.SHAPE),
                Need.of(TAGS, Need.SHAPE),
                Need.of(TAGS, Need.of(Need.KEYS, Need.ALL)))) {
            Scanned scanned = Scanned.of(table, need, Scanned.NO_FILTER);
            assertEquals(ROWS, scanned.rows.size());
            assertTrue(scanned.bytesRead > 0 && scanned.bytesRead < size / 100, need + " read " + scanned.bytesRead);
        }
    }

    @Test
    void skipsFilesStripesAndRowGroupsByStatistics() {
        assertEquals(
                List.of(),
                table.splits(new ScanRequest(table.schema(), Need.ALL, equal(-1, ID)).withParallelism(1), n -> {}));
        assertEquals(
                1,
                table.splits(new ScanRequest(table.schema(), Need.ALL, equal(7, ID)).withParallelism(1), n -> {})
                        .size());
        assertEquals(rows.subList(17_000, 18_000), Scanned.of(table, Need.ALL, equal(17_777, ID)).rows);
    }

    @Test
    void skipsRowGroupsByTheBloomFilterOfAField() {
        Object value = ((List<?>) rows.get(4321).get(HASHED)).get(0);
        assertEquals(
                1000,
                Scanned.of(table, Need.of(HASHED, Need.ALL), equal(value, HASHED, 0))
                        .rows
                        .size());
    }

    @Test
    void readsOtherColumnsOnlyWhereARowPasses() {
        long wanted = (long) rows.get(15_000).get(UNINDEXED);
        RowFilter filter = new RowFilter() {
            @Override
            public Set<Integer> columns() {
                return Set.of(UNINDEXED);
            }

            @Override
            public void apply(StructVector columns, Selection selection, IntConsumer load) {
                load.accept(UNINDEXED);
                long[] values = ((LongVector) columns.child(UNINDEXED)).values();
                int[] passing = IntStream.range(0, selection.size())
                        .filter(row -> values[row] == wanted)
                        .toArray();
                System.arraycopy(passing, 0, selection.positions(), 0, passing.length);
                selection.truncate(passing.length);
            }
        };
        Scanned scanned = Scanned.passing(table, filter);
        assertEquals(List.of(rows.get(15_000)), scanned.rows);
        assertTrue(scanned.bytesRead < size / 4, "read " + scanned.bytesRead + " of " + size);
    }

    @Test
    void distrustsTheEmptyStatisticsOfAFileWithoutAnIndex() throws IOException {
        List<List<Object>> flags = List.of(row(1L, Collections.nCopies(1_100_000, 0L)));
        Path file = OrcFiles.write(
                folder.resolve("plain.orc"), "struct<flag:boolean,a:array<int>>", flags, "orc.row.index.stride", "0");
        assertEquals(flags, Scanned.of(Scanned.table(file), Need.ALL, equal(true, 0)).rows);
    }

    @Test
    void skipsNothingWhenPushdownIsOff() {
        Table plain = Scanned.table(folder.resolve("a.orc"), "spark.sql.orc.filterPushdown", "false");
        assertEquals(
                ROWS,
                Scanned.of(plain, Need.of(ID, Need.ALL), equal(-1, ID)).rows.size());
    }

    @Test
    void readsNestedColumnsARowAtATimeWhenAsked() {
        Table frugal =
                Scanned.table(folder.resolve("a.orc"), "spark.sql.orc.enableNestedColumnVectorizedReader", "false");
        Scanned nested = Scanned.all(frugal);
        assertEquals(rows, nested.rows);
        assertEquals(ROWS, nested.batchSizes.size());
        assertTrue(Scanned.of(frugal, Need.of(ID, Need.ALL), Scanned.NO_FILTER)
                        .batchSizes
                        .get(0)
                >= 1000);
    }

    @Test
    void shrinksBatchesAroundHugeRowsAndGrowsThemAgain() throws IOException {
        List<Object> huge = Collections.nCopies(200_000, 7L);
        List<List<Object>> skewed = LongStream.range(0, 6000)
                .mapToObj(id -> row(id, id % 3 == 0 ? null : "n" + id, id >= 2000 && id < 2008 ? huge : row(id)))
                .toList();
        Table file = Scanned.table(OrcFiles.write(
                folder.resolve("skewed.orc"), "struct<id:int,name:string,numbers:array<bigint>>", skewed));
        // With a filter that passes everything, the tested columns are read ahead of the heavy one.
        ScanFilter everything =
                new ScanFilter.Or(List.of(new ScanFilter.IsNotNull(List.of(0)), new ScanFilter.IsNull(List.of(1))));
        for (ScanFilter filter : List.of(Scanned.NO_FILTER, everything)) {
            Scanned scanned = Scanned.of(file, Need.ALL, filter);
            assertEquals(skewed, scanned.rows);
            int first = 0;
            for (int count : scanned.batchSizes) {
                assertTrue(Math.min(first + count, 2008) - Math.max(first, 2000) <= 2, "at most two huge rows");
                first += count;
            }
            assertTrue(scanned.batchSizes.size() < 50, scanned.batchSizes.toString());
        }
    }
}
