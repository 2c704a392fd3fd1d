package dev.sinter.engine.function.random;

/** MT19937, seeded with the two halves of a long, from which Spark draws UUIDs and permutations. */
final class MersenneTwister {
    private static final int SIZE = 624;
    private static final int MIDDLE = 397;

    private final int[] state = new int[SIZE];
    private int index;

    MersenneTwister(long seed) {
        state[0] = 19650218;
        for (int i = 1; i < SIZE; i++) {
            state[i] = 1812433253 * spread(state[i - 1]) + i;
        }
        int at = 1;
        for (int step = 0; step < SIZE; step++) {
            int key = step % 2 == 0 ? (int) (seed >>> Integer.SIZE) : (int) seed + 1;
            at = stir(at, 1664525, key);
        }
        for (int step = 1; step < SIZE; step++) {
            at = stir(at, 1566083941, -at);
        }
        state[0] = Integer.MIN_VALUE;
    }

    long nextLong() {
        return (long) nextInt() << Integer.SIZE | Integer.toUnsignedLong(nextInt());
    }

    /** Returns a number from 0 up to a bound, as Commons Math draws it. */
    int nextInt(int bound) {
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) bound * (nextInt() >>> 1)) >> 31);
        }
        int drawn;
        do {
            drawn = nextInt() >>> 1;
        } while (drawn - drawn % bound + (bound - 1) < 0);
        return drawn % bound;
    }

    private int nextInt() {
        int following = (index + 1) % SIZE;
        int joined = (state[index] & Integer.MIN_VALUE) | (state[following] & Integer.MAX_VALUE);
        int word = state[(index + MIDDLE) % SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908B0DF);
        state[index] = word;
        index = following;
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9D2C5680;
        word ^= (word << 15) & 0xEFC60000;
        return word ^ (word >>> 18);
    }

    /** Mixes a word with the one before it, and returns the index of the next. */
    private int stir(int at, int multiplier, int addend) {
        state[at] = (state[at] ^ (spread(state[at - 1]) * multiplier)) + addend;
        if (at + 1 < SIZE) {
            return at + 1;
        }
        state[0] = state[at];
        return 1;
    }

    private static int spread(int word) {
        return word ^ (word >>> 30);
    }
}
