package dev.sinter.it.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.spi.memory.MemoryProvider;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;

/** Each line of {@code row-bytes.tsv} is a query, and then its rows as Spark's {@code UnsafeRow} bytes. */
class RowBytesTest {
    @OnBothBackends
    void rowsAreByteForByteSparks(String backend) throws IOException {
        MemoryProvider memory =
                ServiceLoader.load(MemoryProvider.class).findFirst().orElseThrow();
        try (Sinter sinter =
                Fixtures.withTables(Sinter.builder().backend(backend).threads(1))) {
            for (String line : Files.readAllLines(Fixtures.CONFORMANCE.resolve("row-bytes.tsv"))) {
                List<String> cells = List.of(line.split("\t", -1));
                String sql = cells.get(0);
                List<Row> rows = sinter.sql(sql).execute().toList();
                assertEquals(cells.size() - 1, rows.size(), sql);
                for (int i = 0; i < rows.size(); i++) {
                    Row row = rows.get(i);
                    String sparks = cells.get(i + 1);
                    List<Object> values =
                            IntStream.range(0, row.size()).mapToObj(row::get).toList();
                    assertEquals(sparks, hex(row), "row " + i + " of " + sql);
                    assertEquals(sparks, hex(memory.encode(row.schema(), values)), "encoded row " + i + " of " + sql);
                    assertEquals(
                            row,
                            memory.wrap(
                                    row.schema(), ByteBuffer.wrap(HexFormat.of().parseHex(sparks))));
                }
            }
        }
    }

    private static String hex(Row row) {
        return HexFormat.of().formatHex(row.toBytes());
    }
}
