package dev.sinter.it.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's links lead somewhere, and its lists keep up with the product. */
class ManualTest {
    @Test
    void everyLinkHasItsTarget() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Page page : Page.allIn(Fixtures.PROJECT)) {
            for (String link : page.links()) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length == 2 && !Page.read(target).anchors().contains(parts[1]))) {
                    broken.add(page + ": " + link);
                }
            }
        }
        assertEquals(List.of(), broken);
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertNamed(Page.allIn(Fixtures.PROJECT).stream().skip(1).map(page -> "(docs/" + page + ")"), "README.md");
    }

    @Test
    void everySettingIsListed() throws IOException {
        try (Sinter sinter = Sinter.create()) {
            Stream<String> keys = sinter.sql("SET").execute().toList().stream().map(row -> "`" + row.get(0) + "`");
            assertNamed(keys, "docs/settings.md", "docs/orc.md", "docs/parquet.md");
        }
    }

    @Test
    void everyOptionOfTheCommandIsListed() throws IOException {
        Stream<String> options = Pattern.compile("(?<= )--?[a-z][a-z-]*")
                .matcher(Outcome.ofSinter("--help").out())
                .results()
                .map(MatchResult::group);
        assertNamed(options.map(option -> "`" + option), "docs/cli.md");
    }

    private static void assertNamed(Stream<String> names, String... pages) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String page : pages) {
            text.append(Files.readString(Fixtures.PROJECT.resolve(page)));
        }
        assertEquals(List.of(), names.filter(name -> text.indexOf(name) < 0).toList(), "Missing from " + pages[0]);
    }
}
