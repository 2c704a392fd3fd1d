package dev.sinter.benchmarks.contender;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeArrayData;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/** Converts between Java's maps and Spark's rows, as plainly as a service would. Only a number may be null or absent. */
final class SparkConverters {
    private SparkConverters() {}

    static Function<Object, InternalRow> toRow(StructType struct) {
        String[] names = struct.fieldNames();
        List<Function<Object, ?>> fields = Arrays.stream(struct.fields())
                .<Function<Object, ?>>map(field -> toSpark(field.dataType()))
                .toList();
        return value -> {
            Object[] row = new Object[names.length];
            for (int i = 0; i < row.length; i++) {
                row[i] = fields.get(i).apply(((Map<?, ?>) value).get(names[i]));
            }
            return new GenericInternalRow(row);
        };
    }

    static Function<InternalRow, Map<String, ?>> toMap(StructType scalars) {
        StructField[] columns = scalars.fields();
        return row -> {
            Map<String, Object> map = new HashMap<>(2 * columns.length);
            for (int i = 0; i < columns.length; i++) {
                Object value = row.get(i, columns[i].dataType());
                map.put(columns[i].name(), value instanceof UTF8String text ? text.toString() : value);
            }
            return map;
        };
    }

    private static Function<Object, ?> toSpark(DataType type) {
        if (type instanceof StringType) {
            return value -> UTF8String.fromString((String) value);
        } else if (type instanceof StructType struct) {
            return toRow(struct);
        } else if (type instanceof ArrayType array) {
            Function<Object, ?> element = toSpark(array.elementType());
            return value -> value instanceof float[] floats
                    ? UnsafeArrayData.fromPrimitiveArray(floats)
                    : toArray((List<?>) value, element);
        } else if (type instanceof MapType map) {
            Function<Object, ?> keys = toSpark(map.keyType());
            Function<Object, ?> values = toSpark(map.valueType());
            return value -> new ArrayBasedMapData(
                    toArray(((Map<?, ?>) value).keySet(), keys), toArray(((Map<?, ?>) value).values(), values));
        }
        return UnaryOperator.identity();
    }

    private static GenericArrayData toArray(Collection<?> values, Function<Object, ?> element) {
        Object[] array = values.toArray();
        for (int i = 0; i < array.length; i++) {
            array[i] = element.apply(array[i]);
        }
        return new GenericArrayData(array);
    }
}
