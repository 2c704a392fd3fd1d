package dev.sinter.format.parquet.column;

import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import java.util.List;

/** Some columns of a row group that move through its rows together, in batches of a bounded size in bytes. */
public final class RowGroupReader {
    private final StructColumn root;
    private final List<LeafGroup> groups;
    private long row;

    RowGroupReader(StructColumn root, List<LeafGroup> groups) {
        this.root = root;
        this.groups = groups;
    }

    /** Returns the vectors that every batch is read into. */
    public StructVector columns() {
        return root.vector();
    }

    /** Tells the storage that no row will be skipped. */
    public void expectAllRows() {
        groups.forEach(LeafGroup::expectAllRows);
    }

    /** Reads the next rows, and returns how many fitted: from 1 to {@code wanted}. */
    public int read(int wanted) throws IOException {
        int rows = wanted;
        for (int i = 0; i < groups.size(); i++) {
            rows = groups.get(i).fit(rows);
        }
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).read(rows);
        }
        root.assemble(rows);
        row += rows;
        return rows;
    }

    /** Moves to a row of the row group that is not behind. The last batch is no longer valid. */
    public void skipTo(long next) throws IOException {
        for (int i = 0; next > row && i < groups.size(); i++) {
            groups.get(i).skip(row, next);
        }
        row = next;
    }
}
