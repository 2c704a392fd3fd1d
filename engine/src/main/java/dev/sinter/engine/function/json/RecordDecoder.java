package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.function.json.TypedReader.Converter;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.JsonDecoder;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.time.ZoneId;
import java.util.Map;

/** Reads the records of JSON files into vectors, with the converters of {@code from_json}. */
public final class RecordDecoder implements JsonDecoder {
    private final Slice record = new Slice();
    private final Jackson jackson;
    private final TypedReader reader;
    private final Nodes nodes;
    private final Converter row;
    private final NodeColumn batch;
    private final int columns;
    private final int corruptColumn;
    private final IntList rows = new IntList();
    private boolean fits;

    public RecordDecoder(StructType schema, Need need, Map<String, String> given, int corruptColumn, ZoneId zone) {
        JsonOptions options = JsonOptions.of(given, zone);
        this.jackson = new Jackson(options.flagsOn());
        this.reader = new TypedReader(new TypedReading(schema, options, false, corruptColumn), need);
        this.nodes = reader.nodes();
        this.row = reader.outermost();
        this.batch = new NodeColumn(schema, need, nodes);
        this.columns = schema.size();
        this.corruptColumn = corruptColumn;
    }

    @Override
    public boolean parse(byte[] text, int start, int length) {
        reader.startRecord(record.set(text, start, length), jackson);
        rows.clear();
        int plain = reader.readPlain(record);
        if (plain != TypedReader.UNFIT) {
            rows.add(plain);
            fits = true;
            return true;
        }
        boolean hasRows;
        try (JsonParser parser = jackson.parserOfBytes(record)) {
            hasRows = readRows(parser);
        } catch (IOException notJson) {
            hasRows = false;
        }
        if (!hasRows) {
            rows.clear();
            rows.add(nodes.addStruct(columns));
        }
        fits = hasRows && !reader.lostField();
        return fits;
    }

    private boolean readRows(JsonParser parser) throws IOException {
        JsonToken first = parser.nextToken();
        if (first != JsonToken.START_ARRAY) {
            return first == null || readRow(parser);
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!readRow(parser)) {
                return false;
            }
        }
        return true;
    }

    private boolean readRow(JsonParser parser) throws IOException {
        int node = row.convert(parser);
        rows.add(node);
        return node != TypedReader.UNFIT;
    }

    @Override
    public int addRows() {
        if (!fits && corruptColumn >= 0) {
            int text = nodes.addBytes(record);
            for (int i = 0; i < rows.size(); i++) {
                nodes.setChild(rows.get(i), corruptColumn, text);
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            batch.add(rows.get(i));
        }
        return batch.size();
    }

    @Override
    public StructVector columns() {
        return (StructVector) batch.vector();
    }

    @Override
    public void clear() {
        nodes.clear();
        batch.clear();
    }
}
