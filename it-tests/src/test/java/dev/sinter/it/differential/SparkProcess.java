package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.sinter.it.ChildJvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Spark in another process, which answers each line that it is sent with a line of JSON. */
final class SparkProcess implements AutoCloseable {
    static final List<String> INTERPRETED =
            List.of("SET spark.sql.codegen.wholeStage=false", "SET spark.sql.codegen.factoryMode=NO_CODEGEN");

    private final Path log;
    private final Writer input;
    private final BufferedReader output;
    private List<String> inForce = List.of();

    /** Starts a program, or a Java source file, which writes its standard error to {@code log}. */
    SparkProcess(String program, Path log) throws IOException {
        ProcessBuilder command = program.endsWith(".java")
                ? ChildJvm.java(
                        "@benchmarks/spark.options",
                        "-Dlog4j2.configurationFile=benchmarks/src/main/resources/log4j2.properties",
                        "-Duser.timezone=UTC",
                        program)
                : new ProcessBuilder(program);
        Process process = command.redirectError(log.toFile()).start();
        this.log = log;
        this.input = process.outputWriter(StandardCharsets.UTF_8);
        this.output = process.inputReader(StandardCharsets.UTF_8);
    }

    /** Returns Spark as some statements, which change settings and define views, leave it. */
    Subject after(List<String> prelude) {
        return statements -> {
            if (!prelude.equals(inForce)) {
                prelude.stream().map(this::answer).forEach(answer -> assertFalse(answer.failed(), answer::message));
                inForce = prelude;
            }
            return statements.stream().map(Sql::toString).map(this::answer).toList();
        };
    }

    Answer answer(String statement) {
        try {
            input.write(statement + "\n");
            input.flush();
            String line = output.readLine();
            assertNotNull(line, line == null ? "Spark ended at " + statement + "\n" + Files.readString(log) : "");
            return Answer.parse(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends its input, and waits for the end of its output. */
    @Override
    public void close() throws IOException {
        input.close();
        try (output) {
            output.transferTo(Writer.nullWriter());
        }
    }
}
