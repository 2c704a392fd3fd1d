package dev.sinter.format.text.sheet;

import dev.sinter.format.text.infer.Sighting;
import dev.sinter.format.text.infer.TimeEvidence;
import dev.sinter.format.text.io.Bytes;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the cells of one column have been. Most decide its type. A few others are taken for mistakes, and so are any
 * number of marks such as n/a; with more, it is a column of text.
 */
final class ColumnEvidence {
    private enum Kind {
        NUMBER,
        TIME,
        BOOLEAN,
        /** What stands for a value: n/a, a spreadsheet's error, or a number or a date in another spelling. */
        STAND_IN,
        TEXT
    }

    private static final class Tally {
        final Sighting first;
        long count;

        Tally(Sighting first) {
            this.first = first;
        }
    }

    private static final Pattern STAND_IN = Pattern.compile(
            "(?i)n/?a|n\\.a\\.|null|none|\\\\N|[-\u2013\u2014?]|#[a-z/0]{3,6}[!?]?|\\(\\d[\\d.,]*+\\)|\\d[\\d.,]*+-"
                    + "|-?\\d{1,3}(?:[ .,]\\d{3}){0,9}(?:[.,]\\d++)?|-?\\d++[.,]\\d++");

    private static final int LONGEST_STAND_IN = 40;

    /** One cell in so many may be a mistake, and one always may. */
    private static final int CELLS_PER_MISTAKE = 100;

    /** After so many cells of text, if they are a tenth of all, the rest need not be looked at. */
    private static final int TEXTS_TO_SETTLE = 32;

    private static final List<Kind> TYPED = List.of(Kind.NUMBER, Kind.TIME, Kind.BOOLEAN);

    final NumberEvidence numbers;
    final TimeEvidence times;
    private final SheetProbes probes;
    private final Map<Kind, Tally> tallies = new EnumMap<>(Kind.class);
    private long cells;
    private boolean isText;

    ColumnEvidence(SheetProbes probes, @Nullable NumberNotation given, boolean isText) {
        this.probes = probes;
        this.numbers = new NumberEvidence(probes, given);
        this.times = new TimeEvidence(probes.times);
        this.isText = isText;
    }

    /** Takes a cell that is not null. */
    void add(long offset, byte[] text, int from, int to) {
        int start = Bytes.skipBlanks(text, from, to);
        int length = Bytes.dropBlanks(text, start, to) - start;
        cells += length > 0 ? 1 : 0;
        if (isText || length == 0) {
            return;
        }
        Kind kind = classify(offset, text, start, length);
        Tally tally = tallies.get(kind);
        if (tally == null) {
            tally = new Tally(Sighting.of(offset, text, start, length));
            tallies.put(kind, tally);
        }
        tally.count++;
        isText = numbers.hasCodes()
                || (kind == Kind.TEXT && tally.count >= TEXTS_TO_SETTLE && 10 * tally.count >= cells);
    }

    private Kind classify(long offset, byte[] text, int start, int length) {
        // A pattern that was given, such as yyyyMMdd, may look like a number.
        TimeEvidence.Fit fit =
                probes.times.isGiven(text, start, length) ? times.add(offset, text, start, length) : null;
        if (fit == null && numbers.add(offset, text, start, length)) {
            return Kind.NUMBER;
        }
        if (probes.isBoolean(text, start, length)) {
            return Kind.BOOLEAN;
        }
        return switch (fit != null ? fit : times.add(offset, text, start, length)) {
            case SAME_NOTATION -> Kind.TIME;
            case OTHER_NOTATION -> Kind.STAND_IN;
            case NO_TIME ->
                length <= LONGEST_STAND_IN
                                && STAND_IN.matcher(Bytes.text(text, start, length))
                                        .matches()
                        ? Kind.STAND_IN
                        : Kind.TEXT;
        };
    }

    private long count(Kind kind) {
        Tally tally = tallies.get(kind);
        return tally == null ? 0 : tally.count;
    }

    boolean isEmpty() {
        return cells == 0;
    }

    private Kind kind() {
        Kind most = Collections.max(TYPED, Comparator.comparingLong(this::count));
        long strays = cells - count(most) - count(Kind.STAND_IN);
        boolean fewStrays = strays <= Math.max(1, cells / CELLS_PER_MISTAKE) && count(most) >= 2 * strays;
        return !isText && count(most) > 0 && fewStrays ? most : Kind.TEXT;
    }

    boolean hasNumbers() {
        return kind() == Kind.NUMBER;
    }

    boolean hasTimes() {
        return kind() == Kind.TIME;
    }

    boolean hasBooleans() {
        return kind() == Kind.BOOLEAN;
    }

    /** Returns the first cell that is not of the column's type. */
    Optional<Sighting> misfit() {
        Kind own = kind();
        return tallies.entrySet().stream()
                .filter(tally -> own != Kind.TEXT && tally.getKey() != own)
                .map(tally -> tally.getValue().first)
                .min(Comparator.comparingLong(Sighting::offset));
    }
}
