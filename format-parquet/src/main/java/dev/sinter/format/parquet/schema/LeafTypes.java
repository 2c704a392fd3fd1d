package dev.sinter.format.parquet.schema;

import dev.sinter.format.parquet.shaded.parquet.format.IntType;
import dev.sinter.format.parquet.shaded.parquet.format.LogicalType;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import dev.sinter.format.parquet.shaded.parquet.format.TimeUnit;
import dev.sinter.format.parquet.shaded.parquet.format.TimestampType;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what the values of a file's leaves mean, as Spark does. */
final class LeafTypes {
    private static final DecimalType UNSIGNED_LONG = DecimalType.of(20, 0);

    private final ReadOptions options;
    private final Rebase datetimes;
    private final Rebase int96;

    LeafTypes(Map<String, String> keys, ReadOptions options) {
        this.options = options;
        this.datetimes = Rebase.ofDatetimes(keys, options);
        this.int96 = Rebase.ofInt96(keys, options);
    }

    /**
     * Returns null if Sinter has no type for the leaf.
     *
     * @param declared the type that Spark's schema in the footer gives it
     */
    @Nullable
    LogicalValue of(SchemaElement element, @Nullable DataType declared) {
        Type physical = element.getType();
        LogicalType annotation = Annotations.of(element);
        if (annotation == null || annotation.isSetUNKNOWN()) {
            return bare(physical, declared, annotation != null);
        }
        if (!annotation.isSet()) {
            return element.isSetConverted_type()
                    ? null
                    : new LogicalValue(bare(physical, null, false).type(), LogicalValue.Form.OPAQUE, null);
        }
        return switch (annotation.getSetField()) {
            case STRING, ENUM, JSON -> physical == Type.BYTE_ARRAY ? LogicalValue.of(DataType.STRING) : null;
            case BSON, UUID -> isBytes(physical) ? LogicalValue.of(DataType.BINARY) : null;
            case DATE ->
                physical == Type.INT32 ? new LogicalValue(DataType.DATE, LogicalValue.Form.DIRECT, datetimes) : null;
            case INTEGER -> integer(physical, annotation.getINTEGER(), declared);
            case DECIMAL ->
                decimal(
                        physical,
                        annotation.getDECIMAL().getPrecision(),
                        annotation.getDECIMAL().getScale());
            case TIMESTAMP -> physical == Type.INT64 ? timestamp(annotation.getTIMESTAMP()) : null;
            default -> null;
        };
    }

    private LogicalValue bare(Type physical, @Nullable DataType declared, boolean alwaysNull) {
        DataType.Kind kind = declared == null ? null : declared.kind();
        if (declared != null
                && ((kind == DataType.Kind.VOID && alwaysNull)
                        || (kind == DataType.Kind.YEAR_MONTH_INTERVAL && physical == Type.INT32)
                        || (kind == DataType.Kind.DAY_TIME_INTERVAL && physical == Type.INT64)
                        || (kind == DataType.Kind.STRING && physical == Type.BYTE_ARRAY))) {
            return LogicalValue.of(declared);
        }
        return switch (physical) {
            case BOOLEAN -> LogicalValue.of(DataType.BOOLEAN);
            case INT32 -> LogicalValue.of(DataType.INT);
            case INT64 -> LogicalValue.of(DataType.BIGINT);
            case INT96 -> new LogicalValue(DataType.TIMESTAMP, LogicalValue.Form.DIRECT, int96);
            case FLOAT -> LogicalValue.of(DataType.FLOAT);
            case DOUBLE -> LogicalValue.of(DataType.DOUBLE);
            case BYTE_ARRAY ->
                LogicalValue.of(options.binaryAsString() && declared == null ? DataType.STRING : DataType.BINARY);
            case FIXED_LEN_BYTE_ARRAY -> LogicalValue.of(DataType.BINARY);
        };
    }

    private @Nullable LogicalValue integer(Type physical, IntType annotation, @Nullable DataType declared) {
        int bits = annotation.getBitWidth();
        if (physical != (bits == Long.SIZE ? Type.INT64 : Type.INT32)) {
            return null;
        }
        if (annotation.isIsSigned()) {
            return switch (bits) {
                case Byte.SIZE -> LogicalValue.of(DataType.TINYINT);
                case Short.SIZE -> LogicalValue.of(DataType.SMALLINT);
                case Integer.SIZE, Long.SIZE -> bare(physical, declared, false);
                default -> null;
            };
        }
        DataType type = switch (bits) {
            case Byte.SIZE -> DataType.SMALLINT;
            case Short.SIZE -> DataType.INT;
            case Integer.SIZE -> DataType.BIGINT;
            case Long.SIZE -> UNSIGNED_LONG;
            default -> null;
        };
        return type == null ? null : new LogicalValue(type, LogicalValue.Form.UNSIGNED, null);
    }

    private static @Nullable LogicalValue decimal(Type physical, int precision, int scale) {
        boolean integer = physical == Type.INT32 || physical == Type.INT64;
        int digits = integer ? RowLayout.MAX_LONG_DIGITS : isBytes(physical) ? DecimalType.MAX_PRECISION : 0;
        return precision >= 1 && precision <= digits && scale >= 0 && scale <= precision
                ? LogicalValue.of(DecimalType.of(precision, scale))
                : null;
    }

    private @Nullable LogicalValue timestamp(TimestampType annotation) {
        TimeUnit unit = annotation.getUnit();
        if (!unit.isSetMILLIS() && !unit.isSetMICROS()) {
            return unit.isSetNANOS() && options.nanosAsLong() ? LogicalValue.of(DataType.BIGINT) : null;
        }
        LogicalValue.Form form = unit.isSetMILLIS() ? LogicalValue.Form.MILLIS : LogicalValue.Form.DIRECT;
        return annotation.isIsAdjustedToUTC()
                ? new LogicalValue(DataType.TIMESTAMP, form, datetimes)
                : new LogicalValue(DataType.TIMESTAMP_NTZ, form, null);
    }

    private static boolean isBytes(Type physical) {
        return physical == Type.BYTE_ARRAY || physical == Type.FIXED_LEN_BYTE_ARRAY;
    }
}
