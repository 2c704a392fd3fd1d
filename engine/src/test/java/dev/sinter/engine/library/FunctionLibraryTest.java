package dev.sinter.engine.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.sinter.engine.function.FunctionDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FunctionLibraryTest {
    private static final Path PAGE = Path.of("../docs/functions.md");
    private static final String INTRODUCTION = """
            # Functions
            <!-- Made from the functions' declarations by FunctionLibraryTest. -->
            Each gives Spark 4.3.0's values, types and errors; [the exceptions](spark-compatibility.md) are few. Unless it
            says otherwise, a function gives null for a null argument, and an aggregate leaves nulls out. `SHOW FUNCTIONS`
            and `DESCRIBE FUNCTION name` give the same as this page.
            """;

    @Test
    void thePageOfFunctionsIsCurrent() throws IOException {
        StringBuilder page = new StringBuilder(INTRODUCTION);
        FunctionLibrary.builtInByArea().forEach((area, functions) -> {
            page.append("\n## " + area + "\n| Names | Signature | Gives |\n| --- | --- | --- |\n");
            Map<FunctionDefinition.Form, StringJoiner> names = new LinkedHashMap<>();
            functions.forEach((name, function) -> function.forms()
                    .forEach(form -> names.computeIfAbsent(form, key -> new StringJoiner("`, `", "`", "`"))
                            .add(name)));
            names.forEach(
                    (form, named) -> page.append(Stream.of(named.toString(), "`" + form.signature() + "`", form.doc())
                            .map(cell -> cell.replace("|", "\\|"))
                            .collect(Collectors.joining(" | ", "| ", " |\n"))));
        });
        if (System.getProperty("sinter.docs.update") != null) {
            Files.writeString(PAGE, page);
        }
        assertEquals(page.toString(), Files.readString(PAGE), "Run mvn verify -Dsinter.docs.update");
    }

    @Test
    void noFunctionIsHiddenByAnotherOfItsName() {
        FunctionLibrary.builtInByArea()
                .values()
                .forEach(area -> area.forEach((name, function) ->
                        assertSame(function, new FunctionLibrary(Map.of(), null).findBuiltIn(name), name)));
    }
}
