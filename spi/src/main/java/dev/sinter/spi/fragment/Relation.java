package dev.sinter.spi.fragment;

import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator of a fragment, over its inputs. Columns have positions, and no names. */
public sealed interface Relation {
    /** Rows that the task hands over, as the input of a number. */
    record Rows(int input, List<DataType> types) implements Relation {}

    /**
     * The rows of the file slices that the task has for the input of a number.
     *
     * @param schema the columns that the files are searched for by name, and then those that a slice gives values
     */
    record Files(int input, String format, StructType schema) implements Relation {}

    /** The rows for which each condition in turn is true. */
    record Filter(Relation input, List<Scalar> conjuncts) implements Relation {}

    /** Exactly these columns. */
    record Project(Relation input, List<Scalar> columns) implements Relation {}

    /** The input's columns, and then those of a call such as {@code explode_outer}, whose type is their struct. */
    record Generate(Relation input, Scalar.Call generator) implements Relation {}

    /** The keys of each group, and then its measures. With no keys there is exactly one group. */
    record Aggregate(Relation input, List<Scalar> keys, List<Measure> measures) implements Relation {}

    /** A call of an aggregate or a window function, over the rows that pass a filter. */
    record Measure(Scalar.Call call, @Nullable Scalar filter, boolean ignoresNulls) {}

    /**
     * The left columns, and then the right ones or the mark, as far as the kind gives them. Unless it spills, a join
     * keeps the order of the side that it does not build from.
     */
    record Join(Kind kind, Relation left, Relation right, List<Scalar> conjuncts, boolean buildsLeft)
            implements Relation {
        /** The rows that a join gives. */
        public enum Kind {
            INNER,
            LEFT,
            RIGHT,
            FULL,
            SEMI,
            ANTI,
            /** Each left row once, with whether it has a partner. It builds from the right. */
            MARK
        }
    }

    /** The rows in order. Those with equal keys keep theirs. */
    record Sort(Relation input, List<SortKey> keys) implements Relation {}

    /** A value to order by. */
    record SortKey(Scalar value, boolean ascending, boolean nullsFirst) {}

    /** The input's columns and then the functions' values, with the rows in no promised order. */
    record Window(Relation input, List<Scalar> partition, List<SortKey> order, List<Framed> functions)
            implements Relation {}

    /**
     * A function over a frame.
     *
     * @param byRows whether the ends count rows. If not, the only offset is 0, which takes in the row's peers.
     * @param start how far after the current row the frame starts, or null for the start of the partition
     * @param end how far after the current row it ends, or null for the end of the partition
     */
    record Framed(
            Measure function,
            boolean byRows,
            @Nullable Integer start,
            @Nullable Integer end) {}
}
