package dev.sinter.engine.write;

import static dev.sinter.ErrorCondition.ALL_PARTITION_COLUMNS_NOT_ALLOWED;
import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.INVALID_PARTITION_COLUMN_DATA_TYPE;
import static dev.sinter.ErrorCondition.PARTITION_COLUMN_NOT_FOUND_IN_SCHEMA;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a result's columns are shared between the names of folders and the files in them.
 *
 * @param keys the indexes of the partition columns, from the outermost
 * @param stored the indexes of the others
 */
public record Partitioning(StructType schema, List<Integer> keys, List<Integer> stored) {
    public static Partitioning of(StructType schema, List<String> names) {
        List<Integer> keys = new ArrayList<>();
        for (String name : names) {
            int column = find(schema, name);
            if (keys.contains(column)) {
                throw new SinterException(
                        COLUMN_ALREADY_EXISTS, "The partition column " + name + " is given twice. Remove one.");
            }
            keys.add(column);
        }
        if (!keys.isEmpty() && keys.size() == schema.size()) {
            throw new SinterException(
                    ALL_PARTITION_COLUMNS_NOT_ALLOWED, "Every column is a partition column. Leave one for the files.");
        }
        List<Integer> stored = IntStream.range(0, schema.size())
                .filter(column -> !keys.contains(column))
                .boxed()
                .toList();
        return new Partitioning(schema, List.copyOf(keys), stored);
    }

    private static int find(StructType schema, String name) {
        List<Integer> found = schema.indexesOf(name);
        if (found.size() != 1 || name.isEmpty()) {
            throw new SinterException(
                    PARTITION_COLUMN_NOT_FOUND_IN_SCHEMA,
                    "The result must have one column named `" + name + "` to be partitioned by it, but is " + schema
                            + ".");
        }
        DataType type = schema.field(found.get(0)).type();
        if (Types.isNested(type)
                || !Types.isOrderable(type)
                || type instanceof CollatedStringType
                || type.equals(DataType.BINARY)
                || type.equals(DataType.VOID)) {
            throw new SinterException(
                    INVALID_PARTITION_COLUMN_DATA_TYPE,
                    "The name of a folder cannot hold `" + name + "`, of type " + type + ". Cast it to a string.");
        }
        return found.get(0);
    }

    public StructType storedSchema() {
        return StructType.of(stored.stream().map(schema::field).toList());
    }

    public List<String> keyNames() {
        return keys.stream().map(column -> schema.field(column).name()).toList();
    }

    /** Fills {@code key} with bytes that are equal for the rows of one partition. */
    Slice keyOf(byte[] bytes, int row, Slice key) {
        key.clear();
        for (int i = 0; i < keys.size(); i++) {
            int column = keys.get(i);
            int slot = row + RowLayout.slotOffset(schema.size(), column);
            boolean isNull = Rows.isNull(bytes, row, column);
            key.append(isNull ? 0 : 1);
            if (!isNull && RowLayout.isVariable(schema.field(column).type())) {
                int length = Rows.intAt(bytes, slot);
                key.appendLong(length).append(bytes, row + Rows.intAt(bytes, slot + Integer.BYTES), length);
            } else if (!isNull) {
                key.appendLong(Rows.longAt(bytes, slot));
            }
        }
        return key;
    }
}
