package dev.sinter.format.orc.skip;

import dev.sinter.files.schema.Calendars;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.WriterTraits;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.OrcProto.ColumnStatistics;
import dev.sinter.format.orc.shaded.orc.OrcProto.DecimalStatistics;
import dev.sinter.format.orc.shaded.orc.OrcProto.DoubleStatistics;
import dev.sinter.format.orc.shaded.orc.OrcProto.StringStatistics;
import dev.sinter.format.orc.shaded.orc.OrcProto.TimestampStatistics;
import dev.sinter.format.orc.shaded.protobuf.ByteString;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Takes from a column's statistics only what is sure to be true of the values as they are read. */
final class Statistics {
    private static final long SECOND = 1_000_000;
    /** More than any two zones differ by. */
    private static final long ANY_ZONE_SHIFT = 27 * 3600 * SECOND;

    private static final int MAX_DECIMAL_TEXT = 100;

    private record Bounds(@Nullable Object min, @Nullable Object max) {
        static final Bounds NONE = new Bounds(null, null);
    }

    private final FileTail tail;
    private final WriterTraits writer;

    Statistics(FileTail tail) {
        this.tail = tail;
        this.writer = WriterTraits.of(tail);
    }

    /**
     * Summarizes the values of a column in {@code rows} rows, as values of {@code type}.
     *
     * @param parentHasNull whether a struct above the column is known to be null somewhere
     * @param inUtc whether timestamps are both written and read in UTC
     */
    Summary summarize(
            ColumnStatistics stored,
            FileColumn column,
            DataType type,
            long rows,
            boolean parentHasNull,
            boolean inUtc) {
        // The null flag leaves out rows in which a struct above is null, but the count does not.
        boolean counted = stored.hasNumberOfValues();
        boolean complete = counted && stored.getNumberOfValues() == rows && !stored.getHasNull();
        boolean empty = counted && stored.getNumberOfValues() == 0 && (stored.getHasNull() || parentHasNull);
        Bounds bounds;
        try {
            // With no row index, ORC core gathers nothing, and writes the statistics of an empty column.
            bounds = stored.getNumberOfValues() == 0 ? Bounds.NONE : bounds(stored, column, type, inUtc);
        } catch (ArithmeticException | NumberFormatException e) {
            bounds = Bounds.NONE;
        }
        return new Summary(!complete, !empty, bounds.min, bounds.max);
    }

    private Bounds bounds(ColumnStatistics stored, FileColumn column, DataType type, boolean inUtc) {
        return switch (column.kind()) {
            case BYTE, SHORT, INT, LONG ->
                column.fits(stored)
                        ? exact(
                                BigDecimal.valueOf(stored.getIntStatistics().getMinimum()),
                                BigDecimal.valueOf(stored.getIntStatistics().getMaximum()),
                                type)
                        : Bounds.NONE;
            case DATE ->
                stored.getDateStatistics().hasMinimum()
                                && stored.getDateStatistics().hasMaximum()
                        ? new Bounds(
                                day(stored.getDateStatistics().getMinimum()),
                                day(stored.getDateStatistics().getMaximum()))
                        : Bounds.NONE;
            case BOOLEAN -> booleans(stored);
            case FLOAT, DOUBLE -> doubles(stored.getDoubleStatistics(), column);
            case STRING, VARCHAR, CHAR ->
                tail.changesPadding(column) ? Bounds.NONE : strings(stored.getStringStatistics());
            case DECIMAL -> decimals(stored.getDecimalStatistics(), column, type);
            case TIMESTAMP, TIMESTAMP_INSTANT ->
                timestamps(
                        stored.getTimestampStatistics(),
                        inUtc || column.kind() == OrcProto.Type.Kind.TIMESTAMP_INSTANT);
            default -> Bounds.NONE;
        };
    }

    private static Bounds exact(BigDecimal min, BigDecimal max, DataType type) {
        return new Bounds(
                VectorValues.ofExact(min, type, RoundingMode.FLOOR),
                VectorValues.ofExact(max, type, RoundingMode.CEILING));
    }

    private long day(int stored) {
        return tail.isProleptic() ? stored : Calendars.prolepticDay(stored);
    }

    private Bounds booleans(ColumnStatistics stored) {
        if (!writer.soundBounds() || stored.getBucketStatistics().getCountCount() != 1) {
            return Bounds.NONE;
        }
        long trues = stored.getBucketStatistics().getCount(0);
        return new Bounds(trues == stored.getNumberOfValues() ? 1L : 0L, trues == 0 ? 0L : 1L);
    }

    /** A NaN is left out of the bounds, and shows only in the sum. */
    private Bounds doubles(DoubleStatistics stored, FileColumn column) {
        boolean sound = writer.soundBounds()
                && stored.hasMinimum()
                && stored.hasMaximum()
                && stored.hasSum()
                && !Double.isNaN(stored.getSum())
                && stored.getMinimum() <= stored.getMaximum();
        if (!sound) {
            return Bounds.NONE;
        }
        // The C++ writer gathers a float's statistics before it rounds the value.
        return column.kind() == OrcProto.Type.Kind.FLOAT
                ? new Bounds((double) (float) stored.getMinimum(), (double) (float) stored.getMaximum())
                : new Bounds(stored.getMinimum(), stored.getMaximum());
    }

    private Bounds strings(StringStatistics stored) {
        if (!writer.soundBounds()) {
            return Bounds.NONE;
        }
        // The upper bound of a long string is made by raising a character, which is sure to work only in ASCII.
        boolean raised =
                stored.hasUpperBound() && stored.getUpperBound().chars().allMatch(c -> c < 0x80 && c != '?');
        return new Bounds(
                stored.hasMinimum()
                        ? text(stored.getMinimumBytes())
                        : stored.hasLowerBound() ? text(stored.getLowerBoundBytes()) : null,
                stored.hasMaximum()
                        ? text(stored.getMaximumBytes())
                        : raised ? text(stored.getUpperBoundBytes()) : null);
    }

    /** A bound that was not UTF-8 has been changed on its way into the file. */
    private static @Nullable Object text(ByteString bound) {
        return VectorValues.of(bound.toStringUtf8(), DataType.STRING);
    }

    private Bounds decimals(DecimalStatistics stored, FileColumn column, DataType type) {
        boolean sound = RowLayout.isWideDecimal(column.type()) ? writer.soundBounds() : writer.soundShortDecimals();
        if (!sound || !stored.hasMinimum() || !stored.hasMaximum()) {
            return Bounds.NONE;
        }
        return exact(decimal(stored.getMinimum()), decimal(stored.getMaximum()), type);
    }

    private static BigDecimal decimal(String text) {
        BigDecimal value = text.length() > MAX_DECIMAL_TEXT ? null : new BigDecimal(text);
        if (value == null || value.scale() < -MAX_DECIMAL_TEXT || value.scale() > MAX_DECIMAL_TEXT) {
            throw new NumberFormatException("not a decimal of ORC");
        }
        return value;
    }

    /** The bounds are whole milliseconds of the writer's clock, and a value before 1970 may be read a second off. */
    private Bounds timestamps(TimestampStatistics stored, boolean inUtc) {
        if (!writer.soundBounds() || !stored.hasMinimumUtc() || !stored.hasMaximumUtc()) {
            return Bounds.NONE;
        }
        long margin = inUtc ? 2 * SECOND : ANY_ZONE_SHIFT;
        long min = Math.subtractExact(Math.multiplyExact(stored.getMinimumUtc(), 1000), margin);
        long max = Math.addExact(Math.multiplyExact(stored.getMaximumUtc(), 1000), margin);
        return new Bounds(
                min < Calendars.FIRST_MODERN_MICRO ? null : min,
                Math.max(max, Calendars.FIRST_MODERN_MICRO + ANY_ZONE_SHIFT));
    }
}
