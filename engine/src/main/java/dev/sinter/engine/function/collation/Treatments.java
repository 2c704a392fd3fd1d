package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.INDETERMINATE_COLLATION;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.aggregate.WithinGroup;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * What each built-in function does with collated arguments. One that is not named here is refused, so that no new
 * function can compare such strings by their bytes.
 */
final class Treatments {
    /** Binds a call that has a collated argument. */
    interface Treatment {
        Term bind(FunctionDefinition function, Invocation call);
    }

    private static final Treatment INDIFFERENT = (function, call) -> function.bind(CollatedCalls.uncollated(call));
    private static final Map<String, Treatment> BY_NAME = new Treatments().all();

    private final Map<String, Treatment> treatments = new HashMap<>();

    private Treatments() {}

    static Treatment of(String name) {
        return BY_NAME.getOrDefault(name, Treatments::bytesOnly);
    }

    static boolean has(String name) {
        return BY_NAME.containsKey(name);
    }

    /** Returns whether a string that a call gives takes the default collation of a view, whatever its arguments have. */
    static boolean makesStrings(String name, int arguments) {
        return switch (name) {
            case "typeof", "collation", "hex" -> true;
            case "decode" -> arguments == 2;
            case "string" -> false;
            default -> INDIFFERENT.equals(BY_NAME.get(name));
        };
    }

    private void add(String names, Treatment treatment) {
        for (String name : names.split("\\s+", -1)) {
            treatments.put(name, treatment);
        }
    }

    private Map<String, Treatment> all() {
        addBlind();
        addComparing();
        addSearching();
        return Map.copyOf(treatments);
    }

    /** Adds the functions that compare no strings. */
    private void addBlind() {
        // These move values of any type about, or are made of calls that come back here.
        add("""
                aggregate any_value array_agg array_compact array_insert array_prepend array_repeat array_size arrays_zip
                between cardinality collate collation collect_list count exists explode explode_outer filter first
                first_value flatten forall get grouping grouping_id inline inline_outer isnotnull isnull last last_value
                map_entries map_filter map_keys map_values nth_value nullif posexplode posexplode_outer reduce shuffle size
                slice stack struct transform transform_values typeof zip_with""", FunctionDefinition::bind);
        add("array array_append coalesce nvl ifnull", moving(i -> true));
        add("if nvl2", moving(i -> i > 0));
        add("lag lead", moving(i -> i != 1));
        add(
                "case when",
                (function, call) ->
                        moving(i -> i % 2 == 1 || i == call.count() - 1).bind(function, call));
        add(
                "named_struct",
                (function, call) -> function.bind(call.withValues(
                        i -> i % 2 == 0 ? Retype.withoutCollation(call.argument(i)) : call.argument(i))));
        add("decode", (function, call) -> call.count() > 2 ? function.bind(call) : INDIFFERENT.bind(function, call));

        // These parse, measure or encode their strings alike under every collation.
        add("""
                % * + - / abs add_months and ascii assert_true avg base64 bigint bin binary bit_length boolean ceil ceiling
                char char_length character_length chr convert_timezone crc32 current_catalog current_database current_schema
                current_timezone current_user date date_add date_diff date_format date_part date_sub date_trunc datediff day
                dayname dayofmonth dayofweek dayofyear decimal div double encode extract float floor format_number from_csv from_json
                from_unixtime from_utc_timestamp get_json_object hash hour int is_valid_utf8 json_array_length
                json_object_keys last_day len length luhn_check md5 mean minute mod month monthname months_between negative next_day
                not octet_length or parse_json parse_url positive pow power quarter quote raise_error round second sha sha1 sha2
                smallint soundex space sqrt string sum timestamp tinyint to_binary to_char to_csv to_date to_json to_number to_timestamp
                to_unix_timestamp to_utc_timestamp to_varchar trunc try_parse_json try_to_binary try_to_number try_to_timestamp unbase64 unhex
                unix_timestamp url_decode url_encode uuid xxhash64 year""", INDIFFERENT);
        add(
                "conv format_string hex left make_valid_utf8 printf repeat right sentences substr substring try_validate_utf8 validate_utf8",
                carrying(i -> i == 0));
        add("concat_ws array_join mask", carrying(i -> true));
        add("overlay levenshtein jaro_winkler_similarity", carrying(i -> i < 2));
        add("lpad rpad", carrying(i -> i != 1));
        add("elt", carrying(i -> i > 0));
        add(
                "concat || reverse",
                (function, call) -> (CollatedCalls.anyValue(call, ArrayType.class::isInstance)
                                ? moving(i -> true)
                                : carrying(i -> true))
                        .bind(function, call));
    }

    private void addComparing() {
        add("= == < <= > >= <=> equal_null in", (function, call) -> new CollatedComparisons(function, call).compare());
        add("min max", (function, call) -> new CollatedComparisons(function, call).extreme());
        add(
                "min_by max_by",
                (function, call) -> function.bind(
                        call.withValues(i -> i == 1 ? CollationKey.of(call.argument(i)) : call.argument(i))));
        add("greatest least", (function, call) -> new CollatedComparisons(function, call).extremeArgument());
        add("listagg string_agg", (function, call) -> {
            if (call.argument(call.count() - 1) instanceof Call clause
                    && clause.operation() instanceof WithinGroup order
                    && order.distinct()
                    && Types.needsCollator(call.argument(0).type())) {
                throw CollatedCalls.unsupported(call, "DISTINCT strings with a collation");
            }
            return carrying(i -> i == 0).bind(function, call);
        });
        add("collect_set", (function, call) -> {
            if (CollatedCalls.anyValue(call, Types::needsCollator)) {
                throw call.mismatch(0, "free of collations");
            }
            return function.bind(call);
        });
        add(
                "array_contains array_position arrays_overlap",
                (function, call) -> new CollatedArrays(function, call).search());
        add("array_min array_max", (function, call) -> new CollatedArrays(function, call).extreme());
        add("array_distinct", (function, call) -> new CollatedArrays(function, call).distinct());
        add("array_remove", (function, call) -> new CollatedArrays(function, call).remove());
        add(
                "array_union array_intersect array_except",
                (function, call) -> new CollatedArrays(function, call).combine());
        add("sort_array array_sort", (function, call) -> new CollatedArrays(function, call).sort());
        add(
                "[] element_at try_element_at map_contains_key",
                (function, call) -> new CollatedMaps(function, call).lookUp());
        add(
                "map map_from_arrays map_from_entries map_concat transform_keys",
                (function, call) -> new CollatedMaps(function, call).build());
    }

    private void addSearching() {
        add("upper ucase lower lcase initcap", (function, call) -> new CollatedText(function, call).changeCase());
        add("""
                contains startswith endswith instr locate position find_in_set replace translate substring_index split_part
                trim btrim ltrim rtrim""", (function, call) -> new CollatedText(function, call).search());
        add(
                "like ilike likeany likeall notlikeany notlikeall",
                (function, call) -> new CollatedPatterns(function, call).like());
        add("""
                rlike regexp regexp_like regexp_count regexp_instr regexp_extract regexp_extract_all regexp_substr
                regexp_replace split""", (function, call) -> new CollatedPatterns(function, call).regex());
        add("str_to_map", (function, call) -> {
            Invocation met = CollationPrecedence.among(call, i -> true);
            Collation.requireDeterminate(met.argument(0).type(), INDETERMINATE_COLLATION);
            return CollatedCalls.collated(
                    bytesOnly(function, met), met.argument(0).type());
        });
    }

    /** Moves values, of which those at some indexes must have one collation. */
    private static Treatment moving(IntPredicate meets) {
        return (function, call) -> function.bind(CollationPrecedence.among(call, meets));
    }

    /** Works on bytes, and gives the result the collation that wins among the arguments at some indexes. */
    private static Treatment carrying(IntPredicate meets) {
        return (function, call) -> CollatedCalls.collated(
                INDIFFERENT.bind(function, call),
                CollationPrecedence.of(call, meets).winner());
    }

    static Term bytesOnly(FunctionDefinition function, Invocation call) {
        if (CollatedCalls.anyValue(call, Types::needsCollator)) {
            throw CollatedCalls.unsupported(call, "a string with a collation");
        }
        return INDIFFERENT.bind(function, call);
    }
}
