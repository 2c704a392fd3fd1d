package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's examples print what it says that they print, in the {@code text} block after each. */
class ExamplesTest {
    private static final String OUTPUT = ".*?```text\n(?<output>.*?)```";

    @Test
    void theJavaExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
        Matcher example = inReadme("```java\n(?<code>.*?)```" + OUTPUT);
        Path source = Files.writeString(folder.resolve("Example.java"), example.group("code"));
        assertEquals(new Outcome(0, example.group("output"), ""), Outcome.of(ChildJvm.java(source.toString()), ""));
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
