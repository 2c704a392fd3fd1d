package dev.sinter.spi.fragment;

import dev.sinter.Sinter;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;

/**
 * A {@link Sinter} as the host of fragments. What it cannot run it refuses with a {@link dev.sinter.SinterException},
 * before any task starts. It is thread-safe. Only Sinter implements this interface.
 */
public interface FragmentHost {
    /** Returns the host that has a {@code Sinter}'s settings and cache. */
    static FragmentHost of(Sinter sinter) {
        return ((Provider) sinter).fragments();
    }

    /**
     * Checks a plan, at far less cost than compiling it, and returns whether any of its expressions can raise an error.
     *
     * @param parameters the types of its parameters
     * @param result the types that its columns must have, but for the names of fields
     */
    boolean check(Relation plan, List<DataType> parameters, List<DataType> result);

    /** Checks and compiles a plan. Its operators keep their order, and its joins their build sides. */
    Fragment compile(Relation plan, List<DataType> parameters, List<DataType> result);

    /** Returns the operators that a fragment runs as text, with what its scans read. */
    String explain(Fragment fragment);

    /** Starts a run of a fragment. All its work is done on the thread that asks for rows. */
    FragmentCursor open(Fragment fragment, FragmentTask task);

    /**
     * Returns the query that applies a row-wise plan to another's rows, which are its input 0.
     *
     * @param result the columns that the plan gives
     */
    SplittableQuery transform(SplittableQuery query, Relation plan, StructType result);

    /** What a {@code Sinter} also is. */
    interface Provider {
        /** Returns the host. */
        FragmentHost fragments();
    }
}
