package dev.sinter.connector.jdbc.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows that are already at hand. */
final class ListCursor implements Cursor {
    private final List<? extends List<?>> rows;
    private int index = -1;

    ListCursor(List<? extends List<?>> rows) {
        this.rows = rows;
    }

    @Override
    public boolean hasNext() {
        return index + 1 < rows.size();
    }

    @Override
    public void next() {
        index++;
    }

    @Override
    public @Nullable Object get(int column) {
        return rows.get(index).get(column);
    }

    @Override
    public void close() {
        // A list holds nothing that needs to be released.
    }
}
