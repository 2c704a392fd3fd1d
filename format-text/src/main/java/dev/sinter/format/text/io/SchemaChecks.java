package dev.sinter.format.text.io;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE;

import dev.sinter.SinterException;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.function.Predicate;

/** Refuses the schemas that text cannot hold. */
public final class SchemaChecks {
    private SchemaChecks() {}

    /** Refuses a column of a type that a format cannot hold. */
    public static void requireTypes(String format, StructType schema, Predicate<DataType> holds, String advice) {
        for (StructField column : schema.fields()) {
            if (column.type() instanceof CharType || !holds.test(column.type())) {
                throw new SinterException(
                        UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
                        "The format " + format + " cannot hold the column `" + column.name() + "`, of type "
                                + column.type() + ". "
                                + (column.type() instanceof CharType ? "Declare it a string." : advice));
            }
        }
    }

    /** Refuses a column that does not fit in a cell of CSV. */
    public static void requireAtomic(StructType schema) {
        requireTypes(
                "csv",
                schema,
                type -> !NestedTypes.isNested(type)
                        && !type.equals(DataType.VARIANT)
                        && !type.equals(DataType.CALENDAR_INTERVAL),
                "Make it a string, as to_json does, or use JSON.");
    }

    /** Refuses fields whose names differ in no more than case. */
    public static void requireDistinct(StructType fields, String advice) {
        for (StructField field : fields.fields()) {
            if (fields.indexesOf(field.name()).size() > 1) {
                throw new SinterException(
                        COLUMN_ALREADY_EXISTS, "There are two fields named `" + field.name() + "`. " + advice);
            }
        }
    }
}
