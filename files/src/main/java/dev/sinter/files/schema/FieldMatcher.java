package dev.sinter.files.schema;

import dev.sinter.types.StructType;

/** Pairs the fields of two structs by name. The same spelling is preferred; otherwise letter case is ignored. */
public final class FieldMatcher {
    public static final int MISSING = -1;

    private FieldMatcher() {}

    /** Returns, for each wanted field, the index of the stored field that it is, or {@link #MISSING}. */
    public static int[] match(StructType wanted, StructType stored) {
        int[] matches = new int[wanted.size()];
        boolean[] taken = new boolean[stored.size()];
        int missing = 0;
        for (int i = 0; i < matches.length; i++) {
            if (i < stored.size()
                    && stored.field(i).name().equals(wanted.field(i).name())) {
                matches[i] = i;
                taken[i] = true;
            } else {
                matches[i] = MISSING;
                missing++;
            }
        }
        if (missing > 0) {
            matchRest(wanted, stored, matches, taken, true);
            matchRest(wanted, stored, matches, taken, false);
        }
        return matches;
    }

    private static void matchRest(StructType wanted, StructType stored, int[] matches, boolean[] taken, boolean exact) {
        for (int i = 0; i < matches.length; i++) {
            if (matches[i] != MISSING) {
                continue;
            }
            String name = wanted.field(i).name();
            for (int candidate : stored.indexesOf(name)) {
                if (!taken[candidate]
                        && (!exact || stored.field(candidate).name().equals(name))) {
                    matches[i] = candidate;
                    taken[candidate] = true;
                    break;
                }
            }
        }
    }
}
