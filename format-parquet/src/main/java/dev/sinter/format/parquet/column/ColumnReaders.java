package dev.sinter.format.parquet.column;

import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.schema.FileSchema;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the readers that give a table's types from a row group's leaves. A part that is not needed gets none. */
public final class ColumnReaders {
    private final OpenFile file;
    private final RowGroup rowGroup;
    private final BatchBudget budget;
    private final IdentityHashMap<FileColumn, LeafGroup> groupsByParent = new IdentityHashMap<>();
    private final List<LeafGroup> groups = new ArrayList<>();

    /** The leaves that have a reader so far, in order. */
    private final List<Shape> leaves = new ArrayList<>();

    private ColumnReaders(OpenFile file, RowGroup rowGroup, BatchBudget budget) {
        this.file = file;
        this.rowGroup = rowGroup;
        this.budget = budget;
    }

    public static RowGroupReader open(OpenFile file, FileSchema stored, RowGroup rowGroup, StructType schema, Need need)
            throws IOException {
        ColumnReaders readers = new ColumnReaders(file, rowGroup, new BatchBudget(countLeaves(schema, need)));
        FileColumn.Struct root = stored.root();
        Parts columns = readers.fields(root, schema, need, root, "");
        return new RowGroupReader(new StructColumn(root, Nesting.ROWS, null, columns), readers.groups);
    }

    private static int countLeaves(DataType type, Need need) {
        List<DataType> parts = VectorValues.partTypes(type);
        int count = 0;
        for (int i = 0; i < parts.size(); i++) {
            count += need.part(i).isNothing() ? 0 : countLeaves(parts.get(i), need.part(i));
        }
        return Math.max(1, count);
    }

    /** {@code parent} is the nearest array or map above the column, or else the root. */
    private ColumnReader reader(FileColumn column, DataType type, Need need, FileColumn parent, String name)
            throws IOException {
        if (column instanceof FileColumn.Unsupported unsupported) {
            throw ReadErrors.unsupported(
                    file.location(),
                    unsupported.what() + ", of column " + name + ",",
                    "Leave that column out of the query.");
        }
        if (column.type().equals(DataType.VOID)) {
            return new MissingColumn(type, need);
        }
        if (!column.isReadableAs(type)) {
            throw ReadErrors.mismatch(file.location(), name, column.type(), type);
        }
        int first = leaves.size();
        Nesting nesting = nesting(parent);
        if (column instanceof FileColumn.Struct struct) {
            Parts fields = fields(struct, (StructType) type, need, parent, name + ".");
            boolean nullable = struct.definitionLevel() > nesting.definition();
            return new StructColumn(struct, nesting, nullable ? shape(first, struct, parent, name) : null, fields);
        }
        if (column instanceof FileColumn.Collection collection) {
            Parts parts = parts(collection, type, need, name);
            return new CollectionColumn(collection, nesting, shape(first, collection, parent, name), parts);
        }
        FileColumn.Leaf leaf = (FileColumn.Leaf) column;
        ColumnReader stored = new LeafColumn(addLeaf(leaf, parent, true).leaf(), nesting);
        return leaf.changesAs(type) ? new WidenedColumn(stored, leaf.type(), type) : stored;
    }

    private Parts fields(FileColumn.Struct struct, StructType type, Need need, FileColumn parent, String prefix)
            throws IOException {
        int[] matches = FieldMatcher.match(type, struct.type());
        Parts parts = new Parts(type.size());
        for (int i = 0; i < type.size(); i++) {
            StructField field = type.field(i);
            Need part = need.part(i);
            if (!part.isNothing()) {
                parts.add(
                        i,
                        matches[i] == FieldMatcher.MISSING
                                ? new MissingColumn(field.type(), part)
                                : reader(
                                        struct.parts().get(matches[i]),
                                        field.type(),
                                        part,
                                        parent,
                                        prefix + field.name()));
            }
        }
        return parts;
    }

    private Parts parts(FileColumn.Collection collection, DataType type, Need need, String name) throws IOException {
        List<DataType> types = VectorValues.partTypes(type);
        List<String> names = type instanceof MapType ? List.of(".key", ".value") : List.of(".element");
        Parts parts = new Parts(types.size());
        for (int i = 0; i < types.size(); i++) {
            if (!need.part(i).isNothing()) {
                parts.add(
                        i,
                        reader(collection.parts().get(i), types.get(i), need.part(i), collection, name + names.get(i)));
            }
        }
        return parts;
    }

    /** Returns the first leaf that is read below a column. If none is, the levels of the cheapest will be. */
    private Shape shape(int first, FileColumn column, FileColumn parent, String name) throws IOException {
        if (first < leaves.size()) {
            return leaves.get(first);
        }
        Candidate cheapest = cheapest(column, parent);
        if (cheapest == null) {
            throw ReadErrors.unsupported(
                    file.location(),
                    "a group with no values, in column " + name + ",",
                    "Leave that column out of the query.");
        }
        return addLeaf(cheapest.leaf, cheapest.parent, false);
    }

    private record Candidate(FileColumn.Leaf leaf, FileColumn parent, long cost) {}

    private @Nullable Candidate cheapest(FileColumn column, FileColumn parent) {
        if (column instanceof FileColumn.Leaf leaf) {
            Chunk chunk = Chunk.of(file, rowGroup, leaf);
            // Every byte is read and expanded, and every entry's levels are decoded.
            long cost = chunk.obstacle() != null
                    ? Long.MAX_VALUE
                    : chunk.metadata().getTotal_compressed_size()
                            + chunk.metadata().getNum_values();
            return new Candidate(leaf, parent, cost);
        }
        Candidate best = null;
        for (FileColumn part : column.parts()) {
            Candidate candidate = cheapest(part, column instanceof FileColumn.Collection ? column : parent);
            if (best == null || (candidate != null && candidate.cost < best.cost)) {
                best = candidate;
            }
        }
        return best;
    }

    private Shape addLeaf(FileColumn.Leaf leaf, FileColumn parent, boolean needsValues) throws IOException {
        Chunk chunk = Chunk.of(file, rowGroup, leaf);
        String obstacle = chunk.obstacle();
        if (obstacle != null) {
            throw ReadErrors.unsupported(
                    file.location(),
                    obstacle + ", of column " + leaf.name() + ",",
                    "Write the file unencrypted and in one piece, with zstd, snappy, gzip or lz4.");
        }
        LeafGroup group = groupsByParent.get(parent);
        if (group == null) {
            group = new LeafGroup(nesting(parent), budget);
            groupsByParent.put(parent, group);
            groups.add(group);
        }
        Shape shape = new Shape(new LeafReader(chunk, needsValues, budget.bytes()), group);
        group.add(shape.leaf());
        leaves.add(shape);
        return shape;
    }

    private static Nesting nesting(FileColumn parent) {
        return parent instanceof FileColumn.Collection collection ? Nesting.within(collection) : Nesting.ROWS;
    }
}
