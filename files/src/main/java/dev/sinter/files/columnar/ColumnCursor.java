package dev.sinter.files.columnar;

import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Some columns of a file that move through its rows together. Rows that they never read cost little or nothing. */
public interface ColumnCursor {
    /** Returns the vectors that every batch is read into. */
    StructVector columns();

    /**
     * Reads from a row that is not behind the cursor, and returns how many rows fitted in memory: from 1 to {@code
     * wanted}. With a selection, only its positions need be filled.
     */
    int read(long row, int wanted, @Nullable Selection selection) throws IOException;

    /** Makes the cursors of one range of a file. */
    interface Opener {
        ColumnCursor open(Need need) throws IOException;
    }
}
