package dev.sinter.engine.write;

import dev.sinter.engine.execute.Page;
import java.io.Closeable;
import java.io.IOException;

/** Writes one thread's share of a result. */
interface ShareWriter extends Closeable {
    /** The page is valid only during the call. */
    void write(Page page) throws IOException;

    /** Finishes every part that this has started. */
    void finish() throws IOException;
}
