package dev.sinter.format.orc.write;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.orc.shaded.hadoop.hive.common.type.HiveDecimal;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.BytesColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.ColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DateColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.ListColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.LongColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.MapColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.StructColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.NestedVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;

/** Copies the batches of one column, field or element position into one of ORC core's vectors. */
final class ColumnWriter {
    private static final int MICROS_PER_SECOND = 1_000_000;

    private final ColumnVector target;
    private final String name;
    private final List<ColumnWriter> parts = new ArrayList<>();

    ColumnWriter(DataType type, String name) {
        this.name = name;
        for (DataType part : NestedTypes.partTypes(type)) {
            parts.add(new ColumnWriter(part, NestedTypes.pathOf(name, type, parts.size())));
        }
        this.target = emptyVector(type, parts.stream().map(ColumnWriter::target).toArray(ColumnVector[]::new));
    }

    /** The vectors that ORC core makes itself have a buffer for each string column, which nothing here would use. */
    private static ColumnVector emptyVector(DataType type, ColumnVector[] parts) {
        return switch (type.kind()) {
            case VOID, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL ->
                new LongColumnVector(0);
            case FLOAT, DOUBLE -> new DoubleColumnVector(0);
            case DECIMAL -> {
                DecimalType decimal = (DecimalType) type;
                yield RowLayout.isWideDecimal(type)
                        ? new DecimalColumnVector(0, decimal.precision(), decimal.scale())
                        : new Decimal64ColumnVector(0, decimal.precision(), decimal.scale());
            }
            case STRING, BINARY -> new BytesColumnVector(0);
            case VARIANT, COLLATED_STRING, CALENDAR_INTERVAL ->
                throw new IllegalArgumentException("ORC has no " + type);
            case DATE -> new DateColumnVector(0);
            case TIMESTAMP -> new TimestampColumnVector(0);
            case ARRAY -> new ListColumnVector(0, parts[0]);
            case MAP -> new MapColumnVector(0, parts[0], parts[1]);
            case STRUCT -> new StructColumnVector(0, parts);
        };
    }

    ColumnVector target() {
        return target;
    }

    void copy(Vector source, int count) {
        if (count > target.isNull.length) {
            target.ensureSize(count + count / 4, false);
        }
        target.noNulls = !source.hasNulls();
        if (source.hasNulls()) {
            System.arraycopy(source.nulls(), 0, target.isNull, 0, count);
        } else {
            Arrays.fill(target.isNull, 0, count, false);
        }
        if (source instanceof NestedVector nested) {
            int slots = nested instanceof CollectionVector collections ? copyRuns(collections, count) : count;
            for (int part = 0; part < parts.size(); part++) {
                parts.get(part).copy(nested.child(part), slots);
            }
        } else if (source instanceof LongVector longs) {
            copyLongs(longs.values(), count);
        } else if (source instanceof DoubleVector doubles) {
            System.arraycopy(doubles.values(), 0, ((DoubleColumnVector) target).vector, 0, count);
        } else if (source instanceof BytesVector strings) {
            BytesColumnVector bytes = (BytesColumnVector) target;
            System.arraycopy(strings.arrays(), 0, bytes.vector, 0, count);
            System.arraycopy(strings.starts(), 0, bytes.start, 0, count);
            System.arraycopy(strings.lengths(), 0, bytes.length, 0, count);
        } else {
            copyWideDecimals((WideDecimalVector) source, count);
        }
    }

    /** Returns how many elements the collections have. */
    private int copyRuns(CollectionVector source, int count) {
        MultiValuedColumnVector runs = (MultiValuedColumnVector) target;
        System.arraycopy(source.offsets(), 0, runs.offsets, 0, count);
        System.arraycopy(source.lengths(), 0, runs.lengths, 0, count);
        runs.childCount = Math.toIntExact(Arrays.stream(runs.lengths, 0, count).sum());
        return runs.childCount;
    }

    private void copyLongs(long[] values, int count) {
        if (target instanceof DateColumnVector dates) {
            for (int i = 0; i < count; i++) {
                dates.vector[i] = dates.isNull[i] ? 0 : StoredTimes.day((int) values[i], name);
            }
        } else if (target instanceof TimestampColumnVector timestamps) {
            TimeZone zone = TimeZone.getDefault();
            for (int i = 0; i < count; i++) {
                long value = timestamps.isNull[i] ? 0 : values[i];
                int micros = Math.floorMod(value, MICROS_PER_SECOND);
                timestamps.time[i] = StoredTimes.second(value, zone, name) * 1000 + micros / 1000;
                timestamps.nanos[i] = micros * 1000;
            }
        } else {
            System.arraycopy(values, 0, ((LongColumnVector) target).vector, 0, count);
        }
    }

    private void copyWideDecimals(WideDecimalVector source, int count) {
        DecimalColumnVector decimals = (DecimalColumnVector) target;
        ByteBuffer bigEndian = ByteBuffer.allocate(2 * Long.BYTES);
        for (int i = 0; i < count; i++) {
            if (!decimals.isNull[i]) {
                bigEndian.putLong(0, source.highs()[i]).putLong(Long.BYTES, source.lows()[i]);
                decimals.vector[i].set(HiveDecimal.create(new BigInteger(bigEndian.array()), decimals.scale));
            }
        }
    }
}
