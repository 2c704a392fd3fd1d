package dev.sinter.engine.function.time;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;

/** Reads dates and timestamps by patterns, or without one as a cast does. */
public final class Parsing {
    private Parsing() {}

    @SqlFunction(
            name = {"to_date", "try_to_date"},
            signature = "(string[, string]) -> date",
            doc = "The date that a text gives by a pattern, or as a cast. The try_ form gives null for a wrong text.")
    static Term toDate(Invocation call) {
        Term source = source(call);
        return call.count() == 1
                ? cast(call, source, DataType.DATE)
                : call.cast(read(call, source, call.argument(1, DataType.STRING), DataType.TIMESTAMP), DataType.DATE);
    }

    @SqlFunction(
            name = {"to_timestamp", "to_timestamp_ltz", "try_to_timestamp"},
            signature = "(string[, string]) -> timestamp",
            doc =
                    "The timestamp that a text gives by a pattern, or as a cast. The try_ form gives null for a wrong text.")
    static Term toTimestamp(Invocation call) {
        return call.count() == 1 && Types.isNumeric(call.argument(0).type())
                ? cast(call, call.argument(0), DataType.TIMESTAMP)
                : convert(call, DataType.TIMESTAMP);
    }

    @SqlFunction(
            name = "to_timestamp_ntz",
            signature = "(string[, string]) -> timestamp_ntz",
            doc = "The wall clock that a text gives by a pattern, or as a cast.")
    static Term toLocal(Invocation call) {
        return convert(call, DataType.TIMESTAMP_NTZ);
    }

    @SqlFunction(
            name = "unix_timestamp",
            signature = "([string[, string]]) -> bigint",
            doc = "As to_unix_timestamp; with no argument, the seconds at which the run began.")
    static Term unixTimestamp(Invocation call) {
        return call.arity(0, 2).count() == 0 ? seconds(call, RunStart.timestamp()) : toUnixTimestamp(call);
    }

    @SqlFunction(
            name = "to_unix_timestamp",
            signature = "(string | date | timestamp, string = 'yyyy-MM-dd HH:mm:ss') -> bigint",
            doc = "The seconds from the start of 1970 UTC to a date, a timestamp, or a text read by a pattern.")
    static Term toUnixTimestamp(Invocation call) {
        Term first = call.arity(1, 2).argument(0);
        Term source = CastRules.isDateTime(first.type()) ? first : call.exactly(0, DataType.STRING);
        Term pattern = call.count() == 1 ? Literal.of(Patterns.DEFAULT) : call.exactly(1, DataType.STRING);
        return seconds(call, read(call, source, pattern, DataType.TIMESTAMP));
    }

    private static Term seconds(Invocation call, Term timestamp) {
        return TimeTerms.of(call).inUnits("wholeUnits", timestamp, Micros.PER_SECOND);
    }

    private static Term convert(Invocation call, DataType type) {
        Term source = source(call);
        return call.count() == 1
                ? cast(call, source, type)
                : read(call, source, call.argument(1, DataType.STRING), type);
    }

    private static Term source(Invocation call) {
        Term first = call.arity(1, 2).argument(0);
        return CastRules.isDateTime(first.type()) ? first : call.argument(0, DataType.STRING);
    }

    private static Term cast(Invocation call, Term source, DataType type) {
        return TimeTerms.of(call)
                .cast(source, type, TimeTerms.raisesOnBadInput(call) ? CastMode.ANSI : CastMode.LEGACY);
    }

    /** A source that is no text ignores the pattern, and as in Spark a timestamp of either kind keeps its number. */
    private static Term read(Invocation call, Term source, Term pattern, DataType type) {
        if (!CastRules.isDateTime(source.type()) && type.equals(DataType.TIMESTAMP)) {
            String policy = call.binder().settings().get(Setting.TIME_PARSER);
            if (policy.equals("LEGACY")) {
                return call.apply(
                        call.method(LegacyPatterns.class, "parse").raising(TimeTerms.raisesOnBadInput(call)),
                        type,
                        source,
                        pattern);
            } else if (policy.equals("EXCEPTION")) {
                Term checked =
                        call.apply(call.method(LegacyPatterns.class, "unchanged"), DataType.STRING, source, pattern);
                return readCorrected(call, checked, pattern, type);
            }
        }
        return readCorrected(call, source, pattern, type);
    }

    private static Term readCorrected(Invocation call, Term source, Term pattern, DataType type) {
        if (CastRules.isDateTime(source.type())) {
            return Reinterpret.as(
                    type, source.type().equals(DataType.DATE) ? call.cast(source, DataType.TIMESTAMP) : source);
        }
        boolean local = type.equals(DataType.TIMESTAMP_NTZ);
        boolean raises = TimeTerms.raisesOnBadInput(call);
        Literal constant = call.binder().nonNullConstant(pattern);
        if (constant == null || TimeTerms.isNull(source)) {
            return call.apply(
                    call.method(Parsing.class, "byPattern").with(local).raising(raises), type, source, pattern);
        }
        MethodCall parse = call.method(Parsing.class, "parse").with(local, new TimeParser(constant.stringValue()));
        return call.apply(parse.raising(raises).failing(false), type, source);
    }

    public static long parse(Slice text, boolean local, TimeParser parser, Zone zone, Outcome outcome) {
        return local ? parser.local(text, outcome) : parser.timestamp(text, zone, outcome);
    }

    public static long byPattern(
            Slice text, Slice pattern, boolean local, Parsers parsers, Zone zone, Outcome outcome) {
        return parse(text, local, parsers.get(pattern), zone, outcome);
    }

    /** The patterns that one argument has held. */
    public static final class Parsers extends ParseCache<TimeParser> {
        public Parsers() {}

        @Override
        TimeParser prepare(String pattern) {
            return new TimeParser(pattern);
        }
    }
}
