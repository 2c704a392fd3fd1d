package dev.sinter.it.cli;

import static dev.sinter.it.ChildJvm.SINTER_MAIN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.ChildJvm;
import dev.sinter.it.Outcome;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. */
class ProcessTest {
    @Test
    void readsAndWritesUtf8InAnAsciiLocale() throws Exception {
        ProcessBuilder command = ChildJvm.java("-Dfile.encoding=US-ASCII", SINTER_MAIN, "--format=jsonl", "-f", "-");
        command.environment().put("LC_ALL", "C");
        assertEquals(new Outcome(0, "{\"a\":\"é語😀\"}\n", ""), Outcome.of(command, "SELECT 'é語😀' AS a"));
    }

    @Test
    void aClosedPipeThatKeepsAStatementFromRunningIsAFailure(@TempDir Path folder) throws Exception {
        String file = folder.resolve("f.orc").toString();
        Process process = ChildJvm.java(SINTER_MAIN, "--output", file, "SELECT id FROM range(1000000); SELECT 1")
                .start();
        process.getInputStream().close();
        String said = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertTrue(said.contains("1 of the statements did not run"), said);
        assertEquals(1, process.waitFor());
    }

    @Test
    void aClosedPipeEndsAnEndlessQueryQuietly() throws Exception {
        Process process = ChildJvm.java("-Xmx64m", SINTER_MAIN, "SELECT id FROM range(1000000000000)")
                .start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            assertEquals("┌─────┐", out.readLine());
        }
        assertEquals("", new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
        assertEquals(0, process.waitFor());
    }
}
