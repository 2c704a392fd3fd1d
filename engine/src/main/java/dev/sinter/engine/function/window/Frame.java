package dev.sinter.engine.function.window;

/**
 * Which rows around the current one a function sees.
 *
 * @param byRows whether the ends count rows, and not values of the order
 */
public record Frame(boolean byRows, End start, End end) {
    public static final Frame WHOLE = new Frame(true, End.UNBOUNDED, End.UNBOUNDED);
    public static final Frame ROWS_SO_FAR = new Frame(true, End.UNBOUNDED, End.CURRENT);
    public static final Frame RANGE_SO_FAR = new Frame(false, End.UNBOUNDED, End.CURRENT);

    /** Where an end lies. */
    public enum Kind {
        /** At the end of the partition. */
        UNBOUNDED,
        /** So many rows after the current one or, in a frame of values, at the end of its peers. */
        RELATIVE,
        /** Where the order passes a value that is computed from the current row. */
        VALUE
    }

    /** One end of a frame. */
    public record End(Kind kind, int rows) {
        public static final End UNBOUNDED = new End(Kind.UNBOUNDED, 0);
        public static final End CURRENT = new End(Kind.RELATIVE, 0);
        public static final End VALUE = new End(Kind.VALUE, 0);
    }

    /** Returns how many terms the frame needs: for each end at a value, the order's key and that value. */
    public int termCount() {
        return (start.kind == Kind.VALUE ? 2 : 0) + (end.kind == Kind.VALUE ? 2 : 0);
    }
}
