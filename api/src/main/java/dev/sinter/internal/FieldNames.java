package dev.sinter.internal;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE_TO_FIELDS;

import dev.sinter.SinterException;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** Pairs the names of a struct's fields with those of a record's components, as {@code user_id} with {@code userId}. */
public final class FieldNames {
    /** How well two names match, from the best. */
    private enum Match {
        EXACT,
        IGNORING_CASE,
        IGNORING_UNDERSCORES,
        NONE
    }

    private FieldNames() {}

    public static List<String> of(StructType struct) {
        return struct.fields().stream().map(StructField::name).toList();
    }

    /**
     * Returns the index of the offered name that matches a wanted one best, or -1. An offered name that matches another
     * wanted one better belongs to that.
     */
    public static int find(String name, List<String> wanted, List<String> offered) {
        Match best = Match.NONE;
        int found = -1;
        int rival = -1;
        for (int i = 0; i < offered.size(); i++) {
            Match match = match(name, offered.get(i));
            if (match == Match.NONE || match.compareTo(best) > 0 || hasBetter(offered.get(i), wanted, match)) {
                continue;
            }
            rival = match == best ? found : -1;
            best = match;
            found = i;
        }
        if (rival >= 0) {
            throw new SinterException(
                    AMBIGUOUS_REFERENCE_TO_FIELDS,
                    "Both `" + offered.get(rival) + "` and `" + offered.get(found) + "` could be `" + name
                            + "`. Rename one.");
        }
        return found;
    }

    private static boolean hasBetter(String offered, List<String> wanted, Match match) {
        return match != Match.EXACT
                && wanted.stream().anyMatch(other -> match(other, offered).compareTo(match) < 0);
    }

    private static Match match(String first, String second) {
        if (first.equalsIgnoreCase(second)) {
            return first.equals(second) ? Match.EXACT : Match.IGNORING_CASE;
        }
        // An underscore at the start joins no words: `_id` is not `id`.
        boolean alike = first.startsWith("_") == second.startsWith("_")
                && first.replace("_", "").equalsIgnoreCase(second.replace("_", ""));
        return alike ? Match.IGNORING_UNDERSCORES : Match.NONE;
    }
}
