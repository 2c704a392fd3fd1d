package dev.sinter.it.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every example in the README and the manual runs. Each page starts in a directory that has only the data of {@code examples},
 * and a block's fence says what is done with it:
 *
 * <ul>
 *   <li>{@code java}: the page's blocks are {@linkplain JavaExamples one program}, which runs before its other examples.
 *   <li>{@code sql}: the command runs it by itself, on each backend, with the table {@code orders}.
 *   <li>{@code sh}: each {@code ./sinter} runs on each backend. Maven, the benchmarks and other JVMs are skipped.
 *   <li>Any language and {@code from=PATH}: it is an excerpt of that file, which another part of the build runs.
 *   <li>{@code text}, {@code json}, {@code csv} or {@code xml}: it is no example. Directly after one, it is what that
 *       prints, apart from {@code millis}. An example may fail only if its error is shown so.
 * </ul>
 *
 * <p>Any other block or command fails the test.
 */
class ExamplesTest {
    @Test
    void theyPrintWhatThePagesShow(@TempDir Path folder) throws Exception {
        ProcessBuilder runner = ChildJvm.java(ExampleRunner.class.getName(), Fixtures.PROJECT.toString());
        List<String> command = runner.command();
        int classPath = command.indexOf("-cp") + 1;
        command.set(classPath, command.get(classPath) + File.pathSeparator + folder);
        assertEquals(new Outcome(0, "", ""), Outcome.of(runner.directory(folder.toFile()), ""));
    }

    @Test
    void excerptsAreInTheirFiles() throws IOException {
        for (Page page : Page.allIn(Fixtures.PROJECT)) {
            for (Block block : page.blocks()) {
                if (block.source().isPresent()) {
                    Path source = Fixtures.PROJECT.resolve(block.source().get());
                    assertTrue(
                            withoutSpace(Files.readString(source)).contains(withoutSpace(block.text())),
                            page + ":" + block.line() + " is not in " + source);
                }
            }
        }
    }

    /** The formatter wraps a source as it likes. */
    private static String withoutSpace(String code) {
        return code.replaceAll("\\s+", "");
    }

    @Test
    void theReceiptsProgramRuns() throws Exception {
        Outcome outcome = Outcome.of(ChildJvm.java("examples/Receipts.java"), "");
        assertEquals(0, outcome.status(), outcome.err());
        assertTrue(outcome.out().contains("Order 2 for Kenji, 2025-03-01\n  3 x tea at 6.25\n"), outcome.out());
    }
}
