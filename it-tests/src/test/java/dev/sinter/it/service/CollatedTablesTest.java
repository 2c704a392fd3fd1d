package dev.sinter.it.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Collated columns where rows are kept: in tables, in files and in the caller's objects. */
class CollatedTablesTest {
    @TempDir
    Path folder;

    private Sinter open() {
        return Sinter.builder()
                .allowChanges(true)
                .allowPaths(true)
                .set("spark.sql.warehouse.dir", folder.toString())
                .build();
    }

    private static List<Object> column(Sinter sinter, String query) {
        List<Object> values = new ArrayList<>();
        sinter.sql(query).forEachReusedRow(row -> values.add(row.get(0)));
        return values;
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "parquet", "json"})
    void keepsTheCollationAndSkipsNoRowByItsBytes(String format) {
        try (Sinter first = open()) {
            first.run(
                    "CREATE TABLE trees (name STRING COLLATE UTF8_LCASE, kin STRUCT<name: STRING COLLATE UTF8_LCASE>) USING "
                            + format
                            + "; INSERT INTO trees VALUES ('OAK', struct('BEECH')); INSERT INTO trees VALUES ('Oak', struct('Beech'))"
                            + "; CREATE TABLE copied USING " + format + " AS SELECT name FROM trees");
        }
        try (Sinter next = open()) {
            assertEquals(
                    List.of(2L), column(next, "SELECT count(*) FROM trees WHERE name = 'oak' AND kin.name > 'ash'"));
            assertEquals(List.of(2L), column(next, "SELECT count(*) FROM trees GROUP BY kin.name"));
            assertEquals(List.of(2L), column(next, "SELECT count(*) FROM copied WHERE name LIKE 'o%'"));
        }
    }

    @Test
    void readsAndGivesStrings() {
        try (Sinter sinter = open()) {
            sinter.register(
                    "trees",
                    StructType.parse("name STRING COLLATE UTF8_LCASE"),
                    List.of(List.of("Oak"), List.of("elm")));
            sinter.run("DECLARE wanted STRING COLLATE UTF8_LCASE = 'OAK'");
            assertEquals(List.of("elm", "Oak"), column(sinter, "SELECT name FROM trees ORDER BY name"));
            assertEquals(
                    List.of("elm,Oak"),
                    column(sinter, "SELECT listagg(string(name), ',') WITHIN GROUP (ORDER BY name) FROM trees"));
            assertEquals(List.of(true), column(sinter, "SELECT wanted = 'oak'"));
        }
    }

    @Test
    void refusesWhatWouldLoseTheCollation() {
        try (Sinter sinter = open()) {
            String text = "'Oak' COLLATE UTF8_LCASE";
            for (String statement : List.of(
                    "INSERT OVERWRITE DIRECTORY '" + folder.resolve("out") + "' USING parquet SELECT " + text
                            + " AS name",
                    "CREATE TEMP VIEW v (name STRING COLLATE UTF8_LCASE) USING csv OPTIONS (path '" + folder + "')",
                    "CREATE TABLE t (name VARCHAR(9) COLLATE UTF8_LCASE)",
                    "SELECT str_to_map(" + text + ")",
                    "SELECT mode() WITHIN GROUP (ORDER BY " + text + ")",
                    "SELECT listagg(DISTINCT " + text + ")",
                    "SELECT collect_list(DISTINCT " + text + ")")) {
                assertEquals(
                        "UNSUPPORTED_FEATURE",
                        assertThrows(SinterException.class, () -> sinter.run(statement))
                                .condition(),
                        statement);
            }
        }
    }
}
