package dev.sinter.connector.spark.bridge;

import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.spark.sql.types.AnsiIntervalType;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.VarcharType;

/** Pairs Sinter's types with the types of Spark that have the same bytes in a row. */
public final class SparkTypes {
    private static final Map<DataType, org.apache.spark.sql.types.DataType> PLAIN = Map.ofEntries(
            Map.entry(DataType.VOID, DataTypes.NullType),
            Map.entry(DataType.BOOLEAN, DataTypes.BooleanType),
            Map.entry(DataType.TINYINT, DataTypes.ByteType),
            Map.entry(DataType.SMALLINT, DataTypes.ShortType),
            Map.entry(DataType.INT, DataTypes.IntegerType),
            Map.entry(DataType.BIGINT, DataTypes.LongType),
            Map.entry(DataType.FLOAT, DataTypes.FloatType),
            Map.entry(DataType.DOUBLE, DataTypes.DoubleType),
            Map.entry(DataType.STRING, DataTypes.StringType),
            Map.entry(DataType.BINARY, DataTypes.BinaryType),
            Map.entry(DataType.DATE, DataTypes.DateType),
            Map.entry(DataType.TIMESTAMP, DataTypes.TimestampType),
            Map.entry(DataType.TIMESTAMP_NTZ, DataTypes.TimestampNTZType));

    private static final Map<org.apache.spark.sql.types.DataType, DataType> FROM_SPARK =
            PLAIN.entrySet().stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getValue, Map.Entry::getKey));

    private SparkTypes() {}

    public static org.apache.spark.sql.types.StructType toSpark(StructType struct) {
        return DataTypes.createStructType(struct.fields().stream()
                .map(field -> DataTypes.createStructField(field.name(), toSpark(field.type()), true))
                .toList());
    }

    private static org.apache.spark.sql.types.DataType toSpark(DataType type) {
        if (type instanceof StructType struct) {
            return toSpark(struct);
        } else if (type instanceof ArrayType array) {
            return DataTypes.createArrayType(toSpark(array.elementType()));
        } else if (type instanceof MapType map) {
            return DataTypes.createMapType(toSpark(map.keyType()), toSpark(map.valueType()));
        }
        var plain = PLAIN.get(type);
        return plain != null ? plain : org.apache.spark.sql.types.DataType.fromDDL(type.toDdl());
    }

    /** Returns Sinter's type, or refuses one that it lacks. */
    public static DataType toSinter(org.apache.spark.sql.types.DataType type) {
        return toSinter(type, "a value");
    }

    public static StructType toSinter(org.apache.spark.sql.types.StructType struct) {
        return toSinter(struct, "");
    }

    private static StructType toSinter(org.apache.spark.sql.types.StructType struct, String prefix) {
        return StructType.of(Arrays.stream(struct.fields())
                .map(field -> StructField.of(field.name(), toSinter(field.dataType(), prefix + field.name())))
                .toList());
    }

    private static DataType toSinter(org.apache.spark.sql.types.DataType type, String path) {
        if (type instanceof org.apache.spark.sql.types.StructType struct) {
            return toSinter(struct, path + ".");
        } else if (type instanceof org.apache.spark.sql.types.ArrayType array) {
            return ArrayType.of(toSinter(array.elementType(), path));
        } else if (type instanceof org.apache.spark.sql.types.MapType map) {
            return MapType.of(toSinter(map.keyType(), path), toSinter(map.valueType(), path));
        } else if (type instanceof org.apache.spark.sql.types.DecimalType decimal) {
            return DecimalType.of(decimal.precision(), decimal.scale());
        } else if (type instanceof AnsiIntervalType || type instanceof CharType || type instanceof VarcharType) {
            return DataType.parse(type.sql());
        }
        return Optional.ofNullable(FROM_SPARK.get(type))
                .orElseThrow(() -> new SinterException(
                        UNSUPPORTED_DATATYPE,
                        "`" + path + "` has the type " + type.simpleString()
                                + ", which Sinter lacks. Drop the column or cast it first."));
    }
}
