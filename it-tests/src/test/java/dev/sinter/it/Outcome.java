package dev.sinter.it;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** The exit status, standard output and standard error of a command. */
public record Outcome(int status, String out, String err) {
    /** Runs the {@code sinter} command in this process. */
    public static Outcome ofSinter(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = ToolProvider.findFirst("sinter")
                .orElseThrow()
                .run(new PrintWriter(out), new PrintWriter(err), arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Runs a process to its end, with {@code input} as its standard input. */
    public static Outcome of(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Path err = Files.createTempFile("sinter", ".err");
        try {
            Process process = command.redirectError(err.toFile()).start();
            try (var stdin = process.outputWriter(StandardCharsets.UTF_8)) {
                stdin.write(input);
            }
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Outcome(process.waitFor(), out, Files.readString(err));
        } finally {
            Files.delete(err);
        }
    }
}
