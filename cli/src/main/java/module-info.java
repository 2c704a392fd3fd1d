import org.jspecify.annotations.NullMarked;

/** The {@code sinter} command, on the public API alone. */
@NullMarked
module dev.sinter.cli {
    requires dev.sinter.api;
    requires info.picocli;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires static org.jspecify;

    provides java.util.spi.ToolProvider with
            dev.sinter.cli.SinterTool;
}
