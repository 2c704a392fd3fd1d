package dev.sinter.format.parquet.column;

import dev.sinter.files.columnar.Projection;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.files.schema.Widening;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.schema.FileSchema;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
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
    private final List<LevelSource> leaves = new ArrayList<>();

    private ColumnReaders(OpenFile file, RowGroup rowGroup, BatchBudget budget) {
        this.file = file;
        this.rowGroup = rowGroup;
        this.budget = budget;
    }

    public static RowGroupCursor open(OpenFile file, FileSchema stored, RowGroup rowGroup, StructType schema, Need need)
            throws IOException {
        ColumnReaders readers = new ColumnReaders(file, rowGroup, new BatchBudget(countLeaves(schema, need)));
        FileColumn.Struct root = stored.root();
        Parts columns = readers.parts(root, Projection.ofRows(schema, need), root);
        return new RowGroupCursor(new StructColumn(root, Nesting.ROWS, null, columns), readers.groups);
    }

    private static int countLeaves(DataType type, Need need) {
        List<DataType> parts = NestedTypes.partTypes(type);
        int count = 0;
        for (int i = 0; i < parts.size(); i++) {
            count += need.part(i).isNothing() ? 0 : countLeaves(parts.get(i), need.part(i));
        }
        return Math.max(1, count);
    }

    /** {@code parent} is the nearest array or map above the column, or else the root. */
    private ColumnReader reader(FileColumn column, Projection wanted, FileColumn parent) throws IOException {
        DataType type = wanted.type();
        String name = wanted.path();
        if (column instanceof FileColumn.Unsupported unsupported) {
            throw ReadErrors.unsupportedColumn(file.location(), name, unsupported.what());
        }
        if (column.type().equals(DataType.VOID)) {
            return new MissingColumn(wanted);
        }
        if (!column.isReadableAs(type)) {
            throw ReadErrors.mismatch(file.location(), name, column.type(), type);
        }
        int first = leaves.size();
        Nesting nesting = nesting(parent);
        if (column instanceof FileColumn.Struct struct) {
            Parts fields = parts(struct, wanted, parent);
            boolean nullable = struct.definitionLevel() > nesting.definition();
            return new StructColumn(
                    struct, nesting, nullable ? levelSource(first, struct, parent, name) : null, fields);
        }
        if (column instanceof FileColumn.Collection collection) {
            Parts parts = parts(collection, wanted, collection);
            return new CollectionColumn(collection, nesting, levelSource(first, collection, parent, name), parts);
        }
        FileColumn.Leaf leaf = (FileColumn.Leaf) column;
        ColumnReader stored = new LeafColumn(addLeaf(leaf, parent, true).leaf(), nesting);
        return Widening.changesValues(leaf.type(), type) ? new WidenedColumn(stored, leaf.type(), type) : stored;
    }

    private Parts parts(FileColumn column, Projection wanted, FileColumn parent) throws IOException {
        Parts parts = new Parts(wanted.partCount());
        for (Projection.Part part : wanted.partsIn(column.type())) {
            parts.add(
                    part.index(),
                    part.isMissing()
                            ? new MissingColumn(part.projection())
                            : reader(column.parts().get(part.storedIndex()), part.projection(), parent));
        }
        return parts;
    }

    /** Returns the first leaf that is read below a column. If none is, the levels of the cheapest will be. */
    private LevelSource levelSource(int first, FileColumn column, FileColumn parent, String name) throws IOException {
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
            long cost = chunk.unsupportedFeature() != null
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

    private LevelSource addLeaf(FileColumn.Leaf leaf, FileColumn parent, boolean needsValues) throws IOException {
        Chunk chunk = Chunk.of(file, rowGroup, leaf);
        String unsupported = chunk.unsupportedFeature();
        if (unsupported != null) {
            throw ReadErrors.unsupported(
                    file.location(),
                    unsupported + ", of column " + leaf.name() + ",",
                    "Write the file unencrypted and in one piece, with zstd, snappy, gzip or lz4.");
        }
        LeafGroup group = groupsByParent.get(parent);
        if (group == null) {
            group = new LeafGroup(nesting(parent), budget);
            groupsByParent.put(parent, group);
            groups.add(group);
        }
        LevelSource source = new LevelSource(new LeafReader(chunk, needsValues, budget.bytes()), group);
        group.add(source.leaf());
        leaves.add(source);
        return source;
    }

    private static Nesting nesting(FileColumn parent) {
        return parent instanceof FileColumn.Collection collection ? Nesting.within(collection) : Nesting.ROWS;
    }
}
