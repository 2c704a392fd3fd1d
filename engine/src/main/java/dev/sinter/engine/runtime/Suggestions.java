package dev.sinter.engine.runtime;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the names that a misspelt one may have meant. */
public final class Suggestions {
    private static final int MAX_COUNT = 3;
    private static final int LONGEST_COMPARED = 100;

    private Suggestions() {}

    /** Returns a sentence that starts with a space and offers the nearest names, or nothing if there are none. */
    public static String didYouMean(String name, Collection<String> known) {
        Map<String, Integer> distances = new LinkedHashMap<>();
        known.forEach(candidate -> distances.put(candidate, distance(comparable(name), comparable(candidate))));
        int least = distances.values().stream().min(Integer::compare).orElse(0);
        List<String> nearest = distances.entrySet().stream()
                .filter(entry -> entry.getValue() <= least + 1)
                .sorted(Map.Entry.comparingByValue())
                .limit(MAX_COUNT)
                .map(entry -> "`" + entry.getKey() + "`")
                .toList();
        return nearest.isEmpty() ? "" : " Did you mean " + String.join(" or ", nearest) + "?";
    }

    /** Returns whether so many edits, or fewer, turn one name into another, apart from letter case. */
    public static boolean isWithin(int edits, String name, String other) {
        return Math.abs(name.length() - other.length()) <= edits
                && distance(comparable(name), comparable(other)) <= edits;
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }

    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
