package dev.sinter.format.text.infer;

import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.spi.format.TextConversions;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The notations that one file's dates are tried in. A set of them is a mask of bits. It serves one thread. */
public final class TimeNotations {
    private static final int SHORTEST = 6;
    private static final int LONGEST = 48;

    private final List<TimeNotation> candidates;

    /** The notations that options gave, which come first. */
    private final long given;

    private final TextConversions conversions;
    private final @Nullable Probe[] probes;

    public TimeNotations(TimePatterns patterns, TextConversions conversions) {
        this.candidates = TimeNotation.candidates(patterns);
        this.given = (1L
                        << Stream.of(patterns.date(), patterns.timestamp())
                                .filter(Objects::nonNull)
                                .count())
                - 1;
        this.conversions = conversions;
        this.probes = new Probe[candidates.size()];
    }

    long all() {
        return -1L >>> (Long.SIZE - candidates.size());
    }

    TimeNotation first(long set) {
        return candidates.get(Long.numberOfTrailingZeros(set));
    }

    long having(TimeNotation.Doubt doubt) {
        return IntStream.range(0, candidates.size())
                .filter(index -> candidates.get(index).doubt() == doubt)
                .mapToLong(index -> 1L << index)
                .sum();
    }

    /** Returns whether a text is in a pattern that an option gave. */
    public boolean isGiven(byte[] text, int start, int length) {
        return given != 0 && matching(given, text, start, length) != 0;
    }

    /** Returns those of some notations that a text is in. */
    long matching(long set, byte[] text, int start, int length) {

        long matches = 0;
        for (long left = mayBeTime(text, start, length) ? set : set & given; left != 0; left &= left - 1) {
            int index = Long.numberOfTrailingZeros(left);
            matches |= probe(index).accepts(text, start, length) ? 1L << index : 0;
        }
        return matches;
    }

    /** Trying every pattern is slow. Each needs two runs of digits. */
    private static boolean mayBeTime(byte[] text, int start, int length) {
        int runs = 0;
        for (int i = 0; length >= SHORTEST && length <= LONGEST && i < length; i++) {
            runs += Bytes.isDigit(text[start + i]) && (i == 0 || !Bytes.isDigit(text[start + i - 1])) ? 1 : 0;
        }
        return runs >= 2;
    }

    private Probe probe(int index) {
        Probe probe = probes[index];
        if (probe == null) {
            TimeNotation notation = candidates.get(index);
            probe = new Probe(notation.type(), notation.newParser(notation.type(), conversions));
            probes[index] = probe;
        }
        return probe;
    }
}
