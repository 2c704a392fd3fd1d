package dev.sinter.format.parquet.column;

import dev.sinter.files.columnar.ColumnCursor;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some columns of a row group that move through its rows together, in batches of a bounded size in bytes. */
public final class RowGroupCursor implements ColumnCursor {
    private final StructColumn root;
    private final List<LeafGroup> groups;
    private long row;

    RowGroupCursor(StructColumn root, List<LeafGroup> groups) {
        this.root = root;
        this.groups = groups;
    }

    @Override
    public StructVector columns() {
        return root.vector();
    }

    /** Tells the storage that no row will be skipped. */
    public void expectAllRows() {
        groups.forEach(LeafGroup::expectAllRows);
    }

    @Override
    public int read(long first, int wanted, @Nullable Selection selection) throws IOException {
        skipTo(first);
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

    private void skipTo(long next) throws IOException {
        for (int i = 0; next > row && i < groups.size(); i++) {
            groups.get(i).skip(row, next);
        }
        row = next;
    }
}
