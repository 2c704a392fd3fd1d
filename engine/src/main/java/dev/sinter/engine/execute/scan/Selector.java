package dev.sinter.engine.execute.scan;

import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.sort.TopBound;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tests some conjuncts for a batch at a time. They cannot fail, so selectors may go in any order. It serves one morsel. */
public interface Selector {
    /** Moves those of some positions that pass to the front, and returns how many they are. */
    int select(StructVector columns, int[] positions, int count);

    /**
     * How a scan gets a selector.
     *
     * @param columns the indexes of those that it reads
     * @param optional whether the rows that it would drop do no harm, so that it may be given up if they are few
     */
    record Plan(List<Integer> columns, boolean optional, Function<Run, Supplier<Selector>> prepare) {}

    /** Returns the selector of the rows in which an integer column is not null and lies between two numbers. */
    static Selector between(int column, long least, long greatest) {
        return (columns, positions, count) -> {
            LongVector vector = (LongVector) columns.child(column);
            int kept = least > greatest ? 0 : Selections.between(vector.values(), least, greatest, positions, count);
            return Selections.notNull(vector, positions, kept);
        };
    }

    /** Returns the selector of the rows in which an integer column may be among the values of a join's build side. */
    static Selector among(int column, BuildValues values) {
        return (columns, positions, count) -> {
            LongVector vector = (LongVector) columns.child(column);
            return Selections.notNull(vector, positions, values.select(vector.values(), positions, count));
        };
    }

    /** Returns the selector of the rows that may be among a top-N whose first key is an integer column. */
    static Selector within(int column, TopBound bound) {
        return (columns, positions, count) -> {
            LongVector vector = (LongVector) columns.child(column);
            return vector.hasNulls()
                    ? Selections.betweenOrNull(vector, bound.least(), bound.greatest(), positions, count)
                    : Selections.between(vector.values(), bound.least(), bound.greatest(), positions, count);
        };
    }
}
