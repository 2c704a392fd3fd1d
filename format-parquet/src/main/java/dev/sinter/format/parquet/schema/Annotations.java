package dev.sinter.format.parquet.schema;

import dev.sinter.format.parquet.shaded.parquet.format.BsonType;
import dev.sinter.format.parquet.shaded.parquet.format.DateType;
import dev.sinter.format.parquet.shaded.parquet.format.IntType;
import dev.sinter.format.parquet.shaded.parquet.format.ListType;
import dev.sinter.format.parquet.shaded.parquet.format.LogicalType;
import dev.sinter.format.parquet.shaded.parquet.format.MicroSeconds;
import dev.sinter.format.parquet.shaded.parquet.format.MilliSeconds;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import dev.sinter.format.parquet.shaded.parquet.format.StringType;
import dev.sinter.format.parquet.shaded.parquet.format.TimeType;
import dev.sinter.format.parquet.shaded.parquet.format.TimeUnit;
import dev.sinter.format.parquet.shaded.parquet.format.TimestampType;
import org.jspecify.annotations.Nullable;

/** Gives every node of a schema its annotation in the newer of the two forms that Parquet has. */
public final class Annotations {
    private Annotations() {}

    /** Returns null if there is none, and a union with nothing set if it is unknown or has no newer form. */
    public static @Nullable LogicalType of(SchemaElement element) {
        if (element.isSetLogicalType() && (element.getLogicalType().isSet() || !element.isSetConverted_type())) {
            return element.getLogicalType();
        }
        if (!element.isSetConverted_type()) {
            return null;
        }
        return switch (element.getConverted_type()) {
            case UTF8, ENUM, JSON -> LogicalType.STRING(new StringType());
            case BSON -> LogicalType.BSON(new BsonType());
            case MAP, MAP_KEY_VALUE -> LogicalType.MAP(new dev.sinter.format.parquet.shaded.parquet.format.MapType());
            case LIST -> LogicalType.LIST(new ListType());
            case DECIMAL ->
                LogicalType.DECIMAL(new dev.sinter.format.parquet.shaded.parquet.format.DecimalType(
                        element.getScale(), element.getPrecision()));
            case DATE -> LogicalType.DATE(new DateType());
            case TIME_MILLIS, TIME_MICROS -> LogicalType.TIME(new TimeType());
            case TIMESTAMP_MILLIS ->
                LogicalType.TIMESTAMP(new TimestampType(true, TimeUnit.MILLIS(new MilliSeconds())));
            case TIMESTAMP_MICROS ->
                LogicalType.TIMESTAMP(new TimestampType(true, TimeUnit.MICROS(new MicroSeconds())));
            case INT_8 -> integer(8, true);
            case INT_16 -> integer(16, true);
            case INT_32 -> integer(32, true);
            case INT_64 -> integer(64, true);
            case UINT_8 -> integer(8, false);
            case UINT_16 -> integer(16, false);
            case UINT_32 -> integer(32, false);
            case UINT_64 -> integer(64, false);
            case INTERVAL -> new LogicalType();
        };
    }

    private static LogicalType integer(int bits, boolean signed) {
        return LogicalType.INTEGER(new IntType((byte) bits, signed));
    }

    /** Names a node's stored type in a message. */
    static String describe(SchemaElement element) {
        LogicalType annotation = of(element);
        String name = annotation != null && annotation.isSet()
                ? annotation.getSetField().getFieldName()
                : element.isSetConverted_type() ? element.getConverted_type().name() : "an unknown annotation";
        if (annotation != null && annotation.isSetDECIMAL()) {
            name += "(" + annotation.getDECIMAL().getPrecision() + ","
                    + annotation.getDECIMAL().getScale() + ")";
        } else if (annotation != null
                && annotation.isSetTIMESTAMP()
                && annotation.getTIMESTAMP().getUnit().isSet()) {
            name += "(" + annotation.getTIMESTAMP().getUnit().getSetField().getFieldName() + ")";
        }
        return name + " on " + (element.isSetType() ? element.getType() : "this group");
    }
}
