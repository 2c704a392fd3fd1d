package dev.sinter.format.text.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.sinter.files.format.FileOptions;
import dev.sinter.format.text.io.MalformedRecordOptions;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.TextLayout;
import dev.sinter.format.text.io.TimePatterns;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The options for reading JSON.
 *
 * @param forPeople whether a file's ending chose the format
 * @param multiLine null if each file is looked at to tell
 * @param syntaxOptions the options that relax the syntax
 */
public record JsonOptions(
        boolean forPeople,
        TextLayout layout,
        MalformedRecordOptions malformed,
        @Nullable Boolean multiLine,
        Map<String, String> syntaxOptions,
        TimePatterns patterns,
        boolean primitivesAsString,
        boolean prefersDecimal,
        boolean infersTimestamps,
        boolean dropsNullFields) {

    private static final Map<String, JsonReadFeature> SYNTAX_OPTIONS = Map.of(
            "allowComments", JsonReadFeature.ALLOW_JAVA_COMMENTS,
            "allowUnquotedFieldNames", JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
            "allowSingleQuotes", JsonReadFeature.ALLOW_SINGLE_QUOTES,
            "allowNumericLeadingZeros", JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
            "allowNonNumericNumbers", JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
            "allowBackslashEscapingAnyCharacter", JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
            "allowUnquotedControlChars", JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS);

    private static final Set<String> ON_BY_DEFAULT = Set.of("allowSingleQuotes", "allowNonNumericNumbers");

    public static JsonOptions of(FileOptions options, boolean forPeople) {
        Map<String, String> syntaxOptions = new HashMap<>();
        for (String key : SYNTAX_OPTIONS.keySet()) {
            syntaxOptions.put(key, String.valueOf(options.flag(key, ON_BY_DEFAULT.contains(key))));
        }
        boolean primitivesAsString = options.flag("primitivesAsString", false);
        return new JsonOptions(
                forPeople,
                TextLayout.of(options, forPeople),
                MalformedRecordOptions.of(options, forPeople ? ParseMode.FAILFAST : ParseMode.PERMISSIVE),
                (forPeople && options.text("multiLine").isEmpty())
                        ? null
                        : Boolean.valueOf(options.flag("multiLine", false)),
                Map.copyOf(syntaxOptions),
                TimePatterns.of(options),
                primitivesAsString,
                options.flag("prefersDecimal", false),
                options.flag("inferTimestamp", forPeople && !primitivesAsString),
                options.flag("dropFieldIfAllNull", false));
    }

    /** Returns a factory that keeps no buffers in thread-locals. */
    JsonFactory newFactory() {
        JsonFactoryBuilder builder = new JsonFactoryBuilder();
        SYNTAX_OPTIONS.forEach(
                (key, feature) -> builder.configure(feature, Boolean.parseBoolean(syntaxOptions.get(key))));
        return builder.disable(JsonFactory.Feature.CHARSET_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(TextInput.MAX_RECORD_BYTES)
                        .build())
                .recyclerPool(JsonRecyclerPools.newBoundedPool(2))
                .build();
    }
}
