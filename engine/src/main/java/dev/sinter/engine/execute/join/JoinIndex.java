package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Page;
import org.jspecify.annotations.Nullable;

/** Finds the rows of a join's build side whose keys fit those of the probe side. Any number of threads may search it. */
interface JoinIndex {
    /** Returns a search for one driver, by the keys of the probe side's rows. */
    Search newSearch(KeyField probe);

    /** Gives each probe row a chain of partners, or else steps through them itself. */
    interface Search {
        /** Notes where each row's chain starts. Doing so for a whole page lets the processor overlap its cache misses. */
        default void findChains(Page probe, int[] heads) {}

        /** Returns what gives the partners, if they are not in chains. */
        default @Nullable Partners partners() {
            return null;
        }
    }

    /** Steps through partners that are not in a chain. */
    interface Partners extends Search {
        /** Goes to before the first partner of a probe row. */
        void seek(byte[] page, int row);

        /** Moves a cursor to the next partner, and returns whether there is one. */
        boolean advance(JoinCursor cursor);

        @Override
        default Partners partners() {
            return this;
        }
    }
}
