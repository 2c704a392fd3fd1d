package dev.sinter.avro;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.input.avro.Unions;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/**
 * Maps Avro's schemas to SQL types, as Spark does.
 *
 * <pre>{@code
 * Transform transform = sinter.transform(AvroSchemas.toStruct(Order.getClassSchema()), sql);
 * transform.evaluateToMaps(order);
 * }</pre>
 */
public final class AvroSchemas {
    /** The property in which Spark notes a type that Avro has no name for. */
    private static final String SPARK_TYPE = "spark.sql.catalyst.type";

    private AvroSchemas() {}

    /** Returns the columns of a record's schema. One that holds itself has no SQL type, and is refused. */
    public static StructType toStruct(Schema record) {
        if (record.getType() != Schema.Type.RECORD) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "An Avro " + record.getType().getName() + " is no row. Give the schema of a record.");
        }
        return (StructType) toType(record, new HashSet<>());
    }

    private static DataType toType(Schema schema, Set<String> enclosing) {
        return switch (schema.getType()) {
            case NULL -> DataType.VOID;
            case BOOLEAN -> DataType.BOOLEAN;
            case INT ->
                schema.getLogicalType() instanceof LogicalTypes.Date ? DataType.DATE : noted(schema, DataType.INT);
            case LONG -> ofLong(schema);
            case FLOAT -> DataType.FLOAT;
            case DOUBLE -> DataType.DOUBLE;
            case STRING, ENUM -> DataType.STRING;
            case BYTES, FIXED ->
                schema.getLogicalType() instanceof LogicalTypes.Decimal decimal
                        ? DecimalType.of(decimal.getPrecision(), decimal.getScale())
                        : DataType.BINARY;
            case ARRAY -> ArrayType.of(toType(schema.getElementType(), enclosing));
            case MAP -> MapType.of(DataType.STRING, toType(schema.getValueType(), enclosing));
            case RECORD -> ofRecord(schema, enclosing);
            case UNION -> ofUnion(schema, enclosing);
        };
    }

    private static DataType ofLong(Schema schema) {
        return switch (schema.getLogicalType() == null
                ? ""
                : schema.getLogicalType().getName()) {
            case "timestamp-millis", "timestamp-micros" -> DataType.TIMESTAMP;
            case "local-timestamp-millis", "local-timestamp-micros" -> DataType.TIMESTAMP_NTZ;
            default -> noted(schema, DataType.BIGINT);
        };
    }

    private static DataType noted(Schema schema, DataType otherwise) {
        String name = schema.getProp(SPARK_TYPE);
        return name == null ? otherwise : DataType.parse(name);
    }

    private static StructType ofRecord(Schema record, Set<String> enclosing) {
        if (!enclosing.add(record.getFullName())) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "The Avro record " + record.getFullName()
                            + " holds itself. Write the schema yourself, as deep as the statement reads.");
        }
        List<StructField> fields = record.getFields().stream()
                .map(field -> StructField.of(field.name(), toType(field.schema(), enclosing)))
                .toList();
        enclosing.remove(record.getFullName());
        return StructType.of(fields);
    }

    private static DataType ofUnion(Schema union, Set<String> enclosing) {
        Schema merged = Unions.merged(union);
        if (merged != null) {
            return toType(merged, enclosing);
        }
        List<StructField> fields = new ArrayList<>();
        for (Schema member : Unions.members(union)) {
            fields.add(StructField.of(Unions.fieldName(fields.size()), toType(member, enclosing)));
        }
        return StructType.of(fields);
    }
}
