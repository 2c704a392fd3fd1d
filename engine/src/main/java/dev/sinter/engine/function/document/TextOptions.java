package dev.sinter.engine.function.document;

import static dev.sinter.ErrorCondition.INVALID_OPTIONS;
import static dev.sinter.ErrorCondition.INVALID_TIMEZONE;
import static dev.sinter.ErrorCondition.PARSE_MODE_UNSUPPORTED;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.nested.MapHalf;
import dev.sinter.engine.function.time.LegacyPatterns;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.runtime.Zones;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of a function that reads or writes text.
 *
 * @param given the values, by their keys in lower case
 * @param zone that of the option {@code timeZone}, or else the session's
 */
public record TextOptions(Map<String, String> given, ZoneId zone) {
    private static final List<String> COMMON = List.of(
            "mode",
            "columnNameOfCorruptRecord",
            "dateFormat",
            "timestampFormat",
            "timestampNTZFormat",
            "timeZone",
            "locale");

    /** Takes options that a format has checked. */
    public static TextOptions of(Map<String, String> options, ZoneId zone) {
        Map<String, String> given = new HashMap<>();
        options.forEach((key, value) -> given.put(lower(key), value));
        return new TextOptions(given, zone);
    }

    /** Reads the options from an argument, which the call may leave out. It refuses all but these and the common ones. */
    public static TextOptions of(Invocation call, int index, List<String> keys) {
        Map<String, String> given = index < call.count() ? read(call, call.known(index)) : Map.of();
        List<String> known = Stream.concat(COMMON.stream(), keys.stream()).toList();
        for (String key : given.keySet()) {
            if (known.stream().noneMatch(key::equalsIgnoreCase)) {
                throw new SinterException(
                        UNSUPPORTED_FEATURE,
                        call.name() + " does not support the option " + key + "." + Suggestions.didYouMean(key, known)
                                + " Remove it.");
            }
        }
        LegacyPatterns.refuseAmong(given.keySet(), call.binder().settings());
        TextOptions options = of(given, call.binder().zone());
        if (!options.text("locale", "en").matches("(?i)en(-US)?")) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, call.name() + " supports the option locale only as en-US. Remove it.");
        }
        return options.text("timeZone").map(options::inZone).orElse(options);
    }

    /** Returns the entries of a constant map. */
    private static Map<String, String> read(Invocation call, Term argument) {
        ConstantFolder folder = call.binder().folder();
        if (!argument.type().equals(MapType.of(DataType.STRING, DataType.STRING))
                || !argument.isConstant()
                || folder.fold(argument).isNull()) {
            throw new SinterException(
                    INVALID_OPTIONS,
                    "The options of " + call.name() + " are " + argument
                            + ". Give a constant map of strings, such as map('mode', 'FAILFAST').");
        }
        Literal map = folder.fold(argument);
        Map<String, String> given = new LinkedHashMap<>();
        for (int i = 0, size = folder.fold(call.function("size", map)).intValue(); i < size; i++) {
            String key = folder.fold(call.function("get", MapHalf.KEYS.of(map), Literal.of(i)))
                    .stringValue();
            Literal value = folder.fold(call.function("get", MapHalf.VALUES.of(map), Literal.of(i)));
            if (value.isNull()) {
                throw new SinterException(INVALID_OPTIONS, "The option " + key + " is null. Give it a value.");
            }
            given.put(key, value.stringValue());
        }
        return given;
    }

    private static String lower(String key) {
        return key.toLowerCase(Locale.ROOT);
    }

    private TextOptions inZone(String name) {
        return new TextOptions(
                given,
                Zones.find(name)
                        .orElseThrow(() -> new SinterException(
                                INVALID_TIMEZONE,
                                "There is no time zone '" + name + "'. Give one such as Europe/Paris or +01:00.")));
    }

    /** Returns these options, with a value for a key that was not given. */
    public TextOptions withDefault(String key, String value) {
        Map<String, String> more = new HashMap<>(given);
        more.putIfAbsent(lower(key), value);
        return new TextOptions(more, zone);
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(given.get(lower(key)));
    }

    public String text(String key, String byDefault) {
        return text(key).orElse(byDefault);
    }

    public boolean flag(String key, boolean byDefault) {
        String value = text(key, String.valueOf(byDefault));
        if (!value.matches("(?i)true|false")) {
            throw invalid(key, "Give true or false.");
        }
        return Boolean.parseBoolean(value);
    }

    /** Returns the error for an option's value; {@code advice} is a sentence. */
    public SinterException invalid(String key, String advice) {
        return new SinterException(
                INVALID_OPTIONS, "The option " + key + " cannot be '" + text(key, "") + "'. " + advice);
    }

    /** Returns the pattern that was given for a type, if it is a date or a timestamp. */
    public @Nullable String pattern(DataType type) {
        return switch (type.kind()) {
            case DATE -> text("dateFormat").orElse(null);
            case TIMESTAMP -> text("timestampFormat").orElse(null);
            case TIMESTAMP_NTZ -> text("timestampNTZFormat").orElse(null);
            default -> null;
        };
    }

    /** Writes a date or a timestamp by a pattern of {@code java.time}, whatever the session's parser policy is. */
    public Term format(Invocation call, Term time, String pattern) {
        // Only an instant depends on the zone. A date or a wall clock must pass through one that has no gaps.
        String zoneId = time.type().equals(DataType.TIMESTAMP) ? zone.getId() : "UTC";
        Settings settings = call.binder()
                .settings()
                .with(Setting.TIME_ZONE.key(), zoneId)
                .with(Setting.TIME_PARSER.key(), "CORRECTED");
        return call.binder().under(settings).call("date_format", call.position(), time, Literal.of(pattern));
    }

    /** Returns whether a malformed text is an error. As in Spark, a mode that is unknown counts as PERMISSIVE. */
    public boolean failsFast() {
        String mode = text("mode", "PERMISSIVE");
        if (mode.equalsIgnoreCase("DROPMALFORMED")) {
            throw new SinterException(
                    PARSE_MODE_UNSUPPORTED, "A function cannot drop rows. Set the mode to PERMISSIVE or FAILFAST.");
        }
        return mode.equalsIgnoreCase("FAILFAST");
    }

    public String corruptName() {
        return text("columnNameOfCorruptRecord", "_corrupt_record");
    }
}
