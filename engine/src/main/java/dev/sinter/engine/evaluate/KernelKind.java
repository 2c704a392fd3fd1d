package dev.sinter.engine.evaluate;

/** What one class of a transform reads and gives. A service mostly needs one, so each is generated when first used. */
public record KernelKind(Reads reads, Gives gives) {
    static final int COUNT = Reads.values().length * Gives.values().length;

    /** The kinds of input. */
    public enum Reads {
        ROW_BYTES,
        OBJECTS,
        JSON
    }

    /** The kinds of result. */
    public enum Gives {
        ROW_BYTES,
        MAPS
    }

    @SuppressWarnings("EnumOrdinal") // It is looked up for each row.
    static int index(Reads reads, Gives gives) {
        return 2 * reads.ordinal() + gives.ordinal();
    }
}
