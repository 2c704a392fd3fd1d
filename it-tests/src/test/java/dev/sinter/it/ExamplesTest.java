package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples in the documentation print what it says that they print, in the {@code text} block after each. */
class ExamplesTest {
    private static final String OUTPUT = ".*?```text\n(?<output>.*?)```";

    @Test
    void theJavaExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
        Matcher example = inReadme("```java\n(?<code>.*?)```" + OUTPUT);
        Path source = Files.writeString(folder.resolve("Example.java"), example.group("code"));
        assertEquals(new Outcome(0, example.group("output"), ""), Outcome.of(ChildJvm.java(source.toString()), ""));
    }

    /** The page's examples are the statements of one method. */
    @Test
    void theEmbeddingExamplesCompileAndRun(@TempDir Path folder) throws Exception {
        String page = Files.readString(Fixtures.PROJECT.resolve("docs/embedding.md"));
        Path source = Files.writeString(folder.resolve("Embedding.java"), """
                import dev.sinter.*;
                import dev.sinter.types.*;
                import java.util.*;
                import java.util.concurrent.atomic.*;
                import java.util.function.*;
                public class Embedding { public static void main(String[] arguments) throws Exception { %s } }
                """.formatted(blocks(page, "java")));
        assertEquals(new Outcome(0, blocks(page, "text"), ""), Outcome.of(ChildJvm.java(source.toString()), ""));
    }

    @Test
    void theExampleOfExpressionsCompilesAndRuns(@TempDir Path folder) throws Exception {
        String page = Files.readString(Fixtures.PROJECT.resolve("docs/java-api.md"));
        String section = page.substring(page.indexOf("## Expressions as data"), page.indexOf("### Inspecting"));
        Path source = Files.writeString(folder.resolve("Filters.java"), """
        import static dev.sinter.Functions.*;
        import dev.sinter.*;
        import java.util.*;
        public class Filters { public static void main(String[] arguments) { %s } }
        """.formatted(blocks(section, "java")));
        assertEquals(new Outcome(0, blocks(section, "text"), ""), Outcome.of(ChildJvm.java(source.toString()), ""));
    }

    /** The build runs that project. */
    @Test
    void theGuideToTestingJobsShowsItsExample() throws IOException {
        String page = Files.readString(Fixtures.PROJECT.resolve("docs/testing-jobs.md"));
        Path project = Fixtures.PROJECT.resolve("examples/job-test");
        String test = Files.readString(project.resolve("src/test/java/DailyRevenueTest.java"));
        assertEquals(Files.readString(project.resolve("daily_revenue.sql")), blocks(page, "sql"));
        assertEquals(test.substring(test.indexOf("public class")), blocks(page, "java"));
    }

    private static String blocks(String page, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    @OnBothBackends
    void theFirstCommandRuns(String backend) throws IOException {
        Matcher example = inReadme("\\./sinter --table (?<table>\\w+)=(?<path>\\S+)[\\s\\\\]+\"(?<sql>.*?)\"" + OUTPUT);
        String table = example.group("table") + "=" + Fixtures.PROJECT.resolve(example.group("path"));
        Outcome outcome = Outcome.ofSinter("--backend", backend, "--table", table, example.group("sql"));
        assertEquals(new Outcome(0, example.group("output"), ""), outcome);
    }

    @Test
    void theReceiptsExampleCompilesAndRuns() throws Exception {
        Outcome outcome = Outcome.of(ChildJvm.java("examples/Receipts.java"), "");
        assertEquals(0, outcome.status(), outcome.err());
        assertTrue(outcome.out().contains("Order 2 for Kenji, 2025-03-01\n  3 x tea at 6.25\n"), outcome.out());
    }

    private static Matcher inReadme(String pattern) throws IOException {
        Matcher found = Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(Files.readString(Fixtures.PROJECT.resolve("README.md")));
        assertTrue(found.find(), "The README has no " + pattern);
        return found;
    }
}
