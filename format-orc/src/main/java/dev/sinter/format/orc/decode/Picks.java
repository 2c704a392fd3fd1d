package dev.sinter.format.orc.decode;

/** Which of the next values of a decoder are wanted: their indexes, in order. */
public final class Picks {
    static final Picks NONE = new Picks();

    private int[] indexes = {};
    private int size;

    /** Returns the array to put up to so many indexes in. */
    public int[] indexes(int most) {
        if (indexes.length < most) {
            indexes = new int[most + most / 2];
        }
        return indexes;
    }

    int[] indexes() {
        return indexes;
    }

    public int size() {
        return size;
    }

    public void setSize(int count) {
        size = count;
    }
}
