package dev.sinter.cli;

import dev.sinter.cli.terminal.Screen;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.spi.ToolProvider;

/** The {@code sinter} command inside the caller's process: {@code ToolProvider.findFirst("sinter")}. */
public final class SinterTool implements ToolProvider {
    /** For {@link java.util.ServiceLoader}. */
    public SinterTool() {}

    @Override
    public String name() {
        return "sinter";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        Command command = new Command(new BufferedWriter(new Checked(out)), err, Screen.NONE);
        try {
            return command.run(arguments);
        } catch (IOException e) {
            return command.cannotWrite(e);
        }
    }

    /** Throws where a {@code PrintWriter} would only note that a write failed. */
    private static final class Checked extends Writer {
        private final PrintWriter target;

        Checked(PrintWriter target) {
            this.target = target;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            target.write(text, offset, length);
            flush();
        }

        @Override
        public void flush() throws IOException {
            if (target.checkError()) {
                throw new IOException("its writer has failed");
            }
        }

        @Override
        public void close() {
            // The writer is the caller's.
        }
    }
}
