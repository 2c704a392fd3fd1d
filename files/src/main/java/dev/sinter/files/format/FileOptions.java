package dev.sinter.files.format;

import static dev.sinter.ErrorCondition.DUPLICATE_KEY;
import static dev.sinter.ErrorCondition.INVALID_OPTIONS;

import dev.sinter.SinterException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The options of one read or write. The case of a key does not count. Those that nobody asks for are unknown. */
public final class FileOptions {
    private final Map<String, String> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    public FileOptions(Map<String, String> options) {
        options.forEach((key, value) -> {
            if (given.put(key, value) != null) {
                throw new SinterException(DUPLICATE_KEY, "The option " + key + " is given twice. Remove one.");
            }
        });
    }

    public Optional<String> text(String key) {
        known.add(key);
        return Optional.ofNullable(given.get(key));
    }

    public boolean flag(String key, boolean byDefault) {
        String value = text(key).orElse(String.valueOf(byDefault)).strip();
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw invalid(key, "Give true or false.");
        }
        return Boolean.parseBoolean(value);
    }

    /** Accepts options that have no bearing here, as one for writing has none on reading. */
    public void ignore(String... keys) {
        known.addAll(List.of(keys));
    }

    /** Returns the error for an option's value; {@code advice} is a sentence. */
    public SinterException invalid(String key, String advice) {
        return new SinterException(
                INVALID_OPTIONS, "The option " + key + " cannot be '" + given.get(key) + "'. " + advice);
    }

    /** Returns the options that have been asked for. */
    public Map<String, String> asked() {
        Map<String, String> asked = new TreeMap<>(given);
        asked.keySet().removeIf(key -> !known.contains(key));
        return asked;
    }

    /** Accepts whatever was asked of other options. */
    public void ignoreAll(FileOptions others) {
        known.addAll(others.known);
    }

    /** Refuses any option that has not been asked for. */
    public void refuseOthers(String activity) {
        for (String key : given.keySet()) {
            if (!known.contains(key)) {
                throw new SinterException(
                        INVALID_OPTIONS,
                        "There is no option " + key + " for " + activity + ". Choose from " + String.join(", ", known)
                                + ".");
            }
        }
    }
}
