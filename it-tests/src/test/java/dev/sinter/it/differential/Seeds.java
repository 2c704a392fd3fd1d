package dev.sinter.it.differential;

import java.util.stream.LongStream;

/** Each seed makes a dataset and statements over it. {@code -Dseeds=FIRST-LAST} or {@code -Dseeds=ONE} chooses them. */
final class Seeds {
    private Seeds() {}

    static LongStream chosenOr(String usual) {
        String[] ends = System.getProperty("seeds", usual).split("-", 2);
        return LongStream.rangeClosed(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1]));
    }
}
