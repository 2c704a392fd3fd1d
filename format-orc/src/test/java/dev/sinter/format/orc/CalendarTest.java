package dev.sinter.format.orc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.files.schema.Calendars;
import dev.sinter.format.orc.shaded.orc.OrcProto.CalendarKind;
import dev.sinter.format.orc.write.OrcWriter;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.StructType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Random;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark reads a stored day or second through {@link GregorianCalendar}, which must show the fields that were written. */
class CalendarTest {
    @TempDir
    Path folder;

    private static List<Integer> fields(long millis, TimeZone zone) {
        Calendar calendar = new GregorianCalendar(zone);
        calendar.setTimeInMillis(millis);
        int year = calendar.get(Calendar.YEAR);
        return List.of(
                calendar.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
                calendar.get(Calendar.MONTH) + 1,
                calendar.get(Calendar.DAY_OF_MONTH),
                calendar.get(Calendar.HOUR_OF_DAY),
                calendar.get(Calendar.MINUTE));
    }

    @Test
    void keepsTheFieldsOfDaysOfEveryAge() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            LocalDate date = LocalDate.of(1582, 10, 4).minusDays(random.nextInt(i % 2 == 0 ? 700_000 : 1 << 30));
            long stored = Calendars.hybridDay(date.toEpochDay());
            assertEquals(
                    List.of(date.getYear(), date.getMonthValue(), date.getDayOfMonth(), 0, 0),
                    fields(stored * 86_400_000, TimeZone.getTimeZone("UTC")));
            assertEquals(date.toEpochDay(), Calendars.prolepticDay(stored));
        }
    }

    /** Spark cannot convert a proleptic file's days before year 1. */
    @Test
    void writesFilesInTheHybridCalendar() throws IOException {
        LongVector days = new LongVector();
        days.setValues(new long[] {LocalDate.of(-43, 3, 15).toEpochDay()});
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (BatchWriter writer = new OrcWriter(StructType.parse("ides DATE"), "none").open(out, 1 << 20)) {
            writer.write(new StructVector(new Vector[] {days}), 1);
            writer.finish();
        }
        OrcFiles.changeFooter(Files.write(folder.resolve("a.orc"), out.toByteArray()), footer -> {
            assertEquals(CalendarKind.JULIAN_GREGORIAN, footer.getCalendar());
            long stored = footer.getStatistics(1).getDateStatistics().getMinimum();
            assertEquals(List.of(-43, 3, 15, 0, 0), fields(stored * 86_400_000, TimeZone.getTimeZone("UTC")));
        });
    }

    @Test
    void keepsTheClockOfTimestampsInAnyZone() {
        for (String id : List.of("UTC", "America/Los_Angeles", "Asia/Kolkata")) {
            TimeZone zone = TimeZone.getTimeZone(id);
            for (int year : List.of(-4000, -100, 0, 1, 1000, 1582, 1700, 1899)) {
                long second =
                        ZonedDateTime.of(year, 3, 1, 0, 5, 0, 0, ZoneId.of(id)).toEpochSecond();
                long stored = Calendars.toLegacySecond(second, zone);
                assertEquals(List.of(year, 3, 1, 0, 5), fields(stored * 1000, zone), id);
                assertEquals(second, Calendars.fromLegacySecond(stored, zone, false), id);
            }
        }
    }
}
