package dev.sinter.it.function;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What recorded answers cannot show of the JSON functions. */
class JsonTest {
    private static final int DOCUMENTS = 3_000;
    private static final String DOCUMENT = """
            {"a":[{"b":1.5e3,"c":"é\\ud83d\\ude00"},{"b":"-INF"}],"m":{"k":[12,null]},"d":12.5,\
            "t":"2024-02-29T12:00:00Z","u":"2024-02-29","v":"1 02:03:04","r":"aGk=","z":true}""";
    private static final String SCHEMA = "a ARRAY<STRUCT<b: FLOAT, c: STRING>>, m MAP<STRING, ARRAY<TINYINT>>,"
            + " d DECIMAL(30, 2), t TIMESTAMP, u DATE, v INTERVAL DAY TO SECOND, r BINARY, z BOOLEAN";

    @OnBothBackends
    void damagedDocumentsRaiseNothingAndWhatIsReadIsWrittenAsJson(String backend) {
        Random random = new Random(5);
        String documents = Stream.generate(() -> "X'" + HexFormat.of().formatHex(damaged(random)) + "'")
                .limit(DOCUMENTS)
                .collect(joining(", "));
        String sql = """
                SELECT json_object_keys(to_json(from_json(doc, '%s'))), get_json_object(doc, '$.a[*].c'),
                  get_json_object(doc, '$.m.k[*][*]'), json_array_length(doc), json_object_keys(doc), json_tuple(doc, 'a', 'd')
                FROM (SELECT string(bytes) AS doc FROM explode(array(%s)) AS t(bytes))""".formatted(SCHEMA, documents);
        try (Sinter sinter = Fixtures.sinter(backend);
                Result result = sinter.sql(sql).execute()) {
            int written = 0;
            for (Row row : result) {
                written += row.get(0) == null ? 0 : 1;
            }
            assertEquals(DOCUMENTS, written);
        }
    }

    private static byte[] damaged(Random random) {
        byte[] bytes = DOCUMENT.getBytes(StandardCharsets.UTF_8);
        String telling = "{}[]\",:\\'-.e09 u";
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int value = random.nextInt(4) == 0 ? random.nextInt(256) : telling.charAt(random.nextInt(telling.length()));
            bytes[random.nextInt(bytes.length)] = (byte) value;
        }
        return bytes;
    }

    @OnBothBackends
    void anUnknownOptionIsRefusedByName(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            SinterException error = assertThrows(
                    SinterException.class, () -> sinter.sql("SELECT from_json('{}', 'a INT', map('locale', 'de'))"));
            assertEquals("UNSUPPORTED_FEATURE", error.condition());
            assertTrue(error.problem().contains("locale"), error.problem());
        }
    }

    @Test
    void jacksonLoadsOnlyToReadJson() throws Exception {
        Outcome outcome = Outcome.of(
                ChildJvm.java("-verbose:class", ChildJvm.SINTER_MAIN, "-f", "-"),
                "SHOW FUNCTIONS; SELECT to_json(array('a'))");
        assertTrue(outcome.out().contains("JsonWriting"));
        assertFalse(outcome.out().contains("com.fasterxml"));
    }
}
