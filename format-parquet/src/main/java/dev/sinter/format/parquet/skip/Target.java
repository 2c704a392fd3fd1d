package dev.sinter.format.parquet.skip;

import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;

/** What a path of the table's fields leads to in one file. */
sealed interface Target {
    /** Values that are known without any statistics, or of which those say nothing. */
    record Fixed(Summary summary) implements Target {}

    /** A leaf that is read as {@code type}. */
    record Stored(FileColumn.Leaf leaf, DataType type, LeafStatistics statistics) implements Target {}

    static Target of(Footer footer, StructType schema, List<Integer> path) {
        FileColumn column = footer.schema().root();
        DataType type = schema;
        for (int field : path) {
            if (!(column instanceof FileColumn.Struct struct)) {
                return new Fixed(Summary.UNKNOWN);
            }
            int match = FieldMatcher.match((StructType) type, struct.type())[field];
            if (match == FieldMatcher.MISSING) {
                return new Fixed(Summary.ofConstant(null));
            }
            column = struct.parts().get(match);
            type = ((StructType) type).field(field).type();
        }
        return of(footer, column, type);
    }

    /** Whatever cannot be read is kept, so that the reader says why. */
    static Target of(Footer footer, FileColumn column, DataType type) {
        return column instanceof FileColumn.Leaf leaf && leaf.isReadableAs(type) && !type.equals(DataType.VOID)
                ? new Stored(leaf, type, new LeafStatistics(footer.metadata(), leaf, type))
                : new Fixed(Summary.UNKNOWN);
    }
}
