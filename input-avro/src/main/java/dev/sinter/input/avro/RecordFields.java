package dev.sinter.input.avro;

import dev.sinter.spi.input.FieldReader;
import dev.sinter.spi.input.WantedFields;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.jspecify.annotations.Nullable;

/** Reads fields from records by their positions, which it works out once for each schema. A missing field is null. */
final class RecordFields implements FieldReader {
    private static final int MAX_SCHEMAS = 256;

    private final WantedFields wanted;
    private final Map<Schema, Layout> layouts = new ConcurrentHashMap<>();

    RecordFields(WantedFields wanted) {
        this.wanted = wanted;
    }

    @Override
    public @Nullable Object[] read(Object struct) {
        IndexedRecord record = (IndexedRecord) struct;
        return layoutOf(record.getSchema()).read(record);
    }

    /** A schema keeps its hash, and is mostly the very one that was met before. */
    private Layout layoutOf(Schema schema) {
        Layout layout = layouts.get(schema);
        if (layout == null) {
            if (layouts.size() >= MAX_SCHEMAS) {
                layouts.clear();
            }
            layout = new Layout(schema, wanted);
            layouts.put(schema, layout);
        }
        return layout;
    }

    private static final class Layout {
        private final int[] positions;
        private final Converter[] converters;

        Layout(Schema schema, WantedFields wanted) {
            List<String> names =
                    schema.getFields().stream().map(Schema.Field::name).toList();
            this.positions = new int[wanted.size()];
            this.converters = new Converter[positions.length];
            for (int i = 0; i < positions.length; i++) {
                positions[i] = wanted.find(i, names);
                converters[i] = positions[i] < 0
                        ? Converter.NONE
                        : Converters.of(
                                schema.getFields().get(positions[i]).schema(),
                                wanted.field(i).type());
            }
        }

        @Nullable
        Object[] read(IndexedRecord record) {
            @Nullable Object[] values = new Object[positions.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = positions[i] < 0 ? null : converters[i].orNull(record.get(positions[i]));
            }
            return values;
        }
    }
}
