package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

class GuardsTest {
    @OnBothBackends
    void validationGeneratesNoCode(String backend, @TempDir Path folder) {
        try (Sinter sinter =
                Fixtures.withTables(Sinter.builder().backend(backend).dumpCode(folder))) {
            assertEquals(StructType.parse("n BIGINT"), sinter.validate("SELECT count(*) AS n FROM orders"));
            assertEquals(
                    StructType.parse("y INT"),
                    sinter.validate(StructType.parse("x INT"), "SELECT x + 1 AS y FROM input"));
            assertRefused(
                    "UNRESOLVED_COLUMN",
                    "`status`? (line 2, column 3)",
                    () -> sinter.validate("SELECT\n  statsu FROM orders"));
            assertEquals(List.of(), Fixtures.files(folder));
        }
    }

    @OnBothBackends
    void aFunctionThatOnlySparkHasIsNoMisspelling(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            for (String sql :
                    List.of("SELECT REFLECT('a', 'b')", "SELECT st_srid(1)", "SELECT * FROM python_worker_logs()")) {
                assertRefused("UNSUPPORTED_FEATURE", "is a function of Spark", () -> sinter.validate(sql));
            }
            assertRefused("UNRESOLVED_ROUTINE", "Did you mean `upper`", () -> sinter.validate("SELECT uppr('a')"));
        }
    }

    @OnBothBackends
    void onlyAllowedFunctionsMayBeCalled(String backend) {
        try (Sinter sinter =
                Fixtures.withTables(Sinter.builder().backend(backend).allowFunctions(List.of("UPPER")))) {
            assertEquals(
                    List.of("APPLE"),
                    firstColumn(
                            sinter,
                            "SELECT upper(str) FROM plain WHERE str IN ('apple') AND -id NOT BETWEEN 1 AND 2 AND id IS NOT NULL LIMIT 1"));
            for (String sql : List.of(
                    "SELECT repeat('a', 2)",
                    "SELECT 'a' RLIKE 'b'",
                    "SELECT * FROM range(9)",
                    "SELECT * FROM explode(NULL)")) {
                assertRefused("FUNCTION_NOT_ALLOWED", "allowFunctions", () -> sinter.sql(sql));
            }
            assertTrue(!firstColumn(sinter, "SHOW FUNCTIONS").contains("repeat"));
        }
    }

    @OnBothBackends
    void sqlReachesFilesOnlyIfTheBuilderAllows(String backend) {
        String sql = "SELECT count(*) FROM orc.`" + Fixtures.TABLES.resolve("plain.orc") + "`";
        try (Sinter closed = Sinter.builder().backend(backend).build();
                Sinter open = Sinter.builder().backend(backend).allowPaths(true).build()) {
            assertRefused("PATH_ACCESS_DENIED", "allowPaths", () -> closed.sql(sql));
            assertRefused("PATH_ACCESS_DENIED", "allowPaths", () -> closed.run("SET allowPaths=true; " + sql));
            assertEquals(List.of(12L), firstColumn(open, sql));
        }
    }
}
