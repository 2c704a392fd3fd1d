package dev.sinter.format.parquet.schema;

import dev.sinter.files.schema.Widening;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;

/**
 * A node of a file's schema, as a value of SQL. The groups that only wrap a list's elements have no node.
 *
 * <p>Only leaves are stored. A leaf has an <i>entry</i> for each of its values, and one for each null or empty list on
 * the way to it. An entry's <i>definition level</i> says how far down the path exists, and its <i>repetition level</i>
 * which list it continues: none, if it is 0.
 */
public sealed interface FileColumn {
    DataType type();

    /** Returns the least definition level at which the value is not null. */
    int definitionLevel();

    /** Returns the nodes directly below, numbered as vectors and needs number them. */
    List<FileColumn> parts();

    /** Returns whether the values can be read as a type, leaving aside the parts of a nested one. */
    default boolean isReadableAs(DataType wanted) {
        return wanted.kind() == type().kind();
    }

    /** A struct, or the whole row. */
    record Struct(StructType type, int definitionLevel, List<FileColumn> parts) implements FileColumn {}

    /**
     * An array or a map. An element exists from the next definition level on.
     *
     * @param repetitionLevel that of the elements after the first
     */
    record Collection(DataType type, int definitionLevel, int repetitionLevel, List<FileColumn> parts)
            implements FileColumn {}

    /**
     * A column of values.
     *
     * @param index its place among the chunks of a row group
     * @param name its path, for messages
     * @param width the bytes of a PLAIN value, or 0 for booleans and for byte arrays of any length
     * @param repetitionLevel the greatest that an entry can have
     */
    record Leaf(
            int index,
            String name,
            Type physicalType,
            int width,
            LogicalValue logical,
            int definitionLevel,
            int repetitionLevel)
            implements FileColumn {
        @Override
        public DataType type() {
            return logical.type();
        }

        @Override
        public List<FileColumn> parts() {
            return List.of();
        }

        @Override
        public boolean isReadableAs(DataType wanted) {
            // Many writers leave text without an annotation, or call every timestamp an instant.
            return Widening.widens(type(), wanted)
                    || isEither(DataType.STRING, DataType.BINARY, wanted)
                    || (isEither(DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ, wanted) && !logical.isRebased());
        }

        private boolean isEither(DataType one, DataType other, DataType wanted) {
            return (type().equals(one) && wanted.equals(other)) || (type().equals(other) && wanted.equals(one));
        }
    }

    /**
     * What has no type in Sinter. It shows as a binary, and matters only to a query that needs it.
     *
     * @param parts what is stored, whose levels still serve the columns above
     */
    record Unsupported(String what, int definitionLevel, List<FileColumn> parts) implements FileColumn {
        @Override
        public DataType type() {
            return DataType.BINARY;
        }

        @Override
        public boolean isReadableAs(DataType wanted) {
            return false;
        }
    }
}
