package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.Fixtures;
import dev.sinter.it.Outcome;
import dev.sinter.it.conformance.RecordedCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples that live Spark gives for each of its functions, those that Sinter lacks included. */
@EnabledIfSystemProperty(named = "spark.command", matches = ".+")
class DocumentedExamplesTest {
    private static final double MIN_SHARE = 0.98;

    /** The spatial functions, and those that run Java code or tell of a Spark process. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("st_.*|(try_)?reflect|java_method|spark_partition_id|input_file_block_.*|version");

    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^\\s*> (.*?);\\s*$");

    @Test
    void nearlyAllThatAreDeterministicAgree(@TempDir Path folder) throws IOException {
        List<String> differences = new ArrayList<>();
        int compared = 0;
        try (SparkProcess spark = new SparkProcess(System.getProperty("spark.command"), folder.resolve("spark.log"))) {
            Set<List<String>> scripts = new LinkedHashSet<>();
            firstColumn(spark.answer("SHOW SYSTEM FUNCTIONS"))
                    .filter(LEFT_OUT.asMatchPredicate().negate())
                    .forEach(name -> scripts.add(examplesOf(name, spark)));
            scripts.remove(List.of());
            for (List<String> script : scripts) {
                List<Answer> expected = answers(script, spark);
                List<Answer> again = answers(script, spark);
                for (String backend : Fixtures.BACKENDS) {
                    List<Answer> actual = Outcome.ofSinter(
                                    "--format=json", "--keep-going", "--backend=" + backend, String.join(";\n", script))
                            .out()
                            .lines()
                            .map(Answer::parse)
                            .toList();
                    for (int i = 0; i < script.size(); i++) {
                        String example = script.get(i);
                        if (!example.startsWith("SET ")
                                && !expected.get(i).failed()
                                && expected.get(i).equals(again.get(i))) {
                            compared++;
                            difference(expected.get(i), actual.get(i))
                                    .ifPresent(why -> differences.add(example + "\n    " + why));
                        }
                    }
                }
            }
        }
        String report = "%s%n%d of %d agree"
                .formatted(
                        String.join("\n", new LinkedHashSet<>(differences)), compared - differences.size(), compared);
        System.out.println(report);
        assertTrue(compared > 0 && differences.size() <= (1 - MIN_SHARE) * compared, report);
    }

    private static List<String> examplesOf(String function, SparkProcess spark) {
        String text = firstColumn(spark.answer("DESCRIBE FUNCTION EXTENDED `" + function + "`"))
                .collect(Collectors.joining("\n"));
        return EXAMPLE.matcher(text)
                .results()
                .map(example -> example.group(1).replaceAll("\\s*\n\\s*", " "))
                .toList();
    }

    private static List<Answer> answers(List<String> script, SparkProcess spark) {
        spark.answer("RESET");
        return script.stream().map(spark::answer).toList();
    }

    private static Stream<String> firstColumn(Answer answer) {
        return answer.rows().stream().map(row -> (String) ((List<?>) row).get(0));
    }

    private static Optional<String> difference(Answer expected, Answer actual) {
        if (actual.failed() || !actual.types().equals(expected.types())) {
            return Optional.of("expected " + expected.types() + ", got " + (actual.failed() ? actual : actual.types()));
        }
        return RecordedCase.rowDifference(expected.types(), false, expected.rows(), actual.rows());
    }
}
