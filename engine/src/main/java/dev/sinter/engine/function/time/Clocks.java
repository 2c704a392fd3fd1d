package dev.sinter.engine.function.time;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The present moment, and the wall clocks of other zones. */
public final class Clocks {
    private Clocks() {}

    @SqlFunction(
            name = {"current_timestamp", "now"},
            signature = "() -> timestamp",
            doc = "The instant at which the run began, the same for every row.")
    static Term currentTimestamp(Invocation call) {
        call.arity(0);
        return RunStart.timestamp();
    }

    @SqlFunction(
            name = {"current_date", "curdate"},
            signature = "() -> date",
            doc = "The date in the session's zone when the run began.")
    static Term currentDate(Invocation call) {
        return call.cast(currentTimestamp(call), DataType.DATE);
    }

    @SqlFunction(
            name = "localtimestamp",
            signature = "() -> timestamp_ntz",
            doc = "The wall clock in the session's zone when the run began.")
    static Term localTimestamp(Invocation call) {
        return call.cast(currentTimestamp(call), DataType.TIMESTAMP_NTZ);
    }

    @SqlFunction(name = "current_timezone", signature = "() -> string", doc = "The name of the session's zone.")
    static Term currentTimeZone(Invocation call) {
        return Literal.of(call.arity(0).binder().settings().get(Setting.TIME_ZONE.key()));
    }

    @SqlFunction(
            name = "from_utc_timestamp",
            signature = "(timestamp, string) -> timestamp",
            doc = "The instant at which UTC shows what a zone shows at the given one.",
            fails = true)
    public static long fromUtc(long timestamp, Slice zone, NamedZones zones) {
        return zones.require(zone).toLocal(timestamp);
    }

    @SqlFunction(
            name = "to_utc_timestamp",
            signature = "(timestamp, string) -> timestamp",
            doc = "The instant at which a zone shows what UTC shows at the given one.",
            fails = true)
    public static long toUtc(long timestamp, Slice zone, NamedZones zones) {
        return zones.require(zone).toInstant(timestamp);
    }

    @SqlFunction(
            name = "convert_timezone",
            signature = "(string, string, timestamp_ntz) -> timestamp_ntz",
            doc = "What the second zone shows when the first shows the given wall clock.",
            fails = true)
    public static long convert(Slice from, Slice to, long local, NamedZones sources, NamedZones targets) {
        return targets.require(to).toLocal(sources.require(from).toInstant(local));
    }

    @SqlFunction(
            name = "convert_timezone",
            signature = "(string, timestamp_ntz) -> timestamp_ntz",
            doc = "What a zone shows when the session's zone shows the given wall clock.",
            fails = true)
    public static long convertFromSession(Slice to, long local, Zone session, NamedZones targets) {
        return targets.require(to).toLocal(session.toInstant(local));
    }
}
