package dev.sinter.cli;

import dev.sinter.cli.terminal.Screen;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The {@code sinter} command as a process. It writes UTF-8 whatever the locale. */
public final class Main {
    private static final int BUFFER_CHARS = 1 << 15;

    private Main() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] arguments) {
        // Not System.out, which would hide a failed write.
        FileOutputStream stdout = new FileOutputStream(FileDescriptor.out);
        Writer out = new BufferedWriter(new OutputStreamWriter(stdout, StandardCharsets.UTF_8), BUFFER_CHARS);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        Command command = new Command(out, err, Screen.ofProcess());
        Runtime.getRuntime().addShutdownHook(new Thread(command::abort));
        int status;
        try {
            status = command.run(arguments);
        } catch (IOException e) {
            status = BrokenPipe.caused(e) ? command.readerLeft() : command.cannotWrite(e);
        }
        System.exit(status);
    }
}
