package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;

/** The matches of one ASCII character, such as a delimiter. They lie close together, so all in a word are found at once. */
final class OneByteMatches extends Matches {
    private final long wanted;

    /** Where the word starts that was searched last. */
    private int word;

    /** The high bit of each of its matches that is yet to be given. */
    private long hits;

    OneByteMatches(byte wanted, Cancellation cancellation) {
        super(cancellation);
        this.wanted = wanted * Utf8.ONES;
    }

    @Override
    void restart(boolean ascii) {
        word = -Long.BYTES;
        hits = 0;
    }

    @Override
    boolean find() {
        long left = hits;
        int at = word;
        while (left == 0) {
            at += Long.BYTES;
            if (at >= text.length()) {
                return false;
            }
            left = ByteSearch.zeroBytes(text.wordAt(at) ^ wanted);
        }
        word = at;
        hits = left & (left - 1);
        start = at + (Long.numberOfTrailingZeros(left) >>> 3);
        end = start + 1;
        return start < text.length();
    }
}
