package dev.sinter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptTest {
    private static List<String> texts(String script) {
        List<Script.Statement> statements = Script.split(script);
        for (Script.Statement statement : statements) {
            assertEquals(statement.offset(), script.indexOf(statement.text(), statement.offset()));
        }
        return statements.stream().map(Script.Statement::text).toList();
    }

    @Test
    void cutsAtSemicolonsAndDropsEmptyStatements() {
        assertEquals(List.of("SELECT 1", "SELECT\r\n2"), texts("\uFEFF;SELECT 1 ;;\r\n SELECT\r\n2\r\n"));
        assertEquals(List.of(), texts(" -- nothing; here\n/* or; here */"));
    }

    @Test
    void quotesAndCommentsHoldSemicolons() {
        String first = "SELECT ';', \"\\\";\", `;``;`, r'\\' /* ; /* ; */ ; */ -- it's ;\n, 'a'';'";
        assertEquals(List.of(first, "SELECT 2"), texts(first + "; -- two\nSELECT 2 -- end"));
    }

    @Test
    void aSettingIsRawText() {
        assertEquals(
                List.of("SET a=it's", "set b=/x/*/y--z", "SET c=`;`", "SET TIME ZONE ';'", "SET", "SELECT 'x'"),
                texts("SET a=it's; set b=/x/*/y--z -- why; not\n; SET c=`;`; SET TIME ZONE ';'; SET; SELECT 'x'"));
    }

    @Test
    void aLexicalErrorStaysInItsOwnStatement() {
        assertEquals(List.of("SELECT 1", "SELECT #", "SELECT 3"), texts("SELECT 1; SELECT #; SELECT 3"));
        assertEquals(List.of("SELECT 1", "SELECT 'a; SELECT 3"), texts("SELECT 1; SELECT 'a; SELECT 3"));
        assertEquals(List.of("SELECT 1", "/* open; SELECT 3"), texts("SELECT 1; /* open; SELECT 3"));
    }
}
