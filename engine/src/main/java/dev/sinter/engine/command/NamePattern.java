package dev.sinter.engine.command;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The pattern of {@code SHOW ... LIKE}, in which {@code *} is any text, {@code |} separates alternatives, and case is
 * ignored. It never backtracks, as a regular expression would.
 */
final class NamePattern implements Predicate<String> {
    /** For each alternative, the texts around its stars. */
    private final List<List<String>> alternatives;

    NamePattern(String pattern) {
        this.alternatives = Stream.of(pattern.strip().toLowerCase(Locale.ROOT).split("\\|", -1))
                .distinct()
                .map(alternative -> List.of(alternative.split("\\*+", -1)))
                .toList();
    }

    @Override
    public boolean test(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return alternatives.stream().anyMatch(parts -> matches(lower, parts));
    }

    private static boolean matches(String name, List<String> parts) {
        int last = parts.size() - 1;
        if (last == 0) {
            return name.equals(parts.get(0));
        }
        if (!name.startsWith(parts.get(0))) {
            return false;
        }
        int at = parts.get(0).length();
        for (String part : parts.subList(1, last)) {
            int found = name.indexOf(part, at);
            if (found < 0) {
                return false;
            }
            at = found + part.length();
        }
        return name.substring(at).endsWith(parts.get(last));
    }
}
