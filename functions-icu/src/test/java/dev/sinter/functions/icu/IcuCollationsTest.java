package dev.sinter.functions.icu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are the answers of Spark 4.3.0. */
class IcuCollationsTest {
    private static final Sinter SINTER = Sinter.builder().allowChanges(true).build();

    @AfterAll
    static void close() {
        SINTER.close();
    }

    private static List<String> column(String query) {
        List<String> values = new ArrayList<>();
        SINTER.sql(query).forEachReusedRow(row -> values.add(String.valueOf(row.get(0))));
        return values;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'Crème' COLLATE unicode = 'crème' | false
            'Crème' COLLATE unicode_ci = 'CRÈME' | true
            'Crème' COLLATE unicode_ci = 'creme' | false
            'Crème' COLLATE unicode_ai = 'Creme' | true
            'Crème' COLLATE unicode_ai = 'creme' | false
            'Crème ' COLLATE unicode_ci_ai_rtrim = 'creme' | true
            'Öl' COLLATE de < 'Zinn' | true
            'Öl' COLLATE sv < 'Zinn' | false
            collation('x' COLLATE ZH_hant_mac_rtrim_ai) | SYSTEM.BUILTIN.zh_Hant_MAC_AI_RTRIM
            instr('La Crème' COLLATE fr_ci_ai, 'CREME') | 4
            endswith('Straße' COLLATE de_ci_ai, 'SSE') | true
            replace('Été, ete' COLLATE unicode_ci_ai, 'ete', '*') | *, *
            split_part('1É2e3' COLLATE unicode_ci_ai, 'e', 2) | 2
            translate('Crème' COLLATE unicode_ci_ai, 'EC', '3') | r3m3
            trim(BOTH 'e' FROM 'Été' COLLATE unicode_ci_ai) | t
            upper('diş' COLLATE tr) | DİŞ
            lower('IŞIK' COLLATE tr) | ışık
            initcap('rock-salt' COLLATE utf8_lcase) | Rock-Salt
            """)
    void answers(String expression, String expected) {
        assertEquals(List.of(expected), column("SELECT " + expression));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'x' COLLATE qq | COLLATION_INVALID_NAME
            CAST('x' AS STRING COLLATE en_FRA) | COLLATION_INVALID_NAME
            contains('x' COLLATE de_ai, 'x') | DATATYPE_MISMATCH
            'x' COLLATE de LIKE 'x' | DATATYPE_MISMATCH
            'x' COLLATE de = 'x' COLLATE sv | COLLATION_MISMATCH
            """)
    void refuses(String expression, String condition) {
        assertEquals(
                condition,
                assertThrows(SinterException.class, () -> column("SELECT " + expression))
                        .condition());
    }

    @Test
    void sortsAndGroups() {
        String words = "(SELECT w COLLATE de_CI_AI AS w FROM VALUES ('Zug'), ('Äpfel'), ('bahn'), ('APFEL') t(w))";
        assertEquals(List.of("2", "1", "1"), column("SELECT count(*) FROM " + words + " GROUP BY w ORDER BY w"));
    }

    @Test
    void listsItsCollations() {
        assertEquals(
                List.of("Serbian Montenegro"),
                column("SELECT language || ' ' || country FROM collations() WHERE name = 'sr_Cyrl_MNE_CI'"));
    }

    @Test
    void givesAViewItsDefaultCollation() {
        SINTER.run("CREATE TEMP VIEW desserts DEFAULT COLLATION fr_CI_AI AS SELECT 'Crème' AS name WHERE 'é' = 'E'");
        assertEquals(List.of("Crème"), column("SELECT name FROM desserts WHERE name = 'CREME'"));
        SINTER.run("ALTER VIEW desserts AS SELECT CAST(1 AS STRING) AS name");
        assertEquals(List.of("SYSTEM.BUILTIN.fr_CI_AI"), column("SELECT collation(name) FROM desserts"));
    }
}
