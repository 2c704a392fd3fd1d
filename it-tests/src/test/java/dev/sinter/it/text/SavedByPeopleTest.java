package dev.sinter.it.text;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** A file that its ending chose gives what its owner meant, or an error with the line and the option to set. */
class SavedByPeopleTest {
    private static final String CLEAN = """
            id,name,price,day
            1,Zoë,1234.5,2024-01-02
            2,,-0.25,2024-03-15
            3,"a, ""b""\",7,2023-12-31
            """;

    private static final String LINES = """
            {"id":1,"day":"2024-01-02","at":{"time":"2024-01-02 03:04:00"}}
            {"id":2,"day":"2024-03-15","at":null}
            """;

    private static final String MALFORMED = "MALFORMED_RECORD_IN_PARSING";
    private static final String AMBIGUOUS = "UNABLE_TO_INFER_SCHEMA";

    @TempDir
    Path folder;

    private int files;

    @OnBothBackends
    void findsTheHeaderAndTheTypes(String backend) throws IOException {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    "struct<id:int,name:string,price:double,day:date>[1|Zoë|1234.5|2024-01-02, 2|null|-0.25|2024-03-15, 3|a, \"b\"|7.0|2023-12-31]",
                    read(sinter, "csv", CLEAN));
            assertEquals(
                    "struct<zip:string,big:bigint,huge:decimal(20,0),exact:decimal(19,2),ok:boolean,nothing:string,note:string>"
                            + "[01234|3000000000|12345678901234567890|12345678901234567.89|true|null|, 99999|1|1|1.00|false|null| a\r\nb]",
                    read(sinter, "csv", """
zip,big,huge,exact,ok,nothing,note
01234,3000000000,12345678901234567890,12345678901234567.89,TRUE,,""
99999,1,1,1,false,," a\r
b"
"""));
            assertEquals("struct<a:string>[x;y, z, 1]", read(sinter, "csv", "a\nx;y\nz\n1\n"));
            assertEquals("struct<a:double>[1.234]", read(sinter, "csv", "a\n1.234\n"));
        }
    }

    @OnBothBackends
    void givesTheCleanResultHoweverCsvIsSaved(String backend) throws IOException {
        String european =
                "id;name;price;day\n1;Zoë;1.234,5;02.01.2024\n2;;\u22120,25;15.03.2024\n3;\"a, \"\"b\"\"\";7;31.12.2023\n";
        List<String> variants = List.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r").strip(),
                CLEAN.replace("\n", ",\n") + ",,,,\n \n\n",
                CLEAN.replace(",Zoë,", " , Zoë , ").replace("3,\"", "3, \""),
                "Sales\n\n" + CLEAN.replace("\n2", "\n,,,\n2"),
                "Sales,,,\n" + CLEAN.replace("1234.5", "\"1,234.5\""),
                "sep=;\n" + european,
                "Sales, by day\n" + european.replace("1.234", "1\u00A0234"),
                european.replace(';', '\t'),
                "\"id\",\"name\",\"price\",\"day\"\n\"1\",\"Zoë\",\"1234.5\",\"1/2/2024\"\n\"2\",\"\",\"-2.5e-1\",\"3/15/2024\"\n"
                        + "\"3\",\"a, \"\"b\"\"\",\"7\",\"12/31/2023\"\n",
                CLEAN.replace("2024-01-02", "2 Jan 2024")
                        .replace("2024-03-15", "15 Mar 2024")
                        .replace("2023-12-31", "31 Dec 2023"));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String clean = read(sinter, "csv", CLEAN);
            for (String variant : variants) {
                assertEquals(clean, read(sinter, "csv", variant), variant);
            }
        }
    }

    @OnBothBackends
    void namesTheOptionThatSettlesADoubt(String backend) throws IOException {
        record Doubt(String text, String condition, int line, String option, String value, String rows) {}
        List<Doubt> doubts = List.of(
                new Doubt("a,d\n1,01/02/2024\n", AMBIGUOUS, 2, "dateFormat", "d/M/yyyy", "[1|2024-02-01]"),
                new Doubt("a,d\n1,31/12/99\n", AMBIGUOUS, 2, "dateFormat", "d/M/yy", "[1|2099-12-31]"),
                new Doubt("a;b\nx;1.234\n", AMBIGUOUS, 2, "decimalSeparator", ",", "[x|1234]"),
                new Doubt("a,b\nx,\"1,234\"\n", AMBIGUOUS, 2, "decimalSeparator", ".", "[x|1234]"),
                new Doubt("\uFEFF1,x\n2,y\n", AMBIGUOUS, 1, "header", "false", "[1|x, 2|y]"),
                new Doubt("a,b\nx,1\ny,2\nTotal,3\n", AMBIGUOUS, 4, "skipFooter", "1", "[x|1, y|2]"),
                new Doubt("name\nDoe, Jane\nRoe, Ann\n", AMBIGUOUS, 2, "skipRows", "1", "[Roe|Ann]"),
                new Doubt("By,me\n\na,b,c\n1,2,3\n", MALFORMED, 3, "skipRows", "2", "[1|2|3]"),
                new Doubt("a,b\n1,n/a\n2,5\n3,n/a\n", MALFORMED, 2, "nullValue", "n/a", "[1|null, 2|5, 3|null]"),
                new Doubt("a,b\n1,4\n2,5\n3,ca. 6\n", MALFORMED, 4, "columnTypes", "b STRING", "[1|4, 2|5, 3|ca. 6]"),
                new Doubt("a,b\n1,\"x\r\ny\"\r\n2\n3,z\n", MALFORMED, 4, "mode", "DROPMALFORMED", "[1|x\r\ny, 3|z]"),
                new Doubt("a,b\n1,\"x\\\"y\"\n", MALFORMED, 2, "escape", "\\", "[1|x\"y]"));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (Doubt doubt : doubts) {
                SinterException error = assertRefused(
                        doubt.condition, ".csv, line " + doubt.line + ":", () -> read(sinter, "csv", doubt.text));
                assertTrue(error.getMessage().contains(doubt.option), error.getMessage());
                String rows = read(sinter, save("csv", doubt.text), Map.of(doubt.option, doubt.value));
                assertTrue(rows.endsWith(">" + doubt.rows), rows);
            }
            assertRefused(MALFORMED, "line 3: the header is repeated", () -> read(sinter, "csv", "a,b\nx,y\na,b\n"));
            assertRefused(MALFORMED, "line 2: a quote in", () -> read(sinter, "csv", "a,b\nx,\"y\n"));
            assertRefused(
                    "INVALID_OPTIONS",
                    "no option seperator",
                    () -> read(sinter, save("csv", CLEAN), Map.of("seperator", ";")));
        }
    }

    @OnBothBackends
    void takesAnotherEncodingOnlyByName(String backend) throws IOException {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (var encoding : List.of(StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16)) {
                Path file = Files.writeString(folder.resolve(encoding + ".csv"), CLEAN, encoding);
                assertRefused(MALFORMED, "option encoding", () -> sinter.register("t", file));
                assertEquals(read(sinter, "csv", CLEAN), read(sinter, file, Map.of("encoding", encoding.name())));
            }
        }
    }

    @OnBothBackends
    void matchesTheFilesOfAFolderByName(String backend) throws IOException {
        save("csv", "a,b\n1,x\n");
        save("csv", "B;A;c\ny;2,5;31.01.2024\n");
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    "struct<a:double,b:string,c:date>[1.0|x|null, 2.5|y|2024-01-31]", read(sinter, folder, Map.of()));
        }
    }

    @OnBothBackends
    void givesTheCleanResultHoweverJsonIsSaved(String backend) throws IOException {
        List<String> variants = List.of(
                "\uFEFF" + LINES.replace("\n", "\r\n \r\n"),
                "\uFEFF[" + LINES.strip().replace("\n", ",") + "]",
                LINES.replace(",", ",\n"),
                LINES.replace("2024-01-02", "02/01/2024").replace("2024-03-15", "15/03/2024"));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String clean = read(sinter, "jsonl", LINES);
            assertTrue(clean.startsWith("struct<at:struct<time:timestamp>,day:date,id:bigint>["), clean);
            for (String variant : variants) {
                assertEquals(clean, read(sinter, "json", variant), variant);
            }
            for (String third : List.of("{\"id\":3", "{\"id\":3} {\"id\":4}", "{\"id\":3},", "null", "7")) {
                assertRefused(MALFORMED, "line 3:", () -> read(sinter, "jsonl", LINES + third));
            }
            assertRefused(MALFORMED, "line 2:", () -> read(sinter, "json", "[{\"id\":1},\n{\"id\":2}"));
            assertRefused(AMBIGUOUS, "dateFormat", () -> read(sinter, "jsonl", "{\"day\":\"01/02/2024\"}"));
        }
    }

    private Path save(String ending, String text) throws IOException {
        return Files.writeString(folder.resolve("f" + files++ + "." + ending), text);
    }

    private String read(Sinter sinter, String ending, String text) throws IOException {
        return read(sinter, save(ending, text), Map.of());
    }

    private static String read(Sinter sinter, Path file, Map<String, String> options) {
        sinter.register("t", file, options);
        Query query = sinter.sql("SELECT * FROM t");
        return query.schema().toString()
                + query.execute().toList().stream()
                        .map(row -> IntStream.range(0, row.size())
                                .mapToObj(i -> Objects.toString(row.get(i)))
                                .collect(Collectors.joining("|")))
                        .toList();
    }
}
