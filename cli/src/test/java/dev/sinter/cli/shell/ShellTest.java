package dev.sinter.cli.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.UserFunction;
import dev.sinter.cli.format.Format;
import dev.sinter.cli.script.ScriptRunner;
import dev.sinter.cli.script.Source;
import dev.sinter.cli.terminal.ProgressBar;
import dev.sinter.cli.terminal.Screen;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ShellTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private static Terminal typing(String keys) throws IOException {
        return new DumbTerminal(
                "test",
                "dumb",
                new ByteArrayInputStream(keys.getBytes(StandardCharsets.UTF_8)),
                OutputStream.nullOutputStream(),
                StandardCharsets.UTF_8);
    }

    private ScriptRunner runnerOf(Sinter sinter) {
        return new ScriptRunner(sinter, out, new PrintWriter(err), Screen.NONE, Format.JSONL, false);
    }

    private void run(Sinter sinter, Terminal terminal) throws IOException {
        new Shell(terminal, folder.resolve("history"), runnerOf(sinter)).run();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bytebuddy", "janino"})
    void runsAtEachSemicolonAndOutlivesErrors(String backend) throws IOException {
        String keys = """
                SELECT 1 / 0;
                SET spark.sql.ansi.enabled=false;
                SELECT 'a;\\'
                !' AS s, -- ;
                1 / 0 AS q;
                exit
                SELECT 2;
                """;
        try (Sinter sinter = Sinter.builder().backend(backend).build();
                Terminal terminal = typing(keys)) {
            run(sinter, terminal);
        }
        assertTrue(err.toString().startsWith("[DIVIDE_BY_ZERO]"), err::toString);
        assertTrue(out.toString().endsWith("{\"s\":\"a;'\\n!\",\"q\":null}\n"), out::toString);
        assertTrue(Files.readString(folder.resolve("history")).contains("SELECT 1 / 0;"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bytebuddy", "janino"})
    void controlCCancelsOnlyTheRunningStatement(String backend) throws IOException {
        try (Terminal terminal = typing("SELECT max(press(id)) FROM range(1000000000000000);\nSELECT 2 AS a;\n")) {
            LongUnaryOperator press = id -> {
                if (id == 0) {
                    terminal.raise(Terminal.Signal.INT);
                }
                return id;
            };
            try (Sinter sinter = Sinter.builder()
                    .backend(backend)
                    .function(UserFunction.ofLambda("press", List.of(DataType.BIGINT), DataType.BIGINT, press))
                    .build()) {
                run(sinter, terminal);
            }
        }
        assertTrue(err.toString().startsWith("[QUERY_CANCELLED]"), err::toString);
        assertEquals("{\"a\":2}\n", out.toString());
    }

    @Test
    void completesNamesAndFields() {
        try (Sinter sinter = Sinter.create()) {
            sinter.register("orders", StructType.parse("id INT, items ARRAY<STRUCT<sku:INT,qty:INT>>"), List.of());
            Completion completion = new Completion(() -> sinter);
            assertTrue(completion.wordsLike("i").containsAll(List.of("items", "orders", "inline", "SELECT")));
            assertEquals(List.of("Items.qty", "Items.sku"), completion.wordsLike("Items.s"));
            assertEquals(List.of("orders.id", "orders.items"), completion.wordsLike("orders."));
        }
    }

    @Test
    void completesInTheCurrentDatabase() throws IOException {
        try (Sinter sinter = Sinter.builder().allowChanges(true).build()) {
            ScriptRunner runner = runnerOf(sinter);
            Completion completion = new Completion(runner::session);
            runner.run(Source.argument("CREATE DATABASE d; CREATE VIEW d.v AS SELECT 1 AS a; USE d"), null);
            assertEquals(List.of("v.a"), completion.wordsLike("v."));
        }
    }

    @Test
    void theProgressBarGivesWayToRows() throws Exception {
        try (ProgressBar bar = new ProgressBar(new PrintWriter(err))) {
            bar.accept(0.5);
            while (!err.toString().contains("█".repeat(15) + "░".repeat(15) + " 50% read")) {
                Thread.sleep(20);
            }
            bar.givingWayTo(err).write("row");
        }
        assertTrue(err.toString().endsWith("\r\033[Krow"), err::toString);
    }
}
