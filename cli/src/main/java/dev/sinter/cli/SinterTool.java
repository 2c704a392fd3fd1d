package dev.sinter.cli;

import java.io.IOException;
import java.io.PrintWriter;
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
        Command command = new Command(out, err, Screen.NONE);
        try {
            return command.run(arguments);
        } catch (IOException e) {
            return command.cannotWrite(e);
        }
    }
}
