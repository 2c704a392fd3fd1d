package dev.sinter.engine.function.json;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.document.TextOptions;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The options of {@code from_json} and {@code to_json}. Each function ignores those of the other. */
record JsonOptions(TextOptions all, Set<Flag> flagsOn) {
    enum Flag {
        COMMENTS("allowComments", false),
        UNQUOTED_NAMES("allowUnquotedFieldNames", false),
        SINGLE_QUOTES("allowSingleQuotes", true),
        LEADING_ZEROS("allowNumericLeadingZeros", false),
        NON_NUMERIC_NUMBERS("allowNonNumericNumbers", true),
        ANY_ESCAPE("allowBackslashEscapingAnyCharacter", false),
        CONTROL_CHARACTERS("allowUnquotedControlChars", false),
        // These two mean something only for files and for inference, and are often passed all the same.
        MULTI_LINE("multiLine", false),
        PRIMITIVES_AS_STRING("primitivesAsString", false),
        IGNORE_NULL_FIELDS("ignoreNullFields", true),
        PRETTY("pretty", false),
        SORT_KEYS("sortKeys", false);

        private final String key;
        private final boolean onByDefault;

        Flag(String key, boolean onByDefault) {
            this.key = key;
            this.onByDefault = onByDefault;
        }
    }

    /** The keys of all flags but those that only writing heeds. */
    static final List<String> READING_KEYS = keysOf(EnumSet.range(Flag.COMMENTS, Flag.PRIMITIVES_AS_STRING));

    /** Reads the options from an argument, which the call may leave out. */
    static JsonOptions of(Invocation call, int index) {
        return of(TextOptions.of(call, index, keysOf(EnumSet.allOf(Flag.class))));
    }

    /** Takes options that a format has checked. */
    static JsonOptions of(Map<String, String> options, ZoneId zone) {
        return of(TextOptions.of(options, zone));
    }

    static JsonOptions of(TextOptions all) {
        return new JsonOptions(
                all,
                Arrays.stream(Flag.values())
                        .filter(flag -> all.flag(flag.key, flag.onByDefault))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private static List<String> keysOf(Collection<Flag> flags) {
        return flags.stream().map(flag -> flag.key).toList();
    }

    boolean isOn(Flag flag) {
        return flagsOn.contains(flag);
    }
}
