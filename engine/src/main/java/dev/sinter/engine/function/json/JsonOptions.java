package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.INVALID_OPTIONS;
import static dev.sinter.ErrorCondition.INVALID_TIMEZONE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.time.LegacyPatterns;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.runtime.Zones;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The options of {@code from_json} and {@code to_json}. Each function ignores those of the other. */
record JsonOptions(Map<Option, String> given, ZoneId zone) {
    enum Option {
        MODE("mode"),
        CORRUPT_COLUMN("columnNameOfCorruptRecord"),
        DATE_FORMAT("dateFormat"),
        TIMESTAMP_FORMAT("timestampFormat"),
        TIMESTAMP_NTZ_FORMAT("timestampNTZFormat"),
        TIME_ZONE("timeZone"),
        COMMENTS("allowComments", false),
        UNQUOTED_NAMES("allowUnquotedFieldNames", false),
        SINGLE_QUOTES("allowSingleQuotes", true),
        LEADING_ZEROS("allowNumericLeadingZeros", false),
        NON_NUMERIC_NUMBERS("allowNonNumericNumbers", true),
        ANY_ESCAPE("allowBackslashEscapingAnyCharacter", false),
        CONTROL_CHARACTERS("allowUnquotedControlChars", false),
        IGNORE_NULL_FIELDS("ignoreNullFields", true),
        PRETTY("pretty", false),
        SORT_KEYS("sortKeys", false),
        // These two mean something only for files, and are often passed all the same.
        MULTI_LINE("multiLine", false),
        PRIMITIVES_AS_STRING("primitivesAsString", false);

        private final String key;
        private final boolean isFlag;
        private final boolean onByDefault;

        Option(String key) {
            this(key, false, false);
        }

        Option(String key, boolean onByDefault) {
            this(key, true, onByDefault);
        }

        Option(String key, boolean isFlag, boolean onByDefault) {
            this.key = key;
            this.isFlag = isFlag;
            this.onByDefault = onByDefault;
        }
    }

    /** Reads the options from an argument, which the call may leave out. */
    static JsonOptions of(Invocation call, int index) {
        Map<Option, String> given = index < call.count() ? read(call, call.argument(index)) : Map.of();
        LegacyPatterns.refuseAmong(
                given.keySet().stream().map(option -> option.key).toList(),
                call.binder().settings());
        String zone = given.get(Option.TIME_ZONE);
        return new JsonOptions(
                given,
                zone == null
                        ? call.binder().zone()
                        : Zones.find(zone)
                                .orElseThrow(() -> new SinterException(
                                        INVALID_TIMEZONE,
                                        "There is no time zone '" + zone
                                                + "'. Give one such as Europe/Paris or +01:00.")));
    }

    /** Takes options that a format has checked. */
    static JsonOptions of(Map<String, String> options, ZoneId zone) {
        Map<Option, String> given = new EnumMap<>(Option.class);
        options.forEach((key, value) -> given.put(find("from_json", key), value));
        return new JsonOptions(given, zone);
    }

    private static Map<Option, String> read(Invocation call, Term options) {
        Map<Option, String> given = new EnumMap<>(Option.class);
        TextOptions.read(call, call.binder().known(options)).forEach((key, value) -> {
            Option option = find(call.name(), key);
            if (option.isFlag && !value.matches("(?i)true|false")) {
                throw new SinterException(
                        INVALID_OPTIONS,
                        "The options of " + call.name() + " must give " + option.key + " as 'true' or 'false'.");
            }
            given.put(option, value);
        });
        return given;
    }

    private static Option find(String function, String key) {
        for (Option option : Option.values()) {
            if (option.key.equalsIgnoreCase(key)) {
                return option;
            }
        }
        List<String> keys =
                Arrays.stream(Option.values()).map(option -> option.key).toList();
        throw new SinterException(
                UNSUPPORTED_FEATURE,
                function + " does not support the option " + key + "." + Suggestions.didYouMean(key, keys)
                        + " Remove it.");
    }

    Optional<String> get(Option option) {
        return Optional.ofNullable(given.get(option));
    }

    boolean isOn(Option flag) {
        return get(flag).map(Boolean::parseBoolean).orElse(flag.onByDefault);
    }

    Set<Option> flagsOn() {
        return Arrays.stream(Option.values())
                .filter(option -> option.isFlag && isOn(option))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the pattern that was given for a date or a timestamp. */
    Optional<String> pattern(DataType type) {
        return switch (type.kind()) {
            case DATE -> get(Option.DATE_FORMAT);
            case TIMESTAMP -> get(Option.TIMESTAMP_FORMAT);
            case TIMESTAMP_NTZ -> get(Option.TIMESTAMP_NTZ_FORMAT);
            case YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL -> Optional.empty();
            default -> throw Types.unexpected(type);
        };
    }
}
