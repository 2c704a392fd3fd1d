package dev.sinter.connector.jdbc.result;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The rows behind a result set, as Sinter's plain values. */
public interface Cursor {
    /** Returns whether there is another row, and waits to know it. */
    boolean hasNext() throws SQLException;

    /** Moves to the row that {@link #hasNext} has found. */
    void next();

    /** Returns a value of the current row, counted from 0. */
    @Nullable
    Object get(int column);

    /** Gives up the remaining rows. Any thread may call it, and more than once. */
    void close();
}
