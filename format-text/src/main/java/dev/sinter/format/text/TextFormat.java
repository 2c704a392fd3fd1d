package dev.sinter.format.text;

import dev.sinter.files.FileFormat;
import dev.sinter.format.text.io.Codec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format of text. Where SQL names it, it has Spark's defaults; where a file's ending chose it, those for people. */
abstract class TextFormat extends FileFormat {
    private final List<String> endings;

    /** The location whose ending chose this format, if that is how it was chosen. */
    final @Nullable String chosenFor;

    TextFormat(@Nullable String chosenFor, String... endings) {
        this.chosenFor = chosenFor;
        this.endings = List.of(endings);
    }

    @Override
    public final boolean ownsName(String fileName) {
        return endings.stream().anyMatch(Codec.plainName(fileName)::endsWith);
    }
}
