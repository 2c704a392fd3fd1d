package dev.sinter.engine.function.collation;

import dev.sinter.SinterException;
import dev.sinter.engine.function.DeclaredFunction;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Binds a call that has a collated argument. Each function gets one of a few treatments, by its name. One that is not
 * named here is refused, so that no new function can compare such strings by their bytes.
 */
public final class CollatedCalls {
    /** They move values of any type about, and never look into them. */
    private static final Set<String> MOVING = names("""
            aggregate any_value array_agg array_compact array_insert array_prepend array_repeat array_size arrays_zip
            cardinality collate collation collect_list count exists explode explode_outer filter first first_value flatten
            forall get grouping grouping_id inline inline_outer isnotnull isnull last last_value map_entries map_filter
            map_keys map_values nth_value posexplode posexplode_outer reduce size slice stack string struct transform
            transform_values typeof zip_with""");

    /** Their strings are parsed, measured or encoded alike under every collation, and a result has none. */
    private static final Set<String> INDIFFERENT = names("""
            % * + - / abs add_months and ascii assert_true avg base64 bigint binary bit_length boolean ceil ceiling char
            char_length character_length chr crc32 date date_add date_diff date_format date_part date_sub date_trunc datediff
            day dayofmonth dayofweek dayofyear decimal div double encode extract float floor format_number from_json
            from_unixtime from_utc_timestamp get_json_object hash hour int is_valid_utf8 json_array_length json_object_keys
            last_day len length luhn_check md5 mean minute mod month months_between negative next_day not octet_length or
            parse_json parse_url positive pow power quarter raise_error round second sha sha1 sha2 smallint soundex space
            sqrt sum timestamp tinyint to_binary to_date to_json to_timestamp to_unix_timestamp to_utc_timestamp trunc
            try_parse_json try_to_binary try_to_timestamp unbase64 unhex unix_timestamp url_decode url_encode xxhash64 year""");

    /** As those, but the result has the collation of the first argument. */
    private static final Set<String> KEEPING = names("""
            conv format_string hex left make_valid_utf8 printf repeat right sentences substr substring try_validate_utf8
            validate_utf8""");

    private final FunctionDefinition function;
    private final Invocation call;

    private CollatedCalls(FunctionDefinition function, Invocation call) {
        this.function = function;
        this.call = call;
    }

    private static Set<String> names(String text) {
        return Set.of(text.split("\\s+"));
    }

    /** Binds any call. A function of the application's gets plain strings, as it compares nothing for the engine. */
    public static Term bind(FunctionDefinition function, Invocation call) {
        boolean builtIn = function instanceof DeclaredFunction;
        if (!anyValue(call, CollatedStringType::isIn)) {
            Term plain = function.bind(call);
            return builtIn && call.name().equals("transform_keys") ? CollatedMaps.withDistinctKeys(call, plain) : plain;
        }
        return builtIn ? new CollatedCalls(function, call).bind() : function.bind(uncollated(call));
    }

    private static boolean anyValue(Invocation call, Predicate<DataType> test) {
        for (int i = 0; i < call.count(); i++) {
            if (call.isValue(i) && test.test(call.compared(i).type())) {
                return true;
            }
        }
        return false;
    }

    private Term bind() {
        String name = call.name();
        if (MOVING.contains(name)) {
            return function.bind(call);
        } else if (INDIFFERENT.contains(name)) {
            return plain();
        } else if (KEEPING.contains(name)) {
            return joined(i -> i == 0);
        }
        CollatedComparisons comparisons = new CollatedComparisons(function, call);
        CollatedArrays arrays = new CollatedArrays(function, call);
        CollatedMaps maps = new CollatedMaps(function, call);
        CollatedText text = new CollatedText(function, call);
        return switch (name) {
            case "array", "array_append", "coalesce", "nvl", "ifnull" -> moved(i -> true);
            case "if", "nvl2" -> moved(i -> i > 0);
            case "case", "when" -> moved(i -> i % 2 == 1 || i == call.count() - 1);
            case "lag", "lead" -> moved(i -> i != 1);
            case "named_struct" ->
                function.bind(call.withValues(
                        i -> i % 2 == 0 ? Retype.withoutCollation(call.argument(i)) : call.argument(i)));
            case "concat", "||", "reverse" ->
                anyValue(call, ArrayType.class::isInstance) ? moved(i -> true) : joined(i -> true);
            case "concat_ws", "array_join", "mask" -> joined(i -> true);
            case "overlay", "levenshtein" -> joined(i -> i < 2);
            case "lpad", "rpad" -> joined(i -> i != 1);
            case "elt" -> joined(i -> i > 0);
            // These are made of comparisons, which come back here.
            case "between", "nullif" -> function.bind(call);
            case "decode" -> call.count() > 2 ? function.bind(call) : plain();
            case "=", "==", "<", "<=", ">", ">=", "<=>", "equal_null", "in" -> comparisons.compare();
            case "min", "max" -> comparisons.extreme();
            case "min_by", "max_by" ->
                function.bind(call.withValues(i -> i == 1 ? CollationKey.of(call.argument(i)) : call.argument(i)));
            case "greatest", "least" -> comparisons.extremeArgument();
            case "collect_set" -> {
                if (anyValue(call, Types::needsCollator)) {
                    throw call.mismatch(0, "free of collations");
                }
                yield function.bind(call);
            }
            case "array_contains", "array_position", "arrays_overlap" -> arrays.search();
            case "array_min", "array_max" -> arrays.extreme();
            case "array_distinct" -> arrays.distinct();
            case "array_remove" -> arrays.remove();
            case "array_union", "array_intersect", "array_except" -> arrays.combine();
            case "sort_array", "array_sort" -> arrays.sort();
            case "[]", "element_at", "try_element_at", "map_contains_key" -> maps.lookUp();
            case "map", "map_from_arrays", "map_from_entries", "map_concat", "transform_keys" -> maps.build();
            case "upper", "ucase", "lower", "lcase", "initcap" -> text.changeCase();
            case "contains",
                    "startswith",
                    "endswith",
                    "instr",
                    "locate",
                    "position",
                    "find_in_set",
                    "replace",
                    "translate",
                    "substring_index",
                    "split_part",
                    "trim",
                    "btrim",
                    "ltrim",
                    "rtrim" -> text.search();
            case "like", "ilike", "likeany", "likeall", "notlikeany", "notlikeall" ->
                new CollatedPatterns(function, call).like();
            case "rlike",
                    "regexp",
                    "regexp_like",
                    "regexp_count",
                    "regexp_instr",
                    "regexp_extract",
                    "regexp_extract_all",
                    "regexp_substr",
                    "regexp_replace",
                    "split" -> new CollatedPatterns(function, call).regex();
            case "str_to_map" ->
                bytesOnly(
                        CollationPrecedence.among(call, i -> true),
                        met -> collated(
                                function.bind(uncollated(met)), met.argument(0).type()));
            default -> bytesOnly(call, same -> plain());
        };
    }

    /** Binds a call whose only collation is {@code UTF8_BINARY}, and refuses any other. */
    private static Term bytesOnly(Invocation call, Function<Invocation, Term> bind) {
        if (anyValue(call, Types::needsCollator)) {
            throw unsupported(call, "a string with a collation");
        }
        return bind.apply(call);
    }

    private Term plain() {
        return function.bind(uncollated(call));
    }

    /** Moves values, of which those at some indexes must have one collation. */
    private Term moved(IntPredicate meets) {
        return function.bind(CollationPrecedence.among(call, meets));
    }

    /** Works on bytes, and gives the result the collation that wins among the arguments at some indexes. */
    private Term joined(IntPredicate meets) {
        DataType winner = CollationPrecedence.of(call, meets).winner();
        return collated(plain(), winner);
    }

    static Invocation uncollated(Invocation call) {
        return call.withValues(i -> Retype.withoutCollation(call.compared(i)));
    }

    /** Gives the plain strings of a result a type. */
    static Term collated(Term result, DataType string) {
        DataType type = collated(result.type(), string);
        return type.equals(result.type()) ? result : Retype.of(result, type);
    }

    private static DataType collated(DataType type, DataType string) {
        return type.equals(DataType.STRING) && string instanceof CollatedStringType
                ? string
                : Types.mapParts(type, part -> collated(part, string));
    }

    static SinterException unsupported(Invocation call, String what) {
        return new SinterException(
                "UNSUPPORTED_FEATURE",
                call.name() + " does not take " + what + ". Cast it to STRING to go by its bytes.");
    }
}
