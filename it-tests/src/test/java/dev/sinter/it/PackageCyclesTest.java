package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertFalse;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * No package depends on itself by way of another. The module {@code api} is left out: its few packages are one unit, in
 * which the exported types are the front of the hidden ones.
 */
class PackageCyclesTest {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
    private static final Pattern CLASS = Pattern.compile("(dev\\.sinter[a-z0-9.]*)\\.[A-Z]");

    private final Map<String, Set<String>> uses = new TreeMap<>();
    private final Set<String> checked = new HashSet<>();

    @Test
    void thereAreNone() throws IOException {
        for (Path module : Fixtures.files(Fixtures.PROJECT)) {
            Path sources = module.resolve("src/main/java/dev");
            if (Files.isDirectory(sources) && !module.endsWith("api")) {
                try (Stream<Path> files = Files.walk(sources)) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        note(Files.readString(file).replaceAll("(?s)/\\*\\*.*?\\*/", ""));
                    }
                }
            }
        }
        assertTrue(uses.get("dev.sinter.engine.analyze").contains("dev.sinter.engine.plan"));
        uses.keySet().forEach(name -> visit(name, new ArrayList<>()));
    }

    private void note(String source) {
        String name =
                PACKAGE.matcher(source).results().findFirst().orElseThrow().group(1);
        CLASS.matcher(source)
                .results()
                .map(found -> found.group(1))
                .filter(used -> !used.equals(name) && !used.contains(".shaded"))
                .forEach(uses.computeIfAbsent(name, key -> new TreeSet<>())::add);
    }

    private void visit(String name, List<String> path) {
        assertFalse(path.contains(name), () -> "A cycle: " + path + " leads back to " + name);
        if (checked.add(name)) {
            path.add(name);
            uses.getOrDefault(name, Set.of()).forEach(used -> visit(used, path));
            path.remove(name);
        }
    }
}
