package dev.sinter.format.orc.write;

import static dev.sinter.ErrorCondition.NESTING_TOO_DEEP;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE;

import dev.sinter.SinterException;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.List;

/** The ORC types that Spark reads back as Sinter's. */
final class OrcTypes {
    private OrcTypes() {}

    static TypeDescription of(StructType schema) {
        List<DataType> level = List.of(schema);
        for (int depth = 0; !level.isEmpty(); depth++) {
            if (depth > FileColumn.MAX_DEPTH) {
                throw new SinterException(
                        NESTING_TOO_DEEP,
                        "The types of an ORC file may nest " + FileColumn.MAX_DEPTH
                                + " deep. Flatten the column, or write it with to_json.");
            }
            level = level.stream()
                    .flatMap(type -> NestedTypes.partTypes(type).stream())
                    .toList();
        }
        return struct(schema, "");
    }

    private static TypeDescription of(DataType type, String column) {
        return switch (type.kind()) {
            case BOOLEAN -> TypeDescription.createBoolean();
            case TINYINT -> TypeDescription.createByte();
            case SMALLINT -> TypeDescription.createShort();
            case INT -> TypeDescription.createInt();
            case BIGINT -> TypeDescription.createLong();
            case FLOAT -> TypeDescription.createFloat();
            case DOUBLE -> TypeDescription.createDouble();
            case DECIMAL ->
                TypeDescription.createDecimal()
                        .withScale(((DecimalType) type).scale())
                        .withPrecision(((DecimalType) type).precision());
            case STRING -> named(TypeDescription.createString(), type);
            case BINARY -> TypeDescription.createBinary();
            case DATE -> TypeDescription.createDate();
            case TIMESTAMP -> named(TypeDescription.createTimestamp(), type);
            case TIMESTAMP_NTZ, DAY_TIME_INTERVAL -> named(TypeDescription.createLong(), type);
            case YEAR_MONTH_INTERVAL -> named(TypeDescription.createInt(), type);
            case ARRAY -> TypeDescription.createList(of(((ArrayType) type).elementType(), column + ".element"));
            case MAP ->
                TypeDescription.createMap(
                        of(((MapType) type).keyType(), column + ".key"),
                        of(((MapType) type).valueType(), column + ".value"));
            case STRUCT -> struct((StructType) type, column);
            case VOID, VARIANT, COLLATED_STRING, CALENDAR_INTERVAL ->
                throw new SinterException(
                        UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
                        "ORC cannot hold column " + column + ", of type " + type + ". Cast it to another type.");
        };
    }

    private static TypeDescription named(TypeDescription stored, DataType type) {
        return stored.setAttribute(FileColumn.SPARK_TYPE, type.toString());
    }

    private static TypeDescription struct(StructType type, String path) {
        NestedTypes.requireDistinctNames(path, type);
        TypeDescription struct = TypeDescription.createStruct();
        for (int i = 0; i < type.size(); i++) {
            struct.addField(type.field(i).name(), of(type.field(i).type(), NestedTypes.pathOf(path, type, i)));
        }
        return struct;
    }
}
