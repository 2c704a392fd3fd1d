package dev.sinter.it.conformance;

import static dev.sinter.it.Fixtures.NO_OPTIMIZER;
import static dev.sinter.it.Fixtures.TINY_BUDGETS;
import static dev.sinter.it.Fixtures.TINY_POOL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.Fixtures;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every file of recorded cases. {@code -Dcases=REGEX} keeps those whose names start with a match. */
class ConformanceTest {
    private static final int FAILURES_SHOWN = 20;

    /** Marks a statement that raises in SQL order, and has rows only because an optimizer rewrites what fails. */
    private static final String NEEDS_OPTIMIZER = "/* needs the optimizer */";

    /** The file of those that have rows only because a filter moves ahead of what fails. */
    private static final String PUSHED_FILTERS = "pushed-filters";

    private record Setup(String backend, Path tables, List<String> options) {
        @Override
        public String toString() {
            return backend + " " + tables.getFileName() + " " + String.join(" ", options);
        }
    }

    private record WrongAnswer(RecordedCase recorded, Setup setup, String why) {}

    @TestFactory
    Stream<DynamicTest> answersAsSparkDoes() {
        String wanted = "(" + System.getProperty("cases", "") + ").*\\.jsonl";
        return Fixtures.files(Fixtures.CONFORMANCE.resolve("cases")).stream()
                .filter(file -> file.getFileName().toString().matches(wanted))
                .map(file ->
                        DynamicTest.dynamicTest(Fixtures.stem(file), () -> check(file, setups(Fixtures.stem(file)))));
    }

    @TestFactory
    Stream<DynamicTest> readsOrcLayoutsAsSparkDoes() {
        return Fixtures.files(Fixtures.ORC.resolve("cases")).stream()
                .filter(file -> Fixtures.stem(file).matches("(" + System.getProperty("cases", "") + ").*"))
                .map(file -> DynamicTest.dynamicTest(
                        Fixtures.stem(file), () -> check(file, orcSetups(Fixtures.stem(file)))));
    }

    private static List<Setup> orcSetups(String area) {
        Path layouts = Fixtures.ORC.resolve("layouts");
        List<Setup> setups = new ArrayList<>();
        Fixtures.BACKENDS.forEach(backend -> setups.add(new Setup(backend, layouts, List.of("--threads=3"))));
        setups.add(withoutOptimizer(area, layouts));
        return setups;
    }

    private static void check(Path file, List<Setup> setups) throws IOException {
        List<RecordedCase> cases = Files.readAllLines(file).stream()
                .filter(line -> !line.isEmpty())
                .map(RecordedCase::new)
                .toList();
        Collection<List<WrongAnswer>> byCase = setups.parallelStream()
                .flatMap(setup -> wrongAnswers(cases, setup).stream())
                .collect(Collectors.groupingBy(WrongAnswer::recorded, LinkedHashMap::new, Collectors.toList()))
                .values();
        assertTrue(
                byCase.isEmpty(),
                () -> byCase.size() + " cases fail in " + file.getFileName() + ":\n"
                        + byCase.stream()
                                .limit(FAILURES_SHOWN)
                                .map(ConformanceTest::describe)
                                .collect(Collectors.joining()));
    }

    private static String describe(List<WrongAnswer> ofOneCase) {
        WrongAnswer first = ofOneCase.get(0);
        return first.recorded.sql() + " " + first.recorded.settings() + "\n    " + first.why + "\n    in "
                + ofOneCase.size() + " setups, first in: " + first.setup + "\n";
    }

    private static List<Setup> setups(String area) {
        List<Setup> setups = new ArrayList<>();
        for (String backend : Fixtures.BACKENDS) {
            setups.add(new Setup(backend, Fixtures.TABLES, List.of()));
            setups.add(new Setup(backend, Fixtures.TABLES, TINY_BUDGETS));
            if (area.startsWith("core") || area.startsWith("relational")) {
                setups.add(new Setup(backend, Fixtures.TABLES_IN_PARTS, List.of("--threads=4")));
                setups.add(new Setup(backend, Fixtures.TABLES_IN_PARTS, List.of("--threads=3", TINY_POOL)));
            }
        }
        setups.add(new Setup(eitherBackend(area), Fixtures.TABLES, List.of(Fixtures.VECTORS)));
        if (!area.equals(PUSHED_FILTERS)) {
            setups.add(withoutOptimizer(area, Fixtures.TABLES));
        }
        return setups;
    }

    private static Setup withoutOptimizer(String area, Path tables) {
        return new Setup(eitherBackend(area), tables, List.of(NO_OPTIMIZER));
    }

    /** For what comes before the backends, each takes half of the files. */
    private static String eitherBackend(String area) {
        return Fixtures.BACKENDS.get(Math.floorMod(area.hashCode(), Fixtures.BACKENDS.size()));
    }

    /** The cases that share their settings run as one script. */
    private static List<WrongAnswer> wrongAnswers(List<RecordedCase> cases, Setup setup) {
        List<WrongAnswer> wrong = new ArrayList<>();
        cases.stream()
                .filter(recorded ->
                        !setup.options.contains(NO_OPTIMIZER) || !recorded.sql().contains(NEEDS_OPTIMIZER))
                .collect(Collectors.groupingBy(RecordedCase::settings, LinkedHashMap::new, Collectors.toList()))
                .forEach((settings, script) -> {
                    Outcome outcome = Outcome.ofSinter(arguments(script, settings, setup));
                    List<String> answers = outcome.out().lines().toList();
                    assertEquals(script.size(), answers.size(), outcome::err);
                    for (int i = 0; i < script.size(); i++) {
                        RecordedCase recorded = script.get(i);
                        recorded.difference(answers.get(i))
                                .ifPresent(why -> wrong.add(new WrongAnswer(recorded, setup, why)));
                    }
                });
        return wrong;
    }

    private static String[] arguments(List<RecordedCase> script, Map<Object, Object> settings, Setup setup) {
        List<String> arguments =
                new ArrayList<>(List.of("--format=json", "--keep-going", "--backend=" + setup.backend));
        arguments.addAll(setup.options);
        settings.forEach((key, value) -> arguments.add("--set=" + key + "=" + value));
        Fixtures.files(setup.tables).forEach(table -> arguments.add("--table=" + Fixtures.stem(table) + "=" + table));
        arguments.add(script.stream().map(RecordedCase::sql).collect(Collectors.joining("\n;\n")));
        return arguments.toArray(String[]::new);
    }
}
