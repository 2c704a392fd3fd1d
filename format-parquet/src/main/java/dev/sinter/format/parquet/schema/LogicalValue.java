package dev.sinter.format.parquet.schema;

import dev.sinter.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * What the stored values of a leaf mean.
 *
 * @param rebase the calendar of a date or of a timestamp with a zone
 */
public record LogicalValue(
        DataType type, Form form, @Nullable Rebase rebase) {
    /** How the stored value differs from the one in a vector. */
    public enum Form {
        /** In nothing that the type does not say. */
        DIRECT,
        /** An integer has no sign. */
        UNSIGNED,
        /** A timestamp counts milliseconds. */
        MILLIS,
        /** The value is read as it lies, under an annotation that may order it in any way. */
        OPAQUE
    }

    static LogicalValue of(DataType type) {
        return new LogicalValue(type, Form.DIRECT, null);
    }

    /** Returns whether early dates and timestamps are anything but proleptic. */
    public boolean isRebased() {
        return rebase != null && rebase.mode() != Rebase.Mode.CORRECTED;
    }
}
