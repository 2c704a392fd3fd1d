package dev.sinter;

import dev.sinter.internal.PlainValues;
import dev.sinter.internal.RowConversions;
import dev.sinter.internal.StructValue;
import dev.sinter.types.StructType;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row of a result, or the value of a struct. Fields are counted from 0.
 *
 * <p>A row is immutable and stays valid for good, unless it comes from a method whose name says that it reuses rows.
 * Rows are equal when their schemas and values are. Only Sinter implements this interface.
 *
 * <p>The getters of primitives throw a {@link SinterException} for a null, and for a field whose type does not widen
 * to theirs.
 */
public interface Row extends StructValue {
    /** Returns the names and types of the fields. */
    @Override
    StructType schema();

    /** Returns the number of fields. */
    int size();

    /** Returns whether a field is null. */
    boolean isNull(int index);

    /** Returns a field as the plain Java value that its {@link dev.sinter.types.DataType} names, or null. */
    @Override
    @Nullable
    Object get(int index);

    /** Returns the one field that has this name, ignoring letter case. */
    @Nullable
    Object get(String name);

    /** Returns a boolean field. */
    boolean getBoolean(int index);

    /** Returns a tinyint, smallint or int field. */
    int getInt(int index);

    /** Returns a field of any of the four integer types. */
    long getLong(int index);

    /** Returns a float or double field. */
    double getDouble(int index);

    /** Returns a string field, or null. */
    @Nullable
    String getString(int index);

    /** Returns the fields by name, in order, with every struct within them as a map too. */
    default Map<String, @Nullable Object> toMap() {
        return PlainValues.toMap(this);
    }

    /**
     * Returns a record whose components are the fields of the same names, at every depth; {@code userId} matches {@code
     * user_id} too. Narrower numbers widen.
     */
    default <R extends Record> R toRecord(Class<R> type) {
        return type.cast(Objects.requireNonNull(RowConversions.toJava(this, type, "")));
    }

    /** Returns the length of {@link #toBytes}. */
    int sizeInBytes();

    /** Returns a copy of the row's bytes, laid out as Spark's {@code UnsafeRow}. */
    byte[] toBytes();

    /** Returns an equal row that stays valid for good. */
    Row copy();
}
