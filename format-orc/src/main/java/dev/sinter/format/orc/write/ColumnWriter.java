package dev.sinter.format.orc.write;

import dev.sinter.SinterException;
import dev.sinter.format.orc.schema.Calendars;
import dev.sinter.format.orc.shaded.hadoop.hive.common.type.HiveDecimal;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.BytesColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.ColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DateColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.ListColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.LongColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.MapColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.StructColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.TimeZone;

/** Copies values of one type from the bytes of unsafe rows into one of ORC core's vectors. */
final class ColumnWriter {
    private static final int MICROS_PER_SECOND = 1_000_000;

    /** Copies a value that is not null. Offsets in its slot count from {@code base}. */
    private interface Copier {
        void copy(ByteBuffer row, int base, int slot, int index);
    }

    private final ColumnVector vector;
    private final Copier copier;
    /** The size of a slot in an array. */
    private final int width;

    private ColumnWriter(DataType type, ColumnVector vector, String name) {
        this.vector = vector;
        this.copier = copier(type, vector, name);
        this.width = RowLayout.elementWidth(type);
    }

    /** The fields of a row or a struct. */
    static final class Fields {
        private final ColumnWriter[] writers;

        Fields(StructType type, ColumnVector[] vectors, String prefix) {
            this.writers = new ColumnWriter[type.size()];
            for (int i = 0; i < writers.length; i++) {
                StructField field = type.field(i);
                writers[i] = new ColumnWriter(field.type(), vectors[i], prefix + field.name());
            }
        }

        void write(ByteBuffer row, int start, int index) {
            int slots = start + RowLayout.nullBytes(writers.length);
            for (int i = 0; i < writers.length; i++) {
                writers[i].write(row, isSet(row, start, i), start, slots + i * Long.BYTES, index);
            }
        }
    }

    private void write(ByteBuffer row, boolean isNull, int base, int slot, int index) {
        if (index >= vector.isNull.length) {
            vector.ensureSize(2 * index, true);
        }
        if (isNull) {
            vector.noNulls = false;
            vector.isNull[index] = true;
        } else {
            copier.copy(row, base, slot, index);
        }
    }

    /** Writes the elements of an array from {@code index} on, and returns how many there are. */
    private int writeElements(ByteBuffer row, int start, int index) {
        int count = row.getInt(start);
        int slots = start + RowLayout.arrayHeaderBytes(count);
        for (int i = 0; i < count; i++) {
            write(row, isSet(row, start + Long.BYTES, i), start, slots + i * width, index + i);
        }
        return count;
    }

    private static Copier copier(DataType type, ColumnVector vector, String name) {
        if (vector instanceof LongColumnVector longs) {
            if (vector instanceof DateColumnVector dates) {
                dates.changeCalendar(true, false);
            }
            return switch (RowLayout.elementWidth(type)) {
                case Byte.BYTES -> (row, base, slot, index) -> longs.vector[index] = row.get(slot);
                case Short.BYTES -> (row, base, slot, index) -> longs.vector[index] = row.getShort(slot);
                case Integer.BYTES -> (row, base, slot, index) -> longs.vector[index] = row.getInt(slot);
                default -> (row, base, slot, index) -> longs.vector[index] = row.getLong(slot);
            };
        }
        if (vector instanceof DoubleColumnVector doubles) {
            return type.equals(DataType.FLOAT)
                    ? (row, base, slot, index) -> doubles.vector[index] = row.getFloat(slot)
                    : (row, base, slot, index) -> doubles.vector[index] = row.getDouble(slot);
        }
        if (vector instanceof BytesColumnVector strings) {
            return (row, base, slot, index) ->
                    strings.setRef(index, row.array(), row.arrayOffset() + start(row, base, slot), row.getInt(slot));
        }
        if (vector instanceof DecimalColumnVector decimals) {
            return (row, base, slot, index) -> {
                BigInteger unscaled =
                        new BigInteger(row.array(), row.arrayOffset() + start(row, base, slot), row.getInt(slot));
                decimals.vector[index].set(HiveDecimal.create(unscaled, decimals.scale));
            };
        }
        return vector instanceof TimestampColumnVector timestamps
                ? timestampCopier(timestamps, name)
                : nestedCopier(type, vector, name);
    }

    private static Copier timestampCopier(TimestampColumnVector vector, String name) {
        vector.changeCalendar(true, false);
        TimeZone zone = TimeZone.getDefault();
        return (row, base, slot, index) -> {
            long second = Math.floorDiv(row.getLong(slot), MICROS_PER_SECOND);
            int micros = Math.floorMod(row.getLong(slot), MICROS_PER_SECOND);
            if (second == -1 && micros >= 1000) {
                throw new SinterException(
                        "UNSUPPORTED_FEATURE",
                        "Column " + name + " holds " + Instant.ofEpochSecond(second, micros * 1000L)
                                + ", and ORC would give that back a second later. Cast the column to TIMESTAMP_NTZ.");
            }
            long stored = second < Calendars.FIRST_MODERN_SECOND ? Calendars.toLegacySecond(second, zone) : second;
            vector.time[index] = stored * 1000 + micros / 1000;
            vector.nanos[index] = micros * 1000;
        };
    }

    private static Copier nestedCopier(DataType type, ColumnVector vector, String name) {
        if (vector instanceof StructColumnVector structs) {
            Fields fields = new Fields((StructType) type, structs.fields, name + ".");
            return (row, base, slot, index) -> fields.write(row, start(row, base, slot), index);
        }
        if (vector instanceof ListColumnVector lists) {
            ColumnWriter elements = new ColumnWriter(((ArrayType) type).elementType(), lists.child, name + ".element");
            return (row, base, slot, index) ->
                    addRun(lists, index, elements.writeElements(row, start(row, base, slot), lists.childCount));
        }
        MapColumnVector maps = (MapColumnVector) vector;
        ColumnWriter keys = new ColumnWriter(((MapType) type).keyType(), maps.keys, name + ".key");
        ColumnWriter values = new ColumnWriter(((MapType) type).valueType(), maps.values, name + ".value");
        return (row, base, slot, index) -> {
            int start = start(row, base, slot);
            keys.writeElements(row, start + Long.BYTES, maps.childCount);
            addRun(maps, index, values.writeElements(row, start + Long.BYTES + row.getInt(start), maps.childCount));
        };
    }

    private static void addRun(MultiValuedColumnVector collections, int index, int length) {
        collections.offsets[index] = collections.childCount;
        collections.lengths[index] = length;
        collections.childCount += length;
    }

    /** The slot of a value that varies in size holds that size, and then an offset. */
    private static int start(ByteBuffer row, int base, int slot) {
        return base + row.getInt(slot + Integer.BYTES);
    }

    private static boolean isSet(ByteBuffer row, int bits, int bit) {
        return (row.get(bits + (bit >>> 3)) >>> (bit & 7) & 1) != 0;
    }
}
