package dev.sinter.spi.input;

import org.jspecify.annotations.Nullable;

/**
 * Lets statements read one kind of object as a row or a struct, such as Avro's records. Declare it with {@code provides}
 * and in {@code META-INF/services}. Adapters are asked before Sinter's own rules for maps, lists, records and beans.
 * Thread-safe.
 */
public interface InputAdapter {
    /**
     * Returns how to read some fields from the objects of a class, or null if the class is not of this adapter's kind.
     * It is asked once for each class that a place in a statement meets, so this is where names are resolved.
     */
    @Nullable
    FieldReader readerOf(Class<?> type, WantedFields wanted);
}
