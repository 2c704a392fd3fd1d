package dev.sinter.it.docs;

import dev.sinter.it.Fixtures;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs the examples of every page by the rules of {@link ExamplesTest}, and prints each that goes wrong. It is a process of
 * its own because examples name files by relative paths, and a JVM cannot change its working directory.
 */
public final class ExampleRunner {
    /** These build the project, take minutes or start another JVM. */
    private static final List<String> SKIPPED_COMMANDS =
            List.of("mvn", "benchmarks/run", "java", "spark-shell", "spark-submit");

    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"'])+");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");
    private static final Pattern TIME = Pattern.compile("\"millis\":[\\d.]+");

    private final Path project;
    private final Page page;

    private ExampleRunner(Path project, Page page) {
        this.project = project;
        this.page = page;
    }

    /** Takes the project's root. It must start in an empty directory that is on its class path. */
    public static void main(String[] arguments) throws IOException {
        if (!Fixtures.files(Path.of(".")).isEmpty()) {
            throw new IllegalStateException("Start in an empty directory: it is cleared for each page.");
        }
        Path project = Path.of(arguments[0]);
        for (Page page : Page.allIn(project)) {
            new ExampleRunner(project, page).run();
        }
    }

    private void run() throws IOException {
        List<Block> blocks = page.blocks().stream()
                .filter(block -> block.source().isEmpty() && !Page.NOT_CODE.contains(block.language()))
                .toList();
        startAfresh();
        runJava(blocks.stream().filter(block -> block.language().equals("java")).toList());
        List<Path> ofJava = Fixtures.files(Path.of("."));
        for (String backend : Fixtures.BACKENDS) {
            deleteAllBut(ofJava);
            for (Block block : blocks) {
                switch (block.language()) {
                    case "java" -> {}
                    case "sql" ->
                        check(block, sinter(backend, List.of("--table", "orders=examples/orders.orc", block.text())));
                    case "sh" -> check(block, runCommands(block, backend));
                    default -> report(block, "The language '" + block.language() + "' is of no known kind.");
                }
            }
        }
    }

    private void runJava(List<Block> blocks) throws IOException {
        if (blocks.isEmpty()) {
            return;
        }
        try {
            Map<Integer, Outcome> outcomes = JavaExamples.run(page, blocks);
            blocks.forEach(block -> check(block, outcomes.get(block.line())));
        } catch (IllegalArgumentException | ReflectiveOperationException failure) {
            report(blocks.get(0), String.valueOf(failure.getCause() == null ? failure : failure.getCause()));
        }
    }

    private static Outcome runCommands(Block block, String backend) {
        Outcome all = new Outcome(0, "", "");
        for (String line : block.text().replace("\\\n", "").lines().toList()) {
            List<String> words = words(line);
            if (!words.isEmpty() && !SKIPPED_COMMANDS.contains(words.get(0))) {
                Outcome next = words.get(0).equals("./sinter")
                        ? sinter(backend, words.subList(1, words.size()))
                        : new Outcome(127, "", "The command " + words.get(0) + " is of no known kind.");
                all = new Outcome(
                        Math.max(all.status(), next.status()), all.out() + next.out(), all.err() + next.err());
            }
        }
        return all;
    }

    /** Splits a line as a shell does, up to any comment. Nothing is expanded. */
    private static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .takeWhile(word -> !word.group().startsWith("#"))
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
                .toList();
    }

    private static Outcome sinter(String backend, List<String> arguments) {
        List<String> all = new ArrayList<>(List.of("--backend", backend));
        all.addAll(arguments);
        return Outcome.ofSinter(all.toArray(String[]::new));
    }

    private void check(Block block, Outcome outcome) {
        String printed = outcome.out() + (outcome.status() == 0 ? "" : outcome.err());
        boolean asShown = block.output()
                .map(shown -> withoutTimes(shown).equals(withoutTimes(printed)))
                .orElse(outcome.status() == 0);
        if (!asShown) {
            report(block, "The example printed:\n" + printed);
        }
    }

    private static String withoutTimes(String output) {
        return TIME.matcher(output).replaceAll("");
    }

    private void report(Block block, String problem) {
        System.out.println(page + ":" + block.line() + ": " + problem);
    }

    /** Leaves in the working directory only a copy of the files that lie directly in {@code examples}. */
    private void startAfresh() throws IOException {
        deleteAllBut(List.of());
        Path examples = Files.createDirectory(Path.of("examples"));
        for (Path file : Fixtures.files(project.resolve("examples"))) {
            if (Files.isRegularFile(file)) {
                Files.copy(file, examples.resolve(file.getFileName()));
            }
        }
    }

    private static void deleteAllBut(List<Path> kept) throws IOException {
        for (Path entry : Fixtures.files(Path.of("."))) {
            if (!kept.contains(entry)) {
                try (Stream<Path> files = Files.walk(entry)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        }
    }
}
