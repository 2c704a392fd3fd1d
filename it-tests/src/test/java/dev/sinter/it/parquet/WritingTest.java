package dev.sinter.it.parquet;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Output;
import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    @TempDir
    Path folder;

    @OnBothBackends
    void readsTheConformanceTablesBack(String backend) {
        List<String> codecs = List.of("snappy", "zstd", "gzip", "lz4_raw", "none");
        List<String> tables = List.of("deep", "maps", "lists", "odd", "times", "decimals", "nums");
        try (Sinter sinter =
                Fixtures.withTables(Sinter.builder().backend(backend).allowPaths(true))) {
            for (int i = 0; i < tables.size(); i++) {
                Path file = folder.resolve(tables.get(i) + ".parquet");
                Query original =
                        sinter.sql("SELECT *, NULL AS nothing, INTERVAL 3 HOUR AS hours FROM " + tables.get(i));
                original.write(Output.file(file).withOption("compression", codecs.get(i % codecs.size())));
                Query read = sinter.sql("SELECT * FROM parquet.`" + file + "`");
                assertEquals(original.schema(), read.schema());
                assertEquals(original.execute().toList(), read.execute().toList(), tables.get(i));
            }
        }
    }

    @OnBothBackends
    void writesAFolderThatFiltersSkipWithin(String backend) {
        Path table = folder.resolve("numbers");
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            sinter.with("spark.sql.parquet.compression.codec", "zstd")
                    .sql("SELECT id, array(md5(string(id))) AS hashes, int(id % 2) AS p FROM range(40000)")
                    .write(Output.folder(table)
                            .withFormat("parquet")
                            .withPartitionColumns("p")
                            .withOption("parquet.page.row.count.limit", "1000"));
            assertTrue(Fixtures.files(table.resolve("p=0")).stream()
                    .allMatch(file -> file.toString().endsWith(".zstd.parquet")));
            sinter.register("numbers", table);
            String one = "SELECT hashes[0] = md5('30001') AND p = 1 FROM numbers WHERE id = 30001";
            assertEquals(List.of(true), firstColumn(sinter, one));
            long all = bytesRead(sinter, "SELECT max(hashes[0]), max(id) FROM numbers");
            assertTrue(bytesRead(sinter, one) < all / 4);
        }
    }

    @OnBothBackends
    void refusesAnUnknownOptionBeforeWriting(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Output output = Output.file(folder.resolve("one.parquet")).withOption("parquet.colour", "red");
            assertRefused(
                    "INVALID_OPTIONS",
                    "parquet.colour",
                    () -> sinter.sql("SELECT 1").write(output));
            assertEquals(List.of(), Fixtures.files(folder));
        }
    }

    private static long bytesRead(Sinter sinter, String sql) {
        try (var result = sinter.sql(sql).execute()) {
            result.forEach(row -> {});
            return result.statistics().bytesRead();
        }
    }
}
