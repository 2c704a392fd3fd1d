package dev.sinter.connector.spark.translate.expression;

import dev.sinter.spi.fragment.Scalar;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NumericEvalContext;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.catalyst.expressions.objects.StaticInvoke;
import org.apache.spark.sql.types.DataTypes;
import scala.Option;
import scala.collection.immutable.Seq;

/**
 * The allow-list of Catalyst's expressions that are one of Sinter's functions over their children. To add one, list it
 * here, put any case that {@code docs/spark-compatibility.md} names in {@link Differences}, and use it in a test.
 */
public final class Functions {
    private static final String PACKAGE = "org.apache.spark.sql.catalyst.expressions.";

    private static final Map<String, String> BY_CLASS = pairs("""
            And and, Or or, Not not, IsNull isnull, IsNotNull isnotnull, EqualTo =, EqualNullSafe <=>, LessThan <,
            LessThanOrEqual <=, GreaterThan >, GreaterThanOrEqual >=, In in, If if, CaseWhen case, Coalesce coalesce,
            Greatest greatest, Least least, IsNaN isnan, NaNvl nanvl,

            Add +, Subtract -, Multiply *, Divide /, IntegralDivide div, Remainder %, Pmod pmod, UnaryMinus negative,
            Abs abs, Signum sign, Round round, BRound bround, Ceil ceil, Floor floor, Rint rint, Sqrt sqrt, Cbrt cbrt,
            Exp exp, Expm1 expm1, Pow pow, Log ln, Log2 log2, Log10 log10, Log1p log1p, Logarithm log, Hypot hypot,
            Sin sin, Cos cos, Tan tan, Asin asin, Acos acos, Atan atan, Atan2 atan2, Sinh sinh, Cosh cosh, Tanh tanh,
            ToDegrees degrees, ToRadians radians, Factorial factorial, Bin bin, Hex hex, BitwiseAnd &, BitwiseOr |,
            BitwiseXor ^, BitwiseNot ~, BitwiseCount bit_count, ShiftLeft shiftleft, ShiftRight shiftright,
            ShiftRightUnsigned shiftrightunsigned, Murmur3Hash hash, XxHash64 xxhash64, Md5 md5, Sha1 sha1, Sha2 sha2,
            Crc32 crc32,

            Length length, OctetLength octet_length, BitLength bit_length, Substring substring, Concat concat,
            ConcatWs concat_ws, Contains contains, StartsWith startswith, EndsWith endswith, StringInstr instr,
            StringLocate locate, StringLPad lpad, StringRPad rpad, StringRepeat repeat, StringReplace replace,
            StringTranslate translate, SubstringIndex substring_index, Reverse reverse, Ascii ascii, Chr char,
            StringTrim trim, StringTrimLeft ltrim, StringTrimRight rtrim, FindInSet find_in_set, Elt elt, Like like,
            RLike rlike, RegExpExtract regexp_extract, RegExpExtractAll regexp_extract_all,
            RegExpReplace regexp_replace, StringSplit split, GetJsonObject get_json_object,

            Year year, Quarter quarter, Month month, DayOfMonth day, DayOfYear dayofyear, DayOfWeek dayofweek,
            WeekDay weekday, WeekOfYear weekofyear, Hour hour, Minute minute, Second second, DateAdd date_add,
            DateSub date_sub, DateDiff datediff, AddMonths add_months, LastDay last_day, NextDay next_day,
            MonthsBetween months_between, TruncDate trunc, TruncTimestamp date_trunc, DateFormatClass date_format,
            MakeDate make_date, UnixDate unix_date, DateFromUnixDate date_from_unix_date, UnixSeconds unix_seconds,
            UnixMillis unix_millis, UnixMicros unix_micros, MicrosToTimestamp timestamp_micros,
            FromUTCTimestamp from_utc_timestamp, ToUTCTimestamp to_utc_timestamp, UnixTimestamp unix_timestamp,
            ToUnixTimestamp to_unix_timestamp, GetTimestamp to_timestamp, DateAddYMInterval +,
            TimestampAddYMInterval +, TimestampAddInterval +,

            CreateArray array, CreateMap map, CreateNamedStruct named_struct, GetArrayItem [], ElementAt element_at,
            GetMapValue element_at,  MapKeys map_keys, MapValues map_values, MapFromArrays map_from_arrays,
            MapConcat map_concat, ArrayContains array_contains, ArrayPosition array_position, ArrayMax array_max,
            ArrayMin array_min, ArrayJoin array_join, ArrayDistinct array_distinct, ArrayUnion array_union,
            ArrayIntersect array_intersect, ArrayExcept array_except, ArrayRemove array_remove,
            ArraysOverlap arrays_overlap, SortArray sort_array, Flatten flatten, ArrayTransform transform,
            ArrayFilter filter, ArrayExists exists, ArrayForAll forall, ArrayAggregate aggregate, ZipWith zip_with,
            MapFilter map_filter, TransformKeys transform_keys, TransformValues transform_values,

            Explode explode, PosExplode posexplode, Inline inline
            """);

    /** The forms of operators that catch their own errors. */
    private static final Map<String, String> TRY_FORMS =
            pairs("+ try_add, - try_subtract, * try_multiply, / try_divide, % try_mod");

    /** The one value that each flag may have. Any flag that is neither here nor read by {@link #of} is refused. */
    private static final Map<String, Object> USUAL_FLAGS = Map.of(
            "useStringTypeWhenEmpty",
            false,
            "followThreeValuedLogic",
            true,
            "escapeChar",
            '\\',
            "seed",
            42L,
            "dataType",
            DataTypes.TimestampType);

    /** A function, and whether it is called in ANSI mode. */
    record Use(String function, boolean ansi) {}

    private Functions() {}

    private static Map<String, String> pairs(String text) {
        return Stream.of(text.strip().split(",\\s+"))
                .map(pair -> pair.split(" ", 2))
                .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));
    }

    /** Returns the names of the classes that are listed. */
    public static List<String> classNames() {
        return BY_CLASS.keySet().stream().map(PACKAGE::concat).sorted().toList();
    }

    /** An expression keeps the mode and the zone that it was resolved under, which for a view are not the session's. */
    static Use of(Expression expression, Translation translation) {
        String name = expression.getClass().getName();
        String function = name.startsWith(PACKAGE) ? BY_CLASS.get(name.substring(PACKAGE.length())) : null;
        if (function == null) {
            throw new Untranslatable("the expression " + describe(expression));
        }
        Use use = new Use(function, translation.ansi());
        for (int i = 0; i < expression.productArity(); i++) {
            Object part = expression.productElement(i);
            String flag = expression.productElementName(i);
            switch (flag) {
                case "failOnError", "ansiEnabled" -> use = new Use(function, (Boolean) part);
                case "evalContext" -> use = inContext(function, (NumericEvalContext) part);
                case "evalMode" -> use = inMode(function, part);
                case "timeZoneId" -> requireZone((Option<?>) part, translation);

                case "suggestedFuncOnFail" -> {}
                default ->
                    Untranslatable.refuseIf(
                            !isChild(part, flag) && !isUsual(flag, part), describe(expression) + " with its " + flag);
            }
        }
        return use;
    }

    private static boolean isChild(Object part, String name) {
        return part instanceof Expression
                || part instanceof Seq
                || (part instanceof Option<?> option
                        && (option.isEmpty()
                                || (option.get() instanceof Expression && !name.equals("defaultValueOutOfBound"))));
    }

    private static boolean isUsual(String flag, Object value) {
        return (value instanceof Integer number ? (Object) number.longValue() : value).equals(USUAL_FLAGS.get(flag));
    }

    private static Use inContext(String function, NumericEvalContext context) {
        Untranslatable.refuseIf(!context.allowDecimalPrecisionLoss(), "decimals that may not lose precision");
        return inMode(function, context.evalMode());
    }

    private static Use inMode(String function, Object evalMode) {
        Scalar.Cast.Mode mode = modeOf(evalMode);
        if (mode != Scalar.Cast.Mode.TRY) {
            return new Use(function, mode == Scalar.Cast.Mode.ANSI);
        }
        String tryForm = TRY_FORMS.get(function);
        if (tryForm == null) {
            throw new Untranslatable("the try form of " + function);
        }
        return new Use(tryForm, true);
    }

    public static Scalar.Cast.Mode modeOf(Object evalMode) {
        return Scalar.Cast.Mode.valueOf(evalMode.toString());
    }

    static void requireZone(Option<?> zone, Translation translation) {
        Untranslatable.refuseIf(
                zone.isEmpty() || !zone.get().equals(translation.zone()), "a time zone other than the session's");
    }

    /** Many functions are a call of a method by the time that they run, and only that tells which they were. */
    private static String describe(Expression expression) {
        if (expression instanceof StaticInvoke call) {
            return call.staticObject().getSimpleName() + "." + call.functionName();
        }
        return expression instanceof Invoke call
                        && call.targetObject() instanceof Literal target
                        && target.value() != null
                ? target.value().getClass().getSimpleName()
                : expression.getClass().getSimpleName();
    }
}
