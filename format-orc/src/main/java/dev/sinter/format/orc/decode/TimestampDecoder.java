package dev.sinter.format.orc.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.schema.Calendars;
import dev.sinter.format.orc.file.Positions;
import java.io.IOException;
import java.time.ZoneId;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Microseconds from 1970, made from seconds since 2015 and a fraction. ORC's plain timestamp is what the writer's clock
 * showed; like Spark, this gives the instant at which the JVM's zone shows the same.
 */
public final class TimestampDecoder implements LongDecoder {
    private static final long START_OF_2015 = 1_420_070_400;
    private static final int MICROS_PER_SECOND = 1_000_000;
    private static final int NANOS_PER_MILLI = 1_000_000;
    /** The low three bits of a fraction say how many zeros were cut from its end. */
    private static final int[] FRACTION_FACTORS = {1, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};

    private final LongDecoder seconds;
    private final LongDecoder fractions;
    private final TimeZone writer;
    private final TimeZone reader = TimeZone.getDefault();
    private final boolean shifts;
    private final boolean proleptic;
    private final boolean rebases;
    private final long origin;
    private long[] nanos = {};

    /** {@code writerZone} is empty if the stripe names none, and null for a column of instants. */
    public TimestampDecoder(LongDecoder seconds, LongDecoder fractions, @Nullable String writerZone, boolean proleptic)
            throws DamageException {
        this.seconds = seconds;
        this.fractions = fractions;
        this.writer = writerZone == null ? TimeZone.getTimeZone("UTC") : zone(writerZone);
        this.shifts = writerZone != null && !writer.hasSameRules(reader);
        this.proleptic = proleptic;
        this.rebases = writerZone != null || !proleptic;
        this.origin = START_OF_2015 - offset(writer, START_OF_2015 - offset(writer, START_OF_2015));
    }

    private static TimeZone zone(String id) throws DamageException {
        if (id.isEmpty()) {
            return TimeZone.getDefault();
        }
        TimeZone zone = TimeZone.getTimeZone(id);
        // TimeZone answers GMT for any id that it does not know.
        if (zone.getID().equals("GMT") && !id.equals("GMT")) {
            try {
                return TimeZone.getTimeZone(ZoneId.of(id).normalized());
            } catch (java.time.DateTimeException e) {
                throw new DamageException("it was written in the time zone " + id + ", which this JVM does not know");
            }
        }
        return zone;
    }

    @Override
    public void read(long[] values, int count) throws IOException {
        if (nanos.length < values.length) {
            nanos = new long[values.length];
        }
        seconds.read(values, count);
        fractions.read(nanos, count);
        for (int i = 0; i < count; i++) {
            int fraction = (int) (nanos[i] >>> 3) * FRACTION_FACTORS[(int) nanos[i] & 7];
            long second = values[i] + origin;
            // Writers round the milliseconds before 1970 toward zero.
            if (second < 0 && fraction >= NANOS_PER_MILLI) {
                second--;
            }
            if (shifts) {
                long clock = second + offset(writer, second);
                second = clock - offset(reader, clock - offset(reader, second));
            }
            if (second < Calendars.FIRST_MODERN_SECOND && rebases) {
                second = Calendars.fromLegacySecond(second, reader, proleptic);
            }
            values[i] = Math.addExact(Math.multiplyExact(second, MICROS_PER_SECOND), Math.floorDiv(fraction, 1000));
        }
    }

    private static int offset(TimeZone zone, long second) {
        return zone.getOffset(second * 1000) / 1000;
    }

    @Override
    public void skip(long count) throws IOException {
        seconds.skip(count);
        fractions.skip(count);
    }

    @Override
    public void seek(Positions positions) throws IOException {
        seconds.seek(positions);
        fractions.seek(positions);
    }
}
