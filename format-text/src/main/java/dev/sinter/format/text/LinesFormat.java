package dev.sinter.format.text;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.format.text.io.TextLayout;
import dev.sinter.format.text.io.TextWriter;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.types.StructType;
import org.jspecify.annotations.Nullable;

/** The format of plain lines, which SQL calls {@code text}, for {@link java.util.ServiceLoader}. */
public final class LinesFormat extends TextFormat {
    /** Creates the provider. */
    public LinesFormat() {
        this(null);
    }

    private LinesFormat(@Nullable String chosenFor) {
        super(chosenFor, ".txt");
    }

    @Override
    public String name() {
        return "text";
    }

    @Override
    public Format chosenFor(String location) {
        return new LinesFormat(location);
    }

    @Override
    protected FormatReader newReader(FileOptions options, FormatContext context) {
        LinesFile file = new LinesFile(TextLayout.of(options, chosenFor != null), options.flag("wholetext", false));
        return input -> file;
    }

    @Override
    protected FormatWriter newWriter(StructType schema, FileOptions options, FormatContext context) {
        LinesFile.requireOneString(schema);
        return new TextWriter(".txt", options, chosenFor) {};
    }
}
