package dev.sinter.format.text;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.format.text.json.JsonOptions;
import dev.sinter.format.text.json.JsonReader;
import dev.sinter.format.text.json.JsonWriter;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.types.StructType;
import org.jspecify.annotations.Nullable;

/** The JSON format, for {@link java.util.ServiceLoader}. */
public final class JsonFormat extends TextFormat {
    /** Creates the provider. */
    public JsonFormat() {
        this(null);
    }

    private JsonFormat(@Nullable String chosenFor) {
        super(chosenFor, ".json", ".jsonl", ".ndjson");
    }

    @Override
    public String name() {
        return "json";
    }

    @Override
    public Format chosenFor(String location) {
        return new JsonFormat(location);
    }

    @Override
    protected FormatReader newReader(FileOptions options, FormatContext context) {
        options.ignore("ignoreNullFields", "pretty");
        return new JsonReader(JsonOptions.of(options, chosenFor != null), context.textConversions());
    }

    @Override
    protected FormatWriter newWriter(StructType schema, FileOptions options, FormatContext context) {
        options.ignore("mode", "multiLine");
        return new JsonWriter(schema, options, context.zone(), chosenFor);
    }
}
