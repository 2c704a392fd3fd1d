package dev.sinter.it.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"x.xlsx", "x.HTML", "x.orc.zip"})
    void anOutputThatIsNamedForAnAbsentFormatIsRefused(String name) {
        Outcome outcome = Outcome.ofSinter("--output", folder.resolve(name).toString(), "SELECT 1");
        assertEquals(1, outcome.status());
        assertTrue(outcome.err().contains("No format writes files that are named like"), outcome.err());
        assertFalse(Files.exists(folder.resolve(name)));
    }

    @Test
    void anOutputWithNoStatementIsRefused() {
        assertEquals(
                2,
                Outcome.ofSinter("--output", folder.resolve("x.orc").toString(), "-- none")
                        .status());
    }

    @Test
    void theToolFailsIfItsWriterDoes() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        assertEquals(1, ToolProvider.findFirst("sinter").orElseThrow().run(closed, new PrintWriter(err), "SELECT 1"));
        assertTrue(err.toString().contains("Cannot write the output"), err.toString());
    }

    @OnBothBackends
    void aColumnNamedPlanIsPrintedAsAnyOther(String backend) {
        String printed =
                Outcome.ofSinter("--backend", backend, "SELECT 'basic' AS plan").out();
        assertTrue(printed.endsWith("1 row\n"), printed);
    }

    @OnBothBackends
    void aSettingHoldsForTheStatementsAfterIt(String backend) {
        String script =
                "-- a comment; first\nSELECT 1 / 0 AS a; SET spark.sql.ansi.enabled=false; SELECT 1 / 0 AS b, ';' AS c;";
        Outcome stopped = Outcome.ofSinter("--backend", backend, "--format=jsonl", script);
        assertEquals(1, stopped.status());
        assertEquals("", stopped.out());

        Outcome continued = Outcome.ofSinter("--backend", backend, "--format=jsonl", "--keep-going", script);
        assertEquals(1, continued.status());
        assertEquals("{\"b\":null,\"c\":\";\"}\n", continued.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anErrorPointsIntoTheScript(String lineEnd) throws IOException {
        Path script = Files.writeString(
                folder.resolve("q.sql"), "SELECT 1;\nSELECT\n\t'日本', nope\nFROM range(1)".replace("\n", lineEnd));
        Outcome outcome = Outcome.ofSinter("-f", script.toString());
        assertEquals(1, outcome.status());
        assertTrue(outcome.err().startsWith("[UNRESOLVED_COLUMN] "), outcome.err());
        assertTrue(outcome.err().endsWith("""
                q.sql, line 3, column 8:
                        '日本', nope
                                ^
                """), outcome.err());
    }

    @Test
    void aLongLineIsShownAroundTheError() {
        List<String> lines = Outcome.ofSinter("SELECT " + "1, ".repeat(500) + "nope" + ", 2".repeat(500))
                .err()
                .lines()
                .toList();
        String excerpt = lines.get(lines.size() - 2);
        assertTrue(excerpt.matches(" +….{120}…"), excerpt);
        assertEquals(excerpt.indexOf("nope"), lines.get(lines.size() - 1).indexOf('^'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkTellsTheEncoding(String charset) throws IOException {
        Path script = Files.write(folder.resolve("q.sql"), "\uFEFFSELECT 'é' AS a".getBytes(charset));
        assertEquals(
                new Outcome(0, "{\"a\":\"é\"}\n", ""), Outcome.ofSinter("--format=jsonl", "-f", script.toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16LE"})
    void anotherEncodingIsRefused(String charset) throws IOException {
        Path script = Files.write(folder.resolve("q.sql"), "SELECT\n'é' AS a".getBytes(charset));
        Outcome outcome = Outcome.ofSinter("-f", script.toString());
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("Line 2 of " + script + " is not UTF-8"), outcome.err());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --keep-going                  | Give SQL to run
            SELECT,1                      | Put it in quotes
            --formt,json,SELECT 1         | Did you mean --format?
            --format,xml,SELECT 1         | Choose table, csv, jsonl, json or stats
            --threads,0,SELECT 1          | --threads takes a whole number
            SELECT 1,--threads            | --threads
            --table,orders,SELECT 1       | --table takes NAME=PATH
            --table,a=x,--table,A=y,SET   | twice
            --set,sinter.none=1,SELECT 1  | sinter.none
            --backend,javac,SELECT 1      | janino
            -f,missing.sql                | There is no script missing.sql
            -f,a.sql,SELECT 1             | either
            -f,a.sql,-f,b.sql             | one -f SCRIPT
            """)
    void wrongUsageRunsNothing(String arguments, String message) {
        Outcome outcome = Outcome.ofSinter(arguments.split(",", -1));
        assertEquals(2, outcome.status(), outcome.err());
        assertEquals("", outcome.out());
        assertTrue(outcome.err().contains(message), outcome.err());
    }

    @Test
    void anEmptyScriptIsRemarkedOn() {
        assertEquals(
                new Outcome(0, "", "sinter: The SQL holds no statement, so nothing ran.\n"),
                Outcome.ofSinter("-- nothing\n;"));
    }

    @Test
    void helpGoesToStandardOutput() {
        Outcome outcome = Outcome.ofSinter("--help");
        assertEquals(0, outcome.status());
        assertTrue(outcome.out().contains("--table=NAME=PATH"), outcome.out());
    }

    @OnBothBackends
    void generatedCodeCanBeDumped(String backend) throws IOException {
        Outcome outcome =
                Outcome.ofSinter("--backend", backend, "--dump-code", folder.toString(), "SELECT id + 1 FROM range(2)");
        assertEquals(0, outcome.status(), outcome.err());
        try (Stream<Path> files = Files.walk(folder)) {
            List<String> names = files.map(Path::toString).toList();
            assertTrue(names.stream().anyMatch(name -> name.endsWith(".class")));
            assertEquals(backend.equals("janino"), names.stream().anyMatch(name -> name.endsWith(".java")));
        }
    }

    @OnBothBackends
    void sqlMayNameFiles(String backend) {
        String sql = "SELECT count(*) AS n FROM orc.`" + Fixtures.PROJECT.resolve("examples/orders.orc") + "`";
        assertEquals(new Outcome(0, "{\"n\":6}\n", ""), Outcome.ofSinter("--backend", backend, "--format=jsonl", sql));
    }
}
