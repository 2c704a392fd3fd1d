package dev.sinter.format.text.json;

import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.format.text.infer.FileCache;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Framing;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.format.text.io.TextFile;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.format.JsonDecoder;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads the JSON files of one table. */
public final class JsonReader implements FormatReader {
    private final JsonOptions options;
    private final TextConversions conversions;
    private final FileCache<JsonInference.Finding> findings = new FileCache<>();

    public JsonReader(JsonOptions options, TextConversions conversions) {
        this.options = options;
        this.conversions = conversions;
    }

    @Override
    public DataFile open(InputFile input) throws IOException {
        Boolean multiLine = options.multiLine();
        return new JsonFile(
                multiLine != null ? multiLine : spansLines(new TextInput(input, options.layout()).sample()));
    }

    /** Returns whether a text starts with an array, or with an object that its first line does not close. */
    private boolean spansLines(byte[] sample) {
        int first = Bytes.skipBlanks(sample, Records.markLength(sample, sample.length), sample.length);
        int end =
                Bytes.dropBlanks(sample, first, options.layout().lineEnds().endOfRecord(sample, first, sample.length));
        return first < end && (sample[first] == '[' || (sample[first] == '{' && sample[end - 1] != '}'));
    }

    @Override
    public StructType merge(Map<StructType, String> schemas) {
        return JsonTypes.ofTable(schemas.keySet(), options.dropsNullFields(), conversions);
    }

    private final class JsonFile extends TextFile {
        private final boolean multiLine;

        JsonFile(boolean multiLine) {
            super(options.layout());
            this.multiLine = multiLine;
        }

        @Override
        protected boolean hasRecordsOfOneLine() {
            return !multiLine;
        }

        private Records records(TextInput text, FileRange range) throws IOException {
            if (multiLine && options.forPeople()) {
                return new DocumentRecords(text, options.newFactory());
            }
            return text.records(multiLine ? Framing.WHOLE : text.lineEnds(), range);
        }

        @Override
        public StructType schema(InputFile input) throws IOException {
            return infer(input).schema();
        }

        private JsonInference.Finding infer(InputFile input) throws IOException {
            return findings.get(input, () -> {
                TextInput text = textOf(input);
                try (Records records = records(text, text.whole())) {
                    return new JsonInference(text, options, conversions).run(records);
                }
            });
        }

        @Override
        public RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException {
            SchemaChecks.requireTypes("json", scan.schema(), JsonTypes::canBeRead, "Give its maps strings as keys.");
            Map<String, String> rules = new HashMap<>(options.syntaxOptions());
            (options.forPeople() ? infer(input).patterns() : options.patterns()).addTo(rules);
            int corruptColumn = options.malformed().corruptColumnIn(scan.schema());
            JsonDecoder decoder =
                    conversions.newJsonDecoder(scan.schema(), need(scan, corruptColumn), rules, corruptColumn);
            TextInput text = textOf(input);
            return new JsonRows(
                    text,
                    records(text, range),
                    decoder,
                    scan,
                    options.malformed().mode());
        }

        /** Where it shows whether a record is malformed, every field of the needed columns has a say, as in Spark. */
        private Need need(FileScan scan, int corruptColumn) {
            boolean inferredToFit = options.forPeople() && options.malformed().mode() == ParseMode.FAILFAST;
            boolean shows = options.malformed().mode() != ParseMode.PERMISSIVE
                    || scan.need().parts().containsKey(corruptColumn);
            return inferredToFit || !shows
                    ? scan.need()
                    : Need.of(options.malformed().columnsToParse(scan).stream()
                            .collect(Collectors.toMap(column -> column, column -> Need.ALL)));
        }
    }
}
