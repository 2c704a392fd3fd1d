package dev.sinter.it.cli;

import static dev.sinter.it.ChildJvm.SINTER_MAIN;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.it.ChildJvm;
import dev.sinter.it.Outcome;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** What only a process of its own can show. */
class ProcessTest {
    @Test
    void readsAndWritesUtf8InAnAsciiLocale() throws Exception {
        ProcessBuilder command = ChildJvm.java("-Dfile.encoding=US-ASCII", SINTER_MAIN, "--format=jsonl", "-f", "-");
        command.environment().put("LC_ALL", "C");
        assertEquals(new Outcome(0, "{\"a\":\"é語😀\"}\n", ""), Outcome.of(command, "SELECT 'é語😀' AS a"));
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
