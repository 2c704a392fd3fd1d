package dev.sinter.it.function;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What recorded answers cannot show of the CSV and XML functions: their guards, and where they differ from Spark. */
class CsvAndXmlTest {
    private static final int DAMAGED = 400;

    @Test
    void noDtdIsRead(@TempDir Path folder) throws IOException {
        URI text = Files.writeString(folder.resolve("text.txt"), "outside").toUri();
        URI dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY e 'outside'><!ATTLIST a k CDATA 'outside'>")
                .toUri();
        try (Sinter sinter = Fixtures.sinter("bytebuddy")) {
            for (String doctype : List.of(
                    "[<!ENTITY e \"inside\">]",
                    "[<!ENTITY e SYSTEM \"" + text + "\">]",
                    "SYSTEM \"" + dtd + "\"",
                    "[<!ENTITY % p SYSTEM \"" + dtd + "\">%p;]")) {
                String start = "'<!DOCTYPE a " + doctype + ">";
                assertRefused(
                        "MALFORMED_RECORD_IN_PARSING",
                        "XML",
                        () -> firstColumn(sinter, "SELECT xpath_string(" + start + "<a>&e;</a>', 'a')"));
                assertEquals(
                        List.of(true),
                        firstColumn(
                                sinter, "SELECT from_xml(" + start + "<a>&e;</a>', '_VALUE string')._VALUE IS NULL"));
                assertEquals(List.of(""), firstColumn(sinter, "SELECT xpath_string(" + start + "<a/>', 'a/@k')"));
            }
        }
    }

    @Test
    void aPathCannotReadThePropertiesOfTheJvm() {
        try (Sinter sinter = Fixtures.sinter("bytebuddy")) {
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "system-property",
                    () -> sinter.sql("SELECT xpath_string('<a/>', 'system-property (\"java.version\")')"));
        }
    }

    @OnBothBackends
    void depthIsBounded(String backend) {
        String nested = "concat(repeat('<a>', id), 'x', repeat('</a>', id))";
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    List.of("x"), firstColumn(sinter, "SELECT xpath_string(" + nested + ", '/') FROM range(500, 501)"));
            assertEquals(
                    List.of(false, true),
                    firstColumn(
                            sinter,
                            "SELECT from_xml(" + nested + ", 'a string').a IS NULL FROM range(500, 502) ORDER BY id"));
            assertEquals(
                    List.of(true),
                    firstColumn(sinter, "SELECT schema_of_xml(" + nested.replace("id", "500") + ") LIKE '%STRING%'"));
            assertRefused(
                    "MALFORMED_RECORD_IN_PARSING",
                    "depth",
                    () -> firstColumn(sinter, "SELECT xpath(" + nested + ", '/') FROM range(50000, 50001)"));
        }
    }

    @Test
    void anOptionThatIsNotImplementedIsRefusedByName() {
        try (Sinter sinter = Fixtures.sinter("bytebuddy")) {
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "lineSep",
                    () -> sinter.sql("SELECT to_csv(struct(1), map('lineSep', ';'))"));
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "locale",
                    () -> sinter.sql("SELECT from_csv('1', 'a int', map('locale', 'de'))"));
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "rowValidationXSDPath",
                    () -> sinter.sql("SELECT from_xml('<a/>', 'a int', map('rowValidationXSDPath', 'a.xsd'))"));
        }
    }

    @OnBothBackends
    void timestampsAreWrittenAlikeUnderTheLegacyParserPolicy(String backend) {
        String row = "named_struct('t', timestamp'2031-05-06 07:08:09.5', 'n', timestamp_ntz'1500-03-01 07:08:09')";
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Sinter legacy = sinter.with("spark.sql.legacy.timeParserPolicy", "LEGACY");
            for (String function : List.of("to_csv", "to_xml", "to_json")) {
                String sql = "SELECT " + function + "(" + row + ", map('timeZone', 'Asia/Kolkata'))";
                assertEquals(firstColumn(sinter, sql), firstColumn(legacy, sql));
            }
        }
    }

    @Test
    void xmlKeepsWhatSparkGarbles() {
        try (Sinter sinter = Fixtures.sinter("bytebuddy")) {
            assertEquals(
                    List.of("<ROW on=\"2031-05-06\"/>"),
                    firstColumn(sinter, "SELECT to_xml(named_struct('_on', date'2031-05-06'))"));
            assertEquals(List.of("ab"), firstColumn(sinter, "SELECT xpath('<r>a<![CDATA[b]]></r>', 'r/text()')[0]"));
            // Spark goes on after the value that does not fit, and takes the b within a for the outer one.
            assertEquals(
                    List.of(true),
                    firstColumn(sinter, "SELECT from_xml('<r><a><b>1</b></a></r>', 'a int, b int').b IS NULL"));
            assertRefused(
                    "INVALID_PARAMETER_VALUE",
                    "attribute",
                    () -> firstColumn(sinter, "SELECT to_xml(named_struct('_k', array(1)))"));
        }
    }

    @OnBothBackends
    void damagedTextsRaiseNothingAndPrintNothing(String backend) {
        String xml =
                "<?xml version='1.0'?><!DOCTYPE r [<!ENTITY e 'v'>]><r k='1'><n>1.5</n><n>é&#65;</n><m><![CDATA[a]]></m><!-- c --><?p d?></r>";
        String sql =
                "SELECT count(to_csv(from_xml(string(x), '_k int, n array<string>, m string'))) + count(to_csv(from_csv(string(c), 'a int, b string, c date, d decimal(30,2)'))) FROM VALUES ";
        Random random = new Random(3);
        String rows = Stream.generate(() ->
                        "(" + damaged(xml, random) + ", " + damaged("12,\"a,\\\"é\",2031-05-06,1.5e3", random) + ")")
                .limit(DAMAGED)
                .collect(Collectors.joining(", "));
        PrintStream console = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(List.of(2L * DAMAGED), firstColumn(sinter, sql + rows + " t(x, c)"));
        } finally {
            System.setErr(console);
        }
        assertEquals("", printed.toString(StandardCharsets.UTF_8));
    }

    private static String damaged(String text, Random random) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        String telling = "<>/&;[]!?'\",\\\n-";
        bytes[random.nextInt(bytes.length)] = (byte)
                (random.nextInt(4) == 0 ? random.nextInt(256) : telling.charAt(random.nextInt(telling.length())));
        return "X'"
                + HexFormat.of()
                        .formatHex(bytes, 0, random.nextInt(8) == 0 ? 1 + random.nextInt(bytes.length) : bytes.length)
                + "'";
    }
}
