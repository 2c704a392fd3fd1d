package dev.sinter.format.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.sinter.format.parquet.column.ColumnReaders;
import dev.sinter.format.parquet.column.RowGroupCursor;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.schema.ReadOptions;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Reads random rows as Apache Parquet's encoders write them and as Sinter does, under random needs, skips and filters.
 * {@code -Dseeds=N} tries more of them.
 */
class RandomFilesTest {
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 50));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void readsWhatWasWritten(long seed) throws IOException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        RandomColumn root = RandomColumn.rows(random);
        List<List<Object>> groups = new ArrayList<>();
        for (int count = 1 + random.nextInt(2); groups.size() < count; ) {
            groups.add(Stream.generate(root::next)
                    .limit(1 + random.nextInt(random.nextBoolean() ? 4000 : 50))
                    .toList());
        }
        List<Object> rows = groups.stream().flatMap(List::stream).toList();
        StructType schema = (StructType) root.type;
        byte[] own = Written.file(
                schema,
                rows.size(),
                rows::get,
                "compression",
                List.of("none", "snappy", "zstd", "gzip", "lz4").get(random.nextInt(5)),
                "parquet.page.row.count.limit",
                String.valueOf(20 << random.nextInt(8)),
                "parquet.page.size",
                String.valueOf(512 << random.nextInt(10)),
                "parquet.block.row.count.limit",
                String.valueOf(500 << random.nextInt(5)),
                "parquet.block.size",
                String.valueOf(1 << random.nextInt(18, 26)));
        for (byte[] file : List.of(ForeignFile.of(random, root, groups), own)) {
            assertEquals(schema, Scanned.table(file).schema());
            assertIterableEquals(rows, Scanned.of(file).rows());
            for (int skipBound : List.of(1, 100, 2500)) {
                checkWithSkips(file, Rows.randomNeed(random, schema), rows, random, skipBound);
            }
        }
        for (int i = 0; i < 4; i++) {
            RandomFilter filter = RandomFilter.of(random, schema, rows, 2);
            assertIterableEquals(
                    rows.stream().filter(filter.holds()).toList(),
                    Scanned.of(own, Need.ALL, filter.filter()).rows().stream()
                            .filter(filter.holds())
                            .toList(),
                    filter.filter().toString());
        }
    }

    /** Reads batches of random sizes, and skips fewer than {@code skipBound} rows before each. */
    private static void checkWithSkips(byte[] file, Need need, List<Object> rows, Random random, int skipBound)
            throws IOException {
        try (OpenFile open = new OpenFile(new MemoryFile(file).open())) {
            Footer footer = Footer.read(open.input(), ReadOptions.DEFAULTS);
            StructType schema = footer.schema().root().type();
            int first = 0;
            for (RowGroup group : footer.rowGroups()) {
                RowGroupCursor reader = ColumnReaders.open(open, footer.schema(), group, schema, need);
                for (int row = random.nextInt(skipBound); row < group.getNum_rows(); row += random.nextInt(skipBound)) {
                    long wanted =
                            Math.min(group.getNum_rows() - row, 1 + random.nextInt(random.nextBoolean() ? 1024 : 20));
                    int count = reader.read(row, (int) wanted, null);
                    for (int i = 0; i < count; i++, row++) {
                        assertEquals(
                                Rows.prune(rows.get(first + row), schema, need),
                                Rows.valueAt(reader.columns(), schema, need, i));
                    }
                }
                first += (int) group.getNum_rows();
            }
        }
    }
}
