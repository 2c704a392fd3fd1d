package dev.sinter.format.parquet.write;

import static dev.sinter.ErrorCondition.EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE;

import dev.sinter.SinterException;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.parquet.encode.ValueEncoder;
import dev.sinter.format.parquet.schema.Annotations;
import dev.sinter.format.parquet.schema.FileSchema;
import dev.sinter.format.parquet.schema.ReadOptions;
import dev.sinter.format.parquet.schema.Rebase;
import dev.sinter.format.parquet.schema.SparkSchema;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnOrder;
import dev.sinter.format.parquet.shaded.parquet.format.ConvertedType;
import dev.sinter.format.parquet.shaded.parquet.format.FieldRepetitionType;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.KeyValue;
import dev.sinter.format.parquet.shaded.parquet.format.LogicalType;
import dev.sinter.format.parquet.shaded.parquet.format.MicroSeconds;
import dev.sinter.format.parquet.shaded.parquet.format.NullType;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import dev.sinter.format.parquet.shaded.parquet.format.TimeUnit;
import dev.sinter.format.parquet.shaded.parquet.format.TimestampType;
import dev.sinter.format.parquet.shaded.parquet.format.TypeDefinedOrder;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The Parquet schema that Spark reads back as a schema of Sinter's. Every value but a map's key is optional. */
final class StoredSchema {
    private final List<SchemaElement> elements = new ArrayList<>();
    private final List<List<String>> leafPaths = new ArrayList<>();
    private final List<String> path = new ArrayList<>();
    private final List<KeyValue> keys;
    private final FileSchema columns;

    StoredSchema(StructType schema) {
        elements.add(new SchemaElement("spark_schema").setNum_children(schema.size()));
        addFields(schema);
        try {
            keys = List.of(Rebase.prolepticMark(), new KeyValue(SparkSchema.KEY).setValue(SparkSchema.print(schema)));
            columns = FileSchema.of(newFooter(), ReadOptions.DEFAULTS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the columns with their levels, as a reader works them out. */
    FileSchema columns() {
        return columns;
    }

    /** Returns the footer of a file that has no rows yet. */
    FileMetaData newFooter() {
        return new FileMetaData(1, elements, 0, new ArrayList<>())
                .setCreated_by("sinter version 1")
                .setKey_value_metadata(keys)
                .setColumn_orders(
                        Collections.nCopies(leafPaths.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
    }

    List<String> pathOfLeaf(int index) {
        return leafPaths.get(index);
    }

    private void addFields(StructType struct) {
        if (struct.size() == 0) {
            throw new SinterException(
                    EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE,
                    "Parquet cannot hold "
                            + (path.isEmpty()
                                    ? "rows with no columns"
                                    : "column " + String.join(".", path) + ", a struct with no fields")
                            + ". Add one.");
        }
        NestedTypes.requireDistinctNames(String.join(".", path), struct);
        for (StructField field : struct.fields()) {
            add(field.name(), field.type(), FieldRepetitionType.OPTIONAL);
        }
    }

    private void add(String name, DataType type, FieldRepetitionType repetition) {
        SchemaElement element = enter(name, repetition);
        if (type instanceof StructType struct) {
            element.setNum_children(struct.size());
            addFields(struct);
        } else if (type instanceof ArrayType array) {
            element.setNum_children(1).setConverted_type(ConvertedType.LIST);
            enter("list", FieldRepetitionType.REPEATED).setNum_children(1);
            add("element", array.elementType(), FieldRepetitionType.OPTIONAL);
            leave();
        } else if (type instanceof MapType map) {
            element.setNum_children(1).setConverted_type(ConvertedType.MAP);
            enter("key_value", FieldRepetitionType.REPEATED).setNum_children(2);
            add("key", map.keyType(), FieldRepetitionType.REQUIRED);
            add("value", map.valueType(), FieldRepetitionType.OPTIONAL);
            leave();
        } else if (type.equals(DataType.VARIANT) || type.equals(DataType.CALENDAR_INTERVAL)) {
            throw new SinterException(
                    UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
                    "Column " + path.get(0) + " holds " + type
                            + ", which is not written to Parquet. Cast it to a string.");
        } else {
            annotate(element.setType(ValueEncoder.physicalType(type)), type);
            leafPaths.add(List.copyOf(path));
        }
        // Old readers know only the one form of an annotation, and new ones may know only the other.
        element.setLogicalType(Annotations.of(element));
        leave();
    }

    private SchemaElement enter(String name, FieldRepetitionType repetition) {
        path.add(name);
        if (path.size() > FileSchema.MAX_DEPTH) {
            throw new SinterException(
                    UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
                    "Column " + path.get(0) + " nests more than " + FileSchema.MAX_DEPTH
                            + " deep, with an array or a map counting twice. Flatten it.");
        }
        SchemaElement element = new SchemaElement(name).setRepetition_type(repetition);
        elements.add(element);
        return element;
    }

    private void leave() {
        path.remove(path.size() - 1);
    }

    private static void annotate(SchemaElement element, DataType type) {
        switch (type.kind()) {
            case VOID -> element.setLogicalType(LogicalType.UNKNOWN(new NullType()));
            case TINYINT -> element.setConverted_type(ConvertedType.INT_8);
            case SMALLINT -> element.setConverted_type(ConvertedType.INT_16);
            case STRING -> element.setConverted_type(ConvertedType.UTF8);
            case DATE -> element.setConverted_type(ConvertedType.DATE);
            case TIMESTAMP -> element.setConverted_type(ConvertedType.TIMESTAMP_MICROS);
            case TIMESTAMP_NTZ ->
                element.setLogicalType(
                        LogicalType.TIMESTAMP(new TimestampType(false, TimeUnit.MICROS(new MicroSeconds()))));
            case DECIMAL ->
                element.setConverted_type(ConvertedType.DECIMAL)
                        .setPrecision(((DecimalType) type).precision())
                        .setScale(((DecimalType) type).scale());
            // Intervals are bare integers, which Spark's schema in the footer names.
            default -> {}
        }
        if (RowLayout.isWideDecimal(type)) {
            element.setType_length(RowLayout.WIDE_DECIMAL_BYTES);
        }
    }
}
