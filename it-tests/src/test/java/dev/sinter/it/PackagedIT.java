package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Output;
import dev.sinter.Sinter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs what the build made of {@code src/outside}, with no JVM flag, on both paths. It uses this JDK, and the newest
 * beside it.
 */
class PackagedIT {
    private static final Path BUILDS = Path.of("target/projects/outside/builds").toAbsolutePath();
    private static final String ORDERS =
            Fixtures.PROJECT.resolve("examples/orders.orc").toString();

    @TestFactory
    Stream<DynamicTest> anApplicationRunsWithEachChoiceOfArtifacts() {
        return Stream.of("bytebuddy", "janino", "bytebuddy-janino")
                .flatMap(backends -> Stream.of(backends, backends + "-orc"))
                .flatMap(choice -> {
                    List<String> backends =
                            Fixtures.BACKENDS.stream().filter(choice::contains).toList();
                    String line = "Order[id=42, tags=[[\"a\"]]] "
                            + (choice.endsWith("orc") ? "coffee" : "DATA_SOURCE_NOT_FOUND");
                    List<String> arguments =
                            Stream.concat(Stream.of(ORDERS), backends.stream()).toList();
                    return runs(choice, "org.example.application", arguments, (line + "\n").repeat(backends.size()));
                });
    }

    @TestFactory
    Stream<DynamicTest> parquetNeedsNoOtherFormat() {
        Path file = BUILDS.resolve("orders.parquet");
        try (Sinter sinter = Sinter.create()) {
            sinter.sql("SELECT array(named_struct('product', 'tea')) AS items")
                    .write(Output.file(file).withOverwrite(true));
        }
        return runs(
                "bytebuddy-parquet",
                "org.example.application",
                List.of(file.toString(), "bytebuddy"),
                "Order[id=42, tags=[[\"a\"]]] tea\n");
    }

    @TestFactory
    Stream<DynamicTest> aThirdBackendNeedsOnlyTheSpi() {
        String sql = """
                SELECT e % 3 AS k, sum(e * 1.5), max(concat('n', e)), avg(aggregate(sequence(0, e), 0D, (a, x) -> a + x))
                FROM range(20) LATERAL VIEW explode(array(id, id * 2)) AS e GROUP BY k ORDER BY k""";
        try (Sinter sinter = Sinter.create()) {
            return runs(
                    "toy",
                    "org.example.toy",
                    List.of(sql),
                    sinter.sql(sql).execute().toList() + "\n");
        }
    }

    /** The first query ends only if the table is handed its filter. */
    @TestFactory
    Stream<DynamicTest> aTableAndAFormatOfOnesOwnNeedOnlyTheSpi() {
        List<String> queries =
                List.of("SELECT sum(square) FROM trillion WHERE n < 4", "SELECT max(n) FROM squares.`10`");
        return runs("source", "org.example.source", queries, "14\n9\n");
    }

    private static Stream<DynamicTest> runs(String choice, String module, List<String> arguments, String expected) {
        Path build = BUILDS.resolve(choice);
        String path = Stream.concat(
                        Stream.of(build.resolve("classes")), Fixtures.files(build.resolve("dependency")).stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        String main = module + ".Main";
        return jdks().flatMap(jdk -> Stream.of(
                        List.of("-p", path, "-m", module + "/" + main), List.of("-cp", path, main))
                .map(options -> DynamicTest.dynamicTest(choice + " " + options.get(0) + " " + jdk.getFileName(), () -> {
                    ProcessBuilder command =
                            new ProcessBuilder(jdk.resolve("bin/java").toString());
                    command.command().addAll(options);
                    command.command().addAll(arguments);
                    Outcome outcome = Outcome.of(command, "");
                    assertEquals(expected, outcome.out(), outcome.err());
                    assertEquals(
                            "",
                            featureOf(jdk) < 24 ? outcome.err() : outcome.err().replaceAll("WARNING: .*|\\s", ""));
                })));
    }

    private static Stream<Path> jdks() {
        Path own = Path.of(System.getProperty("java.home"));
        Stream<Path> newest = Fixtures.files(own.getParent()).stream()
                .filter(jdk -> featureOf(jdk) > featureOf(own))
                .max(Comparator.comparingInt(PackagedIT::featureOf))
                .stream();
        return Stream.concat(Stream.of(own), newest);
    }

    /** Returns 0 for what is no JDK. */
    private static int featureOf(Path jdk) {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(jdk.resolve("release")));
            return version.find() && Files.exists(jdk.resolve("bin/javac")) ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException unreadable) {
            return 0;
        }
    }
}
