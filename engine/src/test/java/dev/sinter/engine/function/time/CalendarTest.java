package dev.sinter.engine.function.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares the arithmetic on plain numbers with {@code java.time}. */
class CalendarTest {
    /** Zones that have skipped a day, changed at midnight, or changed by half an hour. */
    private static final List<String> ZONES = List.of(
            "America/Los_Angeles",
            "America/Sao_Paulo",
            "America/Havana",
            "America/Toronto",
            "Pacific/Apia",
            "Australia/Lord_Howe");

    private final Random random = new Random(1);

    @Test
    void datesHaveTheFieldsOfTheGregorianCalendar() {
        IntStream ends = IntStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
        IntStream.concat(IntStream.concat(ends, IntStream.range(-26_000, 12_000)), random.ints(20_000))
                .forEach(date -> {
                    LocalDate expected = LocalDate.ofEpochDay(date);
                    int months = random.nextInt(-2_000, 2_000);
                    assertEquals(expected, LocalDate.of(Fields.year(date), Fields.month(date), Fields.day(date)));
                    assertEquals(date, Days.of(expected.getYear(), expected.getMonthValue(), expected.getDayOfMonth()));
                    assertEquals(expected.getDayOfYear(), Fields.dayOfYear(date), expected::toString);
                    assertEquals(expected.getDayOfWeek().getValue(), Fields.isoDayOfWeek(date), expected::toString);
                    assertEquals(
                            expected.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
                            Fields.weekOfYear(date),
                            expected::toString);
                    assertEquals(
                            expected.plusMonths(months).toEpochDay(),
                            Days.plusMonths(date, months),
                            expected::toString);
                });
    }

    @Test
    void zonesAgreeWithTheirRulesAroundEveryChange() {
        for (String name : ZONES) {
            ZoneId id = ZoneId.of(name);
            Zone zone = new Zone(id);
            List<ZoneOffsetTransition> changes = id.getRules().getTransitions();
            for (int i = 0; i < 5_000; i++) {
                Instant change = changes.get(random.nextInt(changes.size())).getInstant();
                Instant instant =
                        change.plusSeconds(900L * random.nextInt(-200, 200)).minusNanos(1_000L * random.nextInt(2));
                compare(zone, instant.atZone(id));
            }
        }
    }

    private static void compare(Zone zone, ZonedDateTime time) {
        long micros = micros(time);
        LocalDateTime later = time.toLocalDateTime().plusHours(1);
        assertEquals(micros(time.toLocalDateTime()), zone.toLocal(micros), time::toString);
        assertEquals(micros(later.atZone(zone.id())), zone.toInstant(micros(later)), time::toString);
        assertEquals(
                micros(time.toLocalDate().atStartOfDay(zone.id())), zone.startOfDay(zone.date(micros)), time::toString);
        assertEquals(
                micros(time.plusDays(1).plusHours(1)), zone.plusDayTime(micros, 25 * Micros.PER_HOUR), time::toString);
        assertEquals(micros(time.minusMonths(7)), zone.plusMonths(micros, -7), time::toString);
        assertEquals(
                micros(time.truncatedTo(ChronoUnit.HOURS)),
                Truncation.timestamp(micros, Granularity.HOUR, zone),
                time::toString);
    }

    @Test
    void onlyWholeUnitsAreCounted() {
        Zone utc = new Zone(ZoneOffset.UTC);
        for (int i = 0; i < 20_000; i++) {
            LocalDateTime start = LocalDateTime.of(2020, 1, 31, 0, 0).plusHours(12L * random.nextInt(2_000));
            LocalDateTime end = start.plusMonths(random.nextInt(-13, 14))
                    .plusDays(random.nextInt(-1, 2))
                    .plusNanos(1_000L * random.nextInt(-1, 2));
            long from = micros(start);
            long to = micros(end);
            String pair = start + " to " + end;
            assertEquals(
                    ChronoUnit.MONTHS.between(start, end),
                    UnitArithmetic.between(from, to, Granularity.MONTH, utc),
                    pair);
            assertEquals(
                    ChronoUnit.WEEKS.between(start, end),
                    UnitArithmetic.between(from, to, Granularity.WEEK, utc),
                    pair);
            assertEquals(
                    ChronoUnit.MILLIS.between(start, end),
                    UnitArithmetic.between(from, to, Granularity.MILLISECOND, utc),
                    pair);
        }
    }

    @Test
    void timestampsReachBothEndsOfALongAndNoFurther() {
        for (long end : new long[] {Long.MIN_VALUE, Long.MAX_VALUE}) {
            assertTrue(Micros.fits(Micros.seconds(end), Micros.fraction(end)));
            assertFalse(Micros.fits(Micros.seconds(end), Micros.fraction(end) + Long.signum(end)));
        }
        Zone tokyo = new Zone(ZoneId.of("Asia/Tokyo"));
        assertEquals(13, Fields.hour(Long.MAX_VALUE, tokyo));
        assertEquals(
                "DATETIME_OVERFLOW",
                assertThrows(SinterException.class, () -> tokyo.toLocal(Long.MAX_VALUE))
                        .condition());
    }

    private static long micros(LocalDateTime local) {
        return micros(local.atZone(ZoneOffset.UTC));
    }

    private static long micros(ZonedDateTime time) {
        return time.toEpochSecond() * Micros.PER_SECOND + time.getNano() / 1_000;
    }
}
