package dev.sinter.engine.library;

import dev.sinter.engine.function.aggregate.ApproxCountDistinct;
import dev.sinter.engine.function.aggregate.ApproxPercentile;
import dev.sinter.engine.function.aggregate.BasicAggregates;
import dev.sinter.engine.function.aggregate.Bitmaps;
import dev.sinter.engine.function.aggregate.CollectUnion;
import dev.sinter.engine.function.aggregate.CountMinSketch;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.function.aggregate.Histogram;
import dev.sinter.engine.function.aggregate.ListAgg;
import dev.sinter.engine.function.aggregate.Mode;
import dev.sinter.engine.function.aggregate.Regression;
import dev.sinter.engine.function.aggregate.Statistics;
import dev.sinter.engine.function.aggregate.ValueAggregates;
import dev.sinter.engine.function.aggregate.VectorSum;
import dev.sinter.engine.function.cast.CastFunctions;
import dev.sinter.engine.function.collation.CollationFunctions;
import dev.sinter.engine.function.collection.ArrayLambdas;
import dev.sinter.engine.function.collection.ArraySets;
import dev.sinter.engine.function.collection.MapFunctions;
import dev.sinter.engine.function.collection.MapLambdas;
import dev.sinter.engine.function.collection.Rearranging;
import dev.sinter.engine.function.collection.Searches;
import dev.sinter.engine.function.collection.Sequences;
import dev.sinter.engine.function.collection.Sorting;
import dev.sinter.engine.function.collection.Splicing;
import dev.sinter.engine.function.collection.StackGenerator;
import dev.sinter.engine.function.collection.Vectors;
import dev.sinter.engine.function.context.ContextFunctions;
import dev.sinter.engine.function.csv.CsvFunctions;
import dev.sinter.engine.function.hash.AesFunctions;
import dev.sinter.engine.function.hash.Digests;
import dev.sinter.engine.function.hash.Hashes;
import dev.sinter.engine.function.hash.Hmac;
import dev.sinter.engine.function.json.JsonFunctions;
import dev.sinter.engine.function.json.JsonSchemas;
import dev.sinter.engine.function.logic.Conditionals;
import dev.sinter.engine.function.logic.Predicates;
import dev.sinter.engine.function.math.Bitwise;
import dev.sinter.engine.function.math.Exponentials;
import dev.sinter.engine.function.math.NumberFormatting;
import dev.sinter.engine.function.math.Operators;
import dev.sinter.engine.function.math.Radixes;
import dev.sinter.engine.function.math.Rounding;
import dev.sinter.engine.function.math.Trigonometry;
import dev.sinter.engine.function.nested.Accessors;
import dev.sinter.engine.function.nested.Constructors;
import dev.sinter.engine.function.nested.Generators;
import dev.sinter.engine.function.numberformat.BinaryFormats;
import dev.sinter.engine.function.numberformat.NumberFormats;
import dev.sinter.engine.function.random.RandomCall;
import dev.sinter.engine.function.random.RowIds;
import dev.sinter.engine.function.text.Base32;
import dev.sinter.engine.function.text.Charsets;
import dev.sinter.engine.function.text.Codes;
import dev.sinter.engine.function.text.Editing;
import dev.sinter.engine.function.text.FormatString;
import dev.sinter.engine.function.text.JaroWinkler;
import dev.sinter.engine.function.text.Joining;
import dev.sinter.engine.function.text.Lengths;
import dev.sinter.engine.function.text.LetterCase;
import dev.sinter.engine.function.text.Likes;
import dev.sinter.engine.function.text.Padding;
import dev.sinter.engine.function.text.Regexes;
import dev.sinter.engine.function.text.Searching;
import dev.sinter.engine.function.text.Sentences;
import dev.sinter.engine.function.text.Substrings;
import dev.sinter.engine.function.text.Trimming;
import dev.sinter.engine.function.text.Urls;
import dev.sinter.engine.function.text.Validation;
import dev.sinter.engine.function.time.CalendarFunctions;
import dev.sinter.engine.function.time.CalendarIntervals;
import dev.sinter.engine.function.time.Clocks;
import dev.sinter.engine.function.time.Epochs;
import dev.sinter.engine.function.time.Extraction;
import dev.sinter.engine.function.time.Fields;
import dev.sinter.engine.function.time.Formatting;
import dev.sinter.engine.function.time.Parsing;
import dev.sinter.engine.function.time.TimeBuckets;
import dev.sinter.engine.function.time.TimeConstructors;
import dev.sinter.engine.function.time.Truncation;
import dev.sinter.engine.function.time.UnitArithmetic;
import dev.sinter.engine.function.variant.VariantEdits;
import dev.sinter.engine.function.variant.Variants;
import dev.sinter.engine.function.window.CounterDiff;
import dev.sinter.engine.function.window.Offset;
import dev.sinter.engine.function.window.Ranking;
import dev.sinter.engine.function.xml.XPaths;
import dev.sinter.engine.function.xml.XmlFunctions;
import java.util.List;
import java.util.function.Supplier;

/** The families of functions, by area, from the most used. A family is loaded only when a search reaches its area. */
@SuppressWarnings("ImmutableEnumChecker") // The suppliers hold no state.
enum Area {
    LOGIC("Conditions and comparisons", () -> List.of(Predicates.class, Conditionals.class)),
    NESTED(
            "Constructors, accessors and generators",
            () -> List.of(Constructors.class, Accessors.class, Generators.class)),
    AGGREGATE(
            "Aggregates and windows",
            () -> List.of(
                    BasicAggregates.class,
                    ValueAggregates.class,
                    Statistics.class,
                    GroupingCall.class,
                    Ranking.class,
                    Offset.class)),
    MATH(
            "Numbers and hashes",
            () -> List.of(
                    Operators.class,
                    Rounding.class,
                    Bitwise.class,
                    Exponentials.class,
                    Trigonometry.class,
                    Radixes.class,
                    NumberFormatting.class,
                    Hashes.class,
                    Digests.class,
                    Hmac.class,
                    AesFunctions.class,
                    NumberFormats.class,
                    RandomCall.class,
                    RowIds.class)),
    COLLECTION(
            "Collections and lambdas",
            () -> List.of(
                    ArrayLambdas.class,
                    Searches.class,
                    Rearranging.class,
                    Splicing.class,
                    StackGenerator.class,
                    ArraySets.class,
                    Sorting.class,
                    Sequences.class,
                    MapFunctions.class,
                    MapLambdas.class,
                    Vectors.class)),
    TEXT(
            "Strings and binaries",
            () -> List.of(
                    Joining.class,
                    Lengths.class,
                    LetterCase.class,
                    Substrings.class,
                    Searching.class,
                    Likes.class,
                    Trimming.class,
                    Regexes.class,
                    Editing.class,
                    Padding.class,
                    Codes.class,
                    FormatString.class,
                    Charsets.class,
                    Urls.class,
                    Validation.class,
                    Base32.class,
                    BinaryFormats.class,
                    JaroWinkler.class,
                    Sentences.class,
                    CollationFunctions.class)),
    CAST("Conversions", () -> List.of(CastFunctions.class, ContextFunctions.class)),
    TIME(
            "Dates, times and intervals",
            () -> List.of(
                    Fields.class,
                    CalendarFunctions.class,
                    Truncation.class,
                    Formatting.class,
                    Parsing.class,
                    Extraction.class,
                    Epochs.class,
                    Clocks.class,
                    UnitArithmetic.class,
                    TimeConstructors.class,
                    TimeBuckets.class,
                    CalendarIntervals.class)),
    JSON(
            "JSON and variants",
            () -> List.of(JsonFunctions.class, JsonSchemas.class, Variants.class, VariantEdits.class)),
    CSV_AND_XML("CSV and XML", () -> List.of(CsvFunctions.class, XmlFunctions.class, XPaths.class)),
    STATISTICS(
            "Further aggregates and windows",
            () -> List.of(
                    ApproxCountDistinct.class,
                    ApproxPercentile.class,
                    Mode.class,
                    ListAgg.class,
                    CollectUnion.class,
                    Regression.class,
                    Histogram.class,
                    CountMinSketch.class,
                    Bitmaps.class,
                    VectorSum.class,
                    CounterDiff.class));

    private final String heading;
    private final Supplier<List<Class<?>>> families;

    Area(String heading, Supplier<List<Class<?>>> families) {
        this.heading = heading;
        this.families = families;
    }

    String heading() {
        return heading;
    }

    List<Class<?>> families() {
        return families.get();
    }
}
