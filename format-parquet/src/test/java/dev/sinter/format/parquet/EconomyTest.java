package dev.sinter.format.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a scan reads of a file, and how much it holds at once. */
class EconomyTest {
    private static final int ROWS = 20_000;

    /** Where the footer's first read may reach into the data. */
    private static final int ENDING = 4 << 10;

    private static final byte[] ORDERS = Written.file(
            "id BIGINT, items ARRAY<STRUCT<note: STRING, gift: BOOLEAN, price: DOUBLE>>, tags MAP<INT, STRING>, colour STRING",
            ROWS,
            i -> List.of(
                    (long) i,
                    Collections.nCopies(i % 3, List.of(Written.text("note " + i * 7919L), i % 2L, Math.sqrt(i))),
                    List.of(List.of(i % 5L, Written.text("tag " + i))),
                    Written.text(i % 2 == 0 ? "amber" : i == 12_345 ? "mauve" : "violet")),
            "parquet.page.row.count.limit",
            "500",
            "parquet.block.row.count.limit",
            "5000",
            "compression",
            "none");

    @Test
    void readsOnlyTheNeededLeaves() throws IOException {
        assertEquals(Set.of(), leavesRead(Need.SHAPE));
        assertEquals(Set.of("price"), leavesRead(Need.of(1, Need.of(Need.ELEMENTS, Need.of(2, Need.ALL)))));
        assertEquals(Set.of("key"), leavesRead(Need.of(2, Need.of(Need.KEYS, Need.ALL))));
        assertEquals(Set.of("value"), leavesRead(Need.of(2, Need.of(Need.VALUES, Need.ALL))));
    }

    @Test
    void takesLengthsAndNullFlagsFromTheCheapestLeaf() throws IOException {
        assertEquals(Set.of("gift"), leavesRead(Need.of(1, Need.SHAPE)));
        assertEquals(Set.of("gift"), leavesRead(Need.of(1, Need.of(Need.ELEMENTS, Need.SHAPE))));
        assertEquals(Set.of("key"), leavesRead(Need.of(2, Need.SHAPE)));
    }

    @Test
    void skipsRowGroupsAndPagesByTheirBounds() {
        Scanned scanned = Scanned.of(ORDERS, Need.ALL, new ScanFilter.In(List.of(0), List.of(9000L, 19_999L)));
        assertEquals(2 * 500, scanned.rows().size());
        assertTrue(scanned.column(0).containsAll(List.of(9000L, 19_999L)));
        assertTrue(
                scanned.bytesRead().cardinality() < ORDERS.length / 4,
                scanned.bytesRead().cardinality() + " of " + ORDERS.length);
        assertEquals(
                List.of(),
                Scanned.of(ORDERS, Need.ALL, new ScanFilter.IsNull(List.of(3))).rows());
    }

    @Test
    void skipsRowGroupsByTheirDictionaries() {
        List<Object> ids = Scanned.of(ORDERS, Need.ALL, equal(3, "mauve")).column(0);
        assertEquals(LongStream.range(10_000, 15_000).boxed().toList(), ids);
        assertEquals(List.of(), Scanned.of(ORDERS, Need.ALL, equal(3, "green")).rows());
    }

    /** Spark wrote the even numbers below 1200 into three row groups, each of which spans nearly all of them. */
    @Test
    void skipsRowGroupsByTheirBloomFilters() throws IOException {
        byte[] file = Files.readAllBytes(Path.of("src/test/resources/bloom.parquet"));
        for (int number = 100; number < 110; number++) {
            List<Object> values = List.of(
                    number,
                    (long) number,
                    String.valueOf(number),
                    (float) number,
                    (double) number,
                    LocalDate.of(2000, 1, 1).plusDays(number),
                    BigDecimal.valueOf(100L * number, 2));
            for (int column = 0; column < values.size(); column++) {
                List<Object> found = Scanned.of(file, Need.ALL, equal(column, values.get(column)))
                        .column(1);
                assertEquals(
                        number % 2 == 0 ? 200 : 0,
                        found.size(),
                        values.get(column).toString());
                assertEquals(number % 2 == 0, found.contains((long) number));
            }
        }
    }

    @Test
    void sharesOneRowGroupAmongThreads() {
        byte[] file = Written.file(
                "a ARRAY<BIGINT>",
                30_000,
                i -> List.of(
                        LongStream.range(0, 16).map(j -> i * 7919L + j).boxed().toList()),
                "compression",
                "none");
        ScanRequest request = new ScanRequest(Scanned.table(file).schema(), Need.ALL).withParallelism(3);
        assertEquals(3, Scanned.table(file).splits(request, bytes -> {}).size());
        assertIterableEquals(
                Scanned.of(file).rows(),
                Scanned.of(file, request, Settings.DEFAULTS).rows());
    }

    @Test
    void endsABatchWhereLongStringsFollowShortOnes() {
        byte[] file = Written.file(
                "s BINARY",
                1100,
                i -> List.of(
                        ByteBuffer.allocate(i < 1000 ? 4 : 300_000).putInt(i).array()));
        long most = 0;
        for (Split split :
                Scanned.table(file).splits(new ScanRequest(StructType.parse("s BINARY"), Need.ALL), bytes -> {})) {
            try (BatchReader reader = split.open(bytes -> {})) {
                for (int rows = reader.next(); rows > 0; rows = reader.next()) {
                    most = Math.max(
                            most,
                            Arrays.stream(((BytesVector) reader.columns().child(0)).lengths(), 0, rows)
                                    .sum());
                }
            }
        }
        assertTrue(most > 300_000 && most < 8 << 20, most + " bytes");
    }

    @Test
    void endsABatchWhereLongArraysFollowShortOnes() {
        byte[] file =
                Written.file("a ARRAY<BOOLEAN>", 1010, i -> List.of(Collections.nCopies(i < 1000 ? 1 : 50_000, 1L)));
        Scanned scanned = Scanned.of(file);
        assertEquals(1000, scanned.batchSizes().get(0));
        assertEquals(
                Collections.nCopies(10, 1),
                scanned.batchSizes().subList(1, scanned.batchSizes().size()));
    }

    /** The build gives these tests a heap of 256 MB. */
    @Test
    void writesAndReadsFiveThousandColumns() {
        StructType schema = StructType.of(IntStream.range(0, 5000)
                .mapToObj(i -> StructField.of("c" + i, i % 2 == 0 ? DataType.BIGINT : DataType.STRING))
                .toList());
        List<Object> rows = IntStream.range(0, 5)
                .<Object>mapToObj(row -> IntStream.range(0, 5000)
                        .mapToObj(i -> i % 2 == 0 ? (Object) (long) (row + i) : Written.text(row + "/" + i))
                        .toList())
                .toList();
        assertEquals(
                rows, Scanned.of(Written.file(schema, rows.size(), rows::get)).rows());
    }

    @Test
    void givesThePlannerRangesAndDistinctValues() {
        Table table = Scanned.table(ORDERS);
        assertEquals(ROWS, table.estimatedRows());
        assertEquals(
                "min 0, max 19999, nulls 0.0, distinct ?", table.statistics(0).toString());
        assertEquals(
                "min amber, max violet, nulls 0.0, distinct 2",
                table.statistics(3).toString());
    }

    private static ScanFilter equal(int column, Object value) {
        return new ScanFilter.Compare(List.of(column), ScanFilter.Comparison.EQUAL, value);
    }

    private static Set<String> leavesRead(Need need) throws IOException {
        Scanned scanned = Scanned.of(ORDERS, need, Scanned.NO_FILTER);
        assertEquals(ROWS, scanned.rows().size());
        scanned.bytesRead().clear(ORDERS.length - ENDING, ORDERS.length);
        return Footers.of(ORDERS).getRow_groups().stream()
                .flatMap(group -> group.getColumns().stream())
                .map(ColumnChunk::getMeta_data)
                .filter(chunk -> {
                    int start = (int)
                            (chunk.isSetDictionary_page_offset()
                                    ? chunk.getDictionary_page_offset()
                                    : chunk.getData_page_offset());
                    return !scanned.bytesRead()
                            .get(start, start + (int) chunk.getTotal_compressed_size())
                            .isEmpty();
                })
                .map(chunk -> chunk.getPath_in_schema().get(chunk.getPath_in_schemaSize() - 1))
                .collect(Collectors.toSet());
    }
}
