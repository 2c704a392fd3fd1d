package dev.sinter.engine.function.time;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** Writes timestamps by patterns. */
public final class Formatting {
    private Formatting() {}

    @SqlFunction(
            name = "date_format",
            signature = "(timestamp, string) -> string",
            doc = "A timestamp in the session's zone, written by a pattern such as 'yyyy-MM-dd HH:mm'.")
    static Term dateFormat(Invocation call) {
        return format(call, call.arity(2).argument(0, DataType.TIMESTAMP), call.argument(1, DataType.STRING));
    }

    @SqlFunction(
            name = "from_unixtime",
            signature = "(bigint, string = 'yyyy-MM-dd HH:mm:ss') -> string",
            doc = "Seconds since the start of 1970 UTC, written by a pattern in the session's zone.")
    static Term fromUnixTime(Invocation call) {
        Term timestamp = call.function("timestamp_seconds", call.arity(1, 2).argument(0, DataType.BIGINT));
        return format(call, timestamp, call.argumentOr(1, Literal.of(Patterns.DEFAULT)));
    }

    private static Term format(Invocation call, Term timestamp, Term pattern) {
        if (LegacyPatterns.areOn(call.binder().settings())) {
            return call.apply(call.method(LegacyPatterns.class, "print"), DataType.STRING, timestamp, pattern);
        }
        Literal constant = call.binder().nonNullConstant(pattern);
        if (constant == null || TimeTerms.isNull(call.argument(0))) {
            return call.apply(call.method(Formatting.class, "byPattern"), DataType.STRING, timestamp, pattern);
        }
        MethodCall print = call.method(Formatting.class, "print").with(new TimePrinter(constant.stringValue()));
        return call.apply(print.failing(false), DataType.STRING, timestamp);
    }

    public static Slice print(long timestamp, TimePrinter printer, Zone zone, Slice result) {
        return printer.append(timestamp, zone, result.clear());
    }

    public static Slice byPattern(long timestamp, Slice pattern, Printers printers, Zone zone, Slice result) {
        return print(timestamp, printers.get(pattern), zone, result);
    }

    /** The patterns that one argument has held. */
    public static final class Printers extends ParseCache<TimePrinter> {
        public Printers() {}

        @Override
        TimePrinter prepare(String pattern) {
            return new TimePrinter(pattern);
        }
    }
}
