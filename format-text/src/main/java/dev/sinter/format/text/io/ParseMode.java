package dev.sinter.format.text.io;

import dev.sinter.files.format.FileOptions;
import java.util.stream.Stream;

/** What becomes of a record that does not fit the schema. */
public enum ParseMode {
    /** It has nulls for what does not fit. */
    PERMISSIVE,
    DROPMALFORMED,
    FAILFAST;

    public static ParseMode of(FileOptions options, ParseMode byDefault) {
        String name = options.text("mode").orElse(byDefault.name());
        return Stream.of(values())
                .filter(mode -> mode.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> options.invalid("mode", "Choose PERMISSIVE, DROPMALFORMED or FAILFAST."));
    }
}
