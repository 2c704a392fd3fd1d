package dev.sinter.format.text.infer;

import dev.sinter.SinterException;
import dev.sinter.format.text.infer.TimeNotation.Doubt;
import dev.sinter.format.text.io.TextInput;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Narrows down the notation of one column's dates or timestamps. */
public final class TimeEvidence {
    /** How a text stands to the column's earlier ones. */
    public enum Fit {
        SAME_NOTATION,
        OTHER_NOTATION,
        NO_TIME
    }

    private final TimeNotations notations;
    private long possible;
    private @Nullable Sighting first;

    public TimeEvidence(TimeNotations notations) {
        this.notations = notations;
        this.possible = notations.all();
    }

    public Fit add(long offset, byte[] text, int start, int length) {
        long matches = notations.matching(possible, text, start, length);
        if (matches == 0) {
            return notations.matching(notations.all() & ~possible, text, start, length) == 0
                    ? Fit.NO_TIME
                    : Fit.OTHER_NOTATION;
        }
        possible = matches;
        if (first == null) {
            first = Sighting.of(offset, text, start, length);
        }
        return Fit.SAME_NOTATION;
    }

    /**
     * Returns the column's notation. Where the day and the month could be either way round, the file's other columns
     * may tell.
     */
    public TimeNotation resolve(String column, List<TimeEvidence> file, TextInput input) throws IOException {
        TimeNotation notation = notations.first(possible);
        if (notation.doubt() == Doubt.CENTURY) {
            throw ambiguous(
                    column, "has a year of two digits", "d/M/yy or M/d/yy, which read it as one from 2000 on", input);
        }
        if (notation.doubt() == Doubt.NONE || isOnly(notation.doubt())) {
            return notation;
        }
        List<Doubt> orders = Stream.of(Doubt.DAY_FIRST, Doubt.MONTH_FIRST)
                .filter(order -> file.stream().anyMatch(other -> other.isOnly(order)))
                .toList();
        if (orders.size() != 1) {
            throw ambiguous(column, "may have the day or the month first", "d/M/yyyy or M/d/yyyy", input);
        }
        return notations.first(possible & notations.having(orders.get(0)));
    }

    /** Returns the first date, of which there must be one. */
    public Sighting first() {
        return Objects.requireNonNull(first);
    }

    private boolean isOnly(Doubt doubt) {
        return (possible & ~notations.having(doubt)) == 0;
    }

    private SinterException ambiguous(String column, String problem, String patterns, TextInput input)
            throws IOException {
        Sighting date = first();
        return input.ambiguous(
                date.offset(),
                "the date " + date.quoted() + " in `" + column + "` " + problem,
                "Set the option dateFormat to a pattern such as " + patterns + ".");
    }
}
