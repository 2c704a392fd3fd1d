package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Nothing depends on itself by way of another. The module {@code api} is checked by file, as its exported types are the
 * front of its hidden ones, and the others by package.
 */
class CyclesTest {
    private record Use(String user, String used) {}

    /** The uses that close a cycle, each of which a released method needs. */
    private static final List<Use> FORCED = List.of(
            // DataType.parse, StructType.parse and StructType.ofRecord make types of every class.
            new Use("dev.sinter.types.DataType", "dev.sinter.internal.text.TypeParser"),
            new Use("dev.sinter.types.StructType", "dev.sinter.internal.text.TypeParser"),
            new Use("dev.sinter.types.StructType", "dev.sinter.internal.JavaTypes"),
            // Expression.isin takes a Plan, and Expression.over a Window, both of which are built from expressions.
            new Use("dev.sinter.Expression", "dev.sinter.Plan"),
            new Use("dev.sinter.Expression", "dev.sinter.Window"),
            // Plan.groupBy gives a GroupedPlan, whose agg gives a Plan.
            new Use("dev.sinter.Plan", "dev.sinter.GroupedPlan"),
            // Query.successor gives a Sinter, whose sql gives a Query.
            new Use("dev.sinter.Query", "dev.sinter.Sinter"));

    private static final Pattern COMMENT_OR_LITERAL =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\n]*|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'\\\\?.'");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
    private static final Pattern QUALIFIED_NAME = Pattern.compile("(dev\\.sinter[a-z0-9.]*)\\.[A-Z]\\w*");
    private static final Pattern SIMPLE_NAME = Pattern.compile("(?<![.\\w])[A-Z]\\w*");

    private final Map<String, Set<String>> uses = new TreeMap<>();

    @Test
    void packagesHaveNone() throws IOException {
        for (Path module : Fixtures.files(Fixtures.PROJECT)) {
            if (Files.isDirectory(sourcesOf(module)) && !module.endsWith("api")) {
                for (Path file : filesOf(module)) {
                    String code = Files.readString(file).replaceAll("(?s)/\\*\\*.*?\\*/", "");
                    note(
                            packageOf(code),
                            QUALIFIED_NAME
                                    .matcher(code)
                                    .results()
                                    .map(found -> found.group(1))
                                    .filter(used -> !used.contains(".shaded")));
                }
            }
        }
        assertTrue(uses.get("dev.sinter.engine.analyze").contains("dev.sinter.engine.plan"));
        assertNoCycle();
    }

    @Test
    void theFilesOfTheApiHaveOnlyTheForcedOnes() throws IOException {
        for (Path file : filesOf(Fixtures.PROJECT.resolve("api"))) {
            String code = COMMENT_OR_LITERAL.matcher(Files.readString(file)).replaceAll("");
            String prefix = packageOf(code) + ".";
            String name = prefix + file.getFileName().toString().replace(".java", "");
            note(name, QUALIFIED_NAME.matcher(code).results().map(MatchResult::group));
            note(name, SIMPLE_NAME.matcher(code).results().map(found -> prefix + found.group()));
        }
        FORCED.forEach(use -> assertTrue(usesOf(use.user()).remove(use.used()), use + " is gone"));
        assertNoCycle();
        for (Use use : FORCED) {
            usesOf(use.user()).add(use.used());
            assertThrows(AssertionError.class, this::assertNoCycle, use + " closes no cycle");
            usesOf(use.user()).remove(use.used());
        }
    }

    private static Path sourcesOf(Path module) {
        return module.resolve("src/main/java/dev");
    }

    private static List<Path> filesOf(Path module) throws IOException {
        try (Stream<Path> files = Files.walk(sourcesOf(module))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static String packageOf(String code) {
        return PACKAGE.matcher(code).results().findFirst().orElseThrow().group(1);
    }

    private Set<String> usesOf(String name) {
        return uses.computeIfAbsent(name, key -> new TreeSet<>());
    }

    private void note(String name, Stream<String> used) {
        used.filter(other -> !other.equals(name)).forEach(usesOf(name)::add);
    }

    private void assertNoCycle() {
        Set<String> checked = new HashSet<>();
        uses.keySet().forEach(name -> visit(name, new ArrayList<>(), checked));
    }

    private void visit(String name, List<String> path, Set<String> checked) {
        assertFalse(path.contains(name), () -> "A cycle: " + path + " leads back to " + name);
        if (checked.add(name)) {
            path.add(name);
            uses.getOrDefault(name, Set.of()).forEach(used -> visit(used, path, checked));
            path.remove(name);
        }
    }
}
