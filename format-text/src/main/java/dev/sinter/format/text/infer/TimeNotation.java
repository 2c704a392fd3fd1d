package dev.sinter.format.text.infer;

import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which people write dates or timestamps.
 *
 * @param pattern null for ISO 8601, as a cast reads it
 */
public record TimeNotation(DataType type, @Nullable String pattern, Doubt doubt) {
    /** What a value in a notation may leave open. */
    public enum Doubt {
        NONE,
        DAY_FIRST,
        MONTH_FIRST,
        CENTURY
    }

    private static final List<String> TIMES_OF_DAY = List.of("[ H:mm[:ss[.SSSSSS]]]", "[ h:mm[:ss] a]");

    /** Returns the notations to look for, of which the earlier are preferred. An option rules the guesses out. */
    static List<TimeNotation> candidates(TimePatterns given) {
        List<TimeNotation> all = new ArrayList<>();
        if (given.date() != null) {
            all.add(new TimeNotation(DataType.DATE, given.date(), Doubt.NONE));
        }
        if (given.timestamp() != null) {
            all.add(new TimeNotation(DataType.TIMESTAMP, given.timestamp(), Doubt.NONE));
        }
        all.add(new TimeNotation(DataType.DATE, "yyyy-MM-dd", Doubt.NONE));
        all.add(new TimeNotation(DataType.TIMESTAMP, null, Doubt.NONE));
        if (given.date() != null) {
            add(all, Doubt.NONE, given.date());
        } else {
            add(
                    all,
                    Doubt.NONE,
                    "yyyy/M/d",
                    "d.M.yyyy",
                    "d MMM yyyy",
                    "d-MMM-yyyy",
                    "d MMMM yyyy",
                    "MMM d, yyyy",
                    "MMMM d, yyyy");
            add(all, Doubt.DAY_FIRST, "d/M/yyyy", "d-M-yyyy");
            add(all, Doubt.MONTH_FIRST, "M/d/yyyy", "M-d-yyyy");
            add(all, Doubt.CENTURY, "d/M/yy", "M/d/yy", "dd.MM.yy", "d-MMM-yy");
        }
        return all;
    }

    private static void add(List<TimeNotation> all, Doubt doubt, String... dates) {
        for (String date : dates) {
            all.add(new TimeNotation(DataType.DATE, date, doubt));
            TIMES_OF_DAY.forEach(time -> all.add(new TimeNotation(DataType.TIMESTAMP, date + time, doubt)));
        }
    }

    /** Returns a parser of this notation, for its own type or for a wider one. */
    public TextParser newParser(DataType wanted, TextConversions conversions) {
        TextParser parser = conversions.newParser(wanted, pattern);
        // A cast also takes a year, a month or a time of day alone.
        return pattern != null
                ? parser
                : (text, start, length, target, position) ->
                        startsWithDay(text, start, length) && parser.parse(text, start, length, target, position);
    }

    private static boolean startsWithDay(byte[] text, int start, int length) {
        return length >= 8 && text[start + 4] == '-' && (text[start + 6] == '-' || text[start + 7] == '-');
    }
}
