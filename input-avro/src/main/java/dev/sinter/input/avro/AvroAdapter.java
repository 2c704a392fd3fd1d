package dev.sinter.input.avro;

import dev.sinter.spi.input.FieldReader;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.input.WantedFields;
import org.apache.avro.generic.IndexedRecord;
import org.jspecify.annotations.Nullable;

/** Takes on every {@link IndexedRecord}, which generic and specific records both are. */
public final class AvroAdapter implements InputAdapter {
    /** For {@link java.util.ServiceLoader}. */
    public AvroAdapter() {}

    @Override
    public @Nullable FieldReader readerOf(Class<?> type, WantedFields wanted) {
        return IndexedRecord.class.isAssignableFrom(type) ? new RecordFields(wanted) : null;
    }
}
