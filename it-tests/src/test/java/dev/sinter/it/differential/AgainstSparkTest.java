package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Outcome;
import dev.sinter.it.differential.Comparison.Finding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares random statements with live Spark, under the Maven profile {@code spark}. The property {@code spark.command}
 * names a Java source file or a program that takes the options of {@code sinter} and prints its {@code json} format.
 */
@EnabledIfSystemProperty(named = "spark.command", matches = ".+")
class AgainstSparkTest {
    private static final int STATEMENTS = Integer.getInteger("statements", 500);
    private static final int SHRINK_ATTEMPTS = Integer.getInteger("attempts", 40);
    /** Spark needs no job for bare expressions, so they are the cheapest way to try much. */
    private static final int BARE_PERCENT = Integer.getInteger("bare", 75);

    /** Over local rows and without generating code, Spark answers many times sooner. */
    private static final List<String> QUICK = List.of(
            "SET spark.sql.codegen.wholeStage=false",
            "SET spark.sql.codegen.factoryMode=NO_CODEGEN",
            "SET spark.sql.leafNodeDefaultParallelism=1",
            "SET spark.sql.legacy.storeAnalyzedPlanForView=true");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> answersAsSparkDoes() {
        return Seeds.chosenOr("1-4").mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> compare(seed)));
    }

    private void compare(long seed) {
        Dice dice = new Dice(seed);
        Dataset dataset = Dataset.random(dice);
        Path file = folder.resolve(seed + ".orc");
        try (Sinter sinter = Sinter.create()) {
            sinter.sql(dataset.sql()).writeOrc(file);
        }
        List<String> options = new ArrayList<>(List.of("--format", "json", "--keep-going"));
        options.addAll(List.of("--table", Dataset.TABLE + "=" + file));
        dataset.settings().forEach((key, value) -> options.addAll(List.of("--set", key + "=" + value)));
        List<String> quickPrelude = new ArrayList<>(QUICK);
        quickPrelude.add("CREATE OR REPLACE TEMPORARY VIEW " + Dataset.TABLE + " AS " + dataset.sql());

        Subject sinter = command(Outcome::ofSinter, options, List.of());
        Comparison quick = new Comparison(command(AgainstSparkTest::spark, options, quickPrelude), sinter);
        Comparison usual = new Comparison(command(AgainstSparkTest::spark, options, List.of()), sinter);

        RandomStatements random = new RandomStatements(dice, dataset);
        List<Sql> statements =
                dice.times(STATEMENTS, () -> dice.percent(BARE_PERCENT) ? random.expressions() : random.any());
        List<Sql> suspects =
                quick.findings(statements).stream().map(Finding::statement).toList();
        List<String> unlisted = new ArrayList<>();
        for (Finding finding : usual.findings(suspects)) {
            String description = finding.describe(seed, dataset);
            if (ListedDifferences.match(description)) {
                System.out.println("Probably deliberate: " + description);
            } else {
                unlisted.add(quick.shrink(finding, SHRINK_ATTEMPTS).describe(seed, dataset));
            }
        }
        assertTrue(unlisted.isEmpty(), String.join("", unlisted));
    }

    private Subject command(Function<String[], Outcome> program, List<String> options, List<String> prelude) {
        return statements -> {
            if (statements.isEmpty()) {
                return List.of();
            }
            Path script =
                    write(Stream.concat(prelude.stream(), statements.stream().map(Sql::toString)));
            Outcome outcome = program.apply(Stream.concat(options.stream(), Stream.of("-f", script.toString()))
                    .toArray(String[]::new));
            List<Answer> answers = outcome.out().lines().map(Answer::parse).toList();
            assertEquals(prelude.size() + statements.size(), answers.size(), outcome::err);
            assertTrue(answers.stream().limit(prelude.size()).noneMatch(Answer::failed), answers::toString);
            return answers.subList(prelude.size(), answers.size());
        };
    }

    private Path write(Stream<String> statements) {
        try {
            return Files.writeString(folder.resolve("script.sql"), statements.collect(Collectors.joining(";\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Outcome spark(String[] arguments) {
        String program = System.getProperty("spark.command");
        ProcessBuilder command = program.endsWith(".java")
                ? ChildJvm.java(
                        "@benchmarks/spark.options",
                        "-Dlog4j2.configurationFile=benchmarks/src/main/resources/log4j2.properties",
                        "-Duser.timezone=UTC",
                        program)
                : new ProcessBuilder(program);
        command.command().addAll(List.of(arguments));
        try {
            return Outcome.of(command, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
