package dev.sinter.format.text.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes names for columns of the cells of a header, as Spark does. */
public final class ColumnNames {
    private ColumnNames() {}

    /** An empty cell gives {@code _c} and its index, and one that is repeated gets its index appended. */
    public static List<String> of(List<String> header) {
        Map<String, Long> uses = header.stream()
                .collect(Collectors.groupingBy(name -> name.toLowerCase(Locale.ROOT), Collectors.counting()));
        List<String> names = new ArrayList<>();
        for (String name : header) {
            boolean isRepeated = uses.getOrDefault(name.toLowerCase(Locale.ROOT), 0L) > 1;
            names.add(name.isEmpty() ? "_c" + names.size() : isRepeated ? name + names.size() : name);
        }
        return names;
    }
}
