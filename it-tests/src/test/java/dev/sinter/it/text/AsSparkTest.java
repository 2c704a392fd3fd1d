package dev.sinter.it.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import dev.sinter.it.conformance.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** In Spark's syntax, files of text are read and written as Spark was recorded to. */
class AsSparkTest {
    @TempDir
    Path folder;

    @OnBothBackends
    void reads(String backend) throws IOException {
        List<Map<?, ?>> cases = cases("read");
        List<String> script = new ArrayList<>();
        for (Map<?, ?> each : cases) {
            String view = "v" + script.size();
            Path file = Files.writeString(folder.resolve(view), (String) each.get("text"));
            script.add("CREATE TEMP VIEW " + view + unlessEmpty(" (%s)", each.get("columns")) + " USING "
                    + each.get("format") + " OPTIONS (path '" + file + "'" + unlessEmpty(", %s", each.get("options"))
                    + ")");
            script.add("SELECT " + each.get("select") + " FROM " + view);
        }
        List<Map<?, ?>> answers = run(backend, script);
        for (int i = 0; i < cases.size(); i++) {
            Map<?, ?> answer = answers.get(answers.get(2 * i).containsKey("error") ? 2 * i : 2 * i + 1);
            assertEquals(
                    cases.get(i).get("answer"),
                    answer.containsKey("error") ? Map.of("error", answer.get("error")) : answer,
                    cases.get(i).toString());
        }
    }

    @OnBothBackends
    void writes(String backend) throws IOException {
        List<Map<?, ?>> cases = cases("written");
        List<String> script = new ArrayList<>();
        for (Map<?, ?> each : cases) {
            script.add("INSERT OVERWRITE DIRECTORY '" + folder.resolve("w" + script.size()) + "' USING "
                    + each.get("format") + unlessEmpty(" OPTIONS (%s)", each.get("options")) + " " + each.get("query"));
        }
        List<Map<?, ?>> answers = run(backend, script);
        for (int i = 0; i < cases.size(); i++) {
            assertEquals(cases.get(i).get("error"), answers.get(i).get("error"), script.get(i));
            if (cases.get(i).get("text") instanceof String text) {
                // In CSV a decimal has no exponent.
                String expected = cases.get(i).get("format").equals("csv") ? text.replace("1E-8", "0.00000001") : text;
                StringBuilder written = new StringBuilder();
                for (Path file : Fixtures.files(folder.resolve("w" + i))) {
                    written.append(Files.readString(file));
                }
                assertEquals(expected, written.toString(), script.get(i));
            }
        }
    }

    private static String unlessEmpty(String template, Object text) {
        return text.equals("") ? "" : template.replace("%s", (String) text);
    }

    private static List<Map<?, ?>> cases(String name) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/text", name + ".jsonl")).stream()
                .<Map<?, ?>>map(Json::object)
                .toList();
    }

    private static List<Map<?, ?>> run(String backend, List<String> script) {
        Outcome outcome = Outcome.ofSinter(
                "--backend=" + backend,
                "--set=spark.sql.session.timeZone=UTC",
                "--format=json",
                "--keep-going",
                String.join(";\n", script));
        return outcome.out().lines().<Map<?, ?>>map(Json::object).toList();
    }
}
