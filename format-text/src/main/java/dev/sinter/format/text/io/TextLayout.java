package dev.sinter.format.text.io;

import dev.sinter.files.format.FileOptions;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * How the bytes of a table's files make lines.
 *
 * @param strict whether bytes that the encoding lacks are an error, and do not become U+FFFD
 */
public record TextLayout(Charset encoding, LineEnds lineEnds, boolean strict) {
    public static TextLayout of(FileOptions options, boolean strict) {
        options.ignore("compression");
        if (!options.flag("mergeSchema", true)) {
            throw options.invalid(
                    "mergeSchema", "The columns of text come from all its files. Declare them to spare that.");
        }
        return new TextLayout(encodingOf(options), LineEnds.of(options), strict);
    }

    static Charset encodingOf(FileOptions options) {
        Optional<String> alias = options.text("charset");
        Optional<String> name = options.text("encoding");
        try {
            return Charset.forName(name.or(() -> alias).orElse("UTF-8"));
        } catch (IllegalArgumentException unknown) {
            throw options.invalid(
                    name.isPresent() ? "encoding" : "charset", "Give one such as UTF-8, UTF-16 or windows-1252.");
        }
    }
}
