package dev.sinter;

import dev.sinter.internal.variant.VariantEncoding;
import dev.sinter.internal.variant.VariantJson;
import dev.sinter.internal.variant.VariantReader;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value of the type {@code VARIANT}, in the binary encoding that Spark and Parquet share. Immutable. Equal values may differ in their bytes. */
public final class Variant {
    private final byte[] value;
    private final byte[] metadata;

    private Variant(byte[] value, byte[] metadata) {
        this.value = value;
        this.metadata = metadata;
    }

    /** Returns the variant of copies of these bytes. They are checked as they are read. */
    public static Variant of(byte[] value, byte[] metadata) {
        return new Variant(value.clone(), metadata.clone());
    }

    /** Returns a copy of the encoded value. */
    public byte[] value() {
        return value.clone();
    }

    /** Returns a copy of the dictionary of its keys. */
    public byte[] metadata() {
        return metadata.clone();
    }

    /** Returns the value as JSON, with timestamps in UTC. */
    @Override
    public String toString() {
        byte[] bytes = VariantEncoding.join(value, metadata);
        return VariantJson.of(new VariantReader().pointTo(bytes, 0, bytes.length), ZoneOffset.UTC);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variant that
                && Arrays.equals(value, that.value)
                && Arrays.equals(metadata, that.metadata);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(value);
    }
}
