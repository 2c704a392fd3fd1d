package dev.sinter.it.parquet;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** Reads the files that Spark wrote. */
class ReadingTest {
    private static final Path FILES = Path.of("src/test/resources/parquet").toAbsolutePath();

    /** Each needs another part of the table: lengths, null flags, keys, values, or leaves at several depths. */
    private static final List<String> OF_ORDERS = List.of(
            "SELECT size(items), size(attributes), address IS NULL, address.geo IS NULL FROM orders",
            "SELECT map_keys(attributes), transform(items, i -> size(i.parts)) FROM orders",
            "SELECT map_values(attributes), address.geo.lon FROM orders WHERE address.zip > 1100",
            "SELECT i.qty, p.n FROM orders LATERAL VIEW OUTER explode(items) AS i LATERAL VIEW explode(i.parts) AS p");

    private static Sinter withFilesOf(String folder, String backend) {
        Sinter sinter = Sinter.builder().backend(backend).build();
        Fixtures.files(FILES.resolve(folder)).forEach(file -> sinter.register(Fixtures.stem(file), file));
        return sinter;
    }

    private static String answer(Query query) {
        return query.schema() + " " + query.execute().toList();
    }

    @OnBothBackends
    void givesTheRowsOfTheSameTablesInOrc(String backend) {
        try (Sinter orc = Fixtures.sinter(backend);
                Sinter parquet = withFilesOf("tables", backend)) {
            for (Path table : Fixtures.files(FILES.resolve("tables"))) {
                String sql = "SELECT * FROM " + Fixtures.stem(table);
                assertEquals(answer(orc.sql(sql)), answer(parquet.sql(sql)), sql);
            }
            for (String sql : OF_ORDERS) {
                assertEquals(answer(orc.sql(sql)), answer(parquet.sql(sql)), sql);
            }
        }
    }

    @OnBothBackends
    void keepsTheClocksOfTheWritersZoneAndCalendar(String backend) {
        try (Sinter sinter = withFilesOf("spark", backend)) {
            Sinter inLosAngeles = sinter.with("spark.sql.session.timeZone", "America/Los_Angeles");
            for (String table : List.of("julian_int96", "julian_millis")) {
                String sql = "SELECT d = date(s) AND t = timestamp(s) AND n = CAST(s AS TIMESTAMP_NTZ) FROM " + table;
                assertEquals(Collections.nCopies(12, true), firstColumn(inLosAngeles, sql));
                assertEquals(
                        List.of("0001-01-01 00:00:00"),
                        firstColumn(inLosAngeles, "SELECT s FROM " + table + " WHERE d = DATE '0001-01-01'"));
            }
        }
    }

    @OnBothBackends
    void takesTypesFromSparksSchema(String backend) {
        try (Sinter sinter = withFilesOf("spark", backend)) {
            assertEquals(answer(sinter.sql("""
                            SELECT array(1, 2) a, array(1, NULL) b, array(named_struct('x', 1)) c, array(array(1), array(2, 3)) d,
                              map('k', array(INTERVAL 1 DAY)) m, 1.5 s, array(INTERVAL 2 YEAR) y""")), answer(sinter.sql("SELECT * FROM legacy")));
            assertEquals(
                    answer(sinter.sql("SELECT 1 id, NULL n, array(NULL) a, array() e")),
                    answer(sinter.sql("SELECT * FROM void")));
            assertEquals(List.of(false), firstColumn(sinter, "SELECT c = 'a' FROM chars WHERE c = 'a   '"));
        }
    }

    @OnBothBackends
    void refusesVariantsAndCollationsOnlyWhereTheyAreRead(String backend) {
        try (Sinter sinter = withFilesOf("spark", backend)) {
            assertEquals(List.of(false), firstColumn(sinter, "SELECT s IS NULL FROM variant"));
            assertRefused("UNSUPPORTED_FEATURE", "VARIANT", () -> firstColumn(sinter, "SELECT s.v FROM variant"));
            assertEquals(List.of("1k1"), firstColumn(sinter, "SELECT size(a) || map_keys(m)[0] || t.n FROM collated"));
            for (String string : List.of("s", "a[0]", "m['k']", "t.t")) {
                assertRefused(
                        "UNSUPPORTED_FEATURE",
                        "the collation",
                        () -> firstColumn(sinter, "SELECT " + string + " FROM collated"));
            }
        }
    }
}
