package dev.sinter.format.text.json;

import dev.sinter.files.format.FileScan;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.RecordBatcher;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.format.JsonDecoder;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.StructType;
import java.io.IOException;

/** Reads JSON records into batches. */
final class JsonRows extends RecordBatcher {
    private final TextInput input;
    private final JsonDecoder decoder;
    private final StructType parsed;
    private final ParseMode mode;

    JsonRows(TextInput input, Records records, JsonDecoder decoder, FileScan scan, ParseMode mode) {
        super(records, scan.need().parts().size());
        this.input = input;
        this.decoder = decoder;
        this.parsed = StructType.of(
                scan.need().parts().keySet().stream().map(scan.schema()::field).toList());
        this.mode = mode;
    }

    @Override
    protected void clear() {
        decoder.clear();
    }

    @Override
    protected int add(int rows) throws IOException {
        if (decoder.parse(records.bytes(), records.start(), records.length()) || mode == ParseMode.PERMISSIVE) {
            return decoder.addRows();
        }
        if (mode == ParseMode.FAILFAST) {
            throw input.malformed(
                    records.offset(),
                    records.quoted() + " is not a JSON object" + (parsed.size() == 0 ? "" : " that fits " + parsed),
                    "Correct it, or set the option mode to PERMISSIVE or DROPMALFORMED.");
        }
        return rows;
    }

    @Override
    public StructVector columns() {
        return decoder.columns();
    }
}
