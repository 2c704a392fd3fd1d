package dev.sinter.format.parquet.value;

import static dev.sinter.ErrorCondition.INCONSISTENT_BEHAVIOR_CROSS_VERSION;

import dev.sinter.SinterException;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.schema.Calendars;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.schema.LogicalValue;
import dev.sinter.format.parquet.schema.Rebase;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigInteger;
import java.util.Objects;
import java.util.TimeZone;

/** Turns stored integers into the values of their SQL type, in place, and refuses those that the type cannot hold. */
final class LongConversion {
    private static final long MICROS_PER_SECOND = 1_000_000;

    private final FileColumn.Leaf leaf;
    private final long min;
    private final long max;

    LongConversion(FileColumn.Leaf leaf) {
        this.leaf = leaf;
        DataType type = leaf.type();
        this.max = switch (type.kind()) {
            case TINYINT -> Byte.MAX_VALUE;
            case SMALLINT -> Short.MAX_VALUE;
            case INT -> leaf.logical().form() == LogicalValue.Form.UNSIGNED ? Integer.MAX_VALUE : Long.MAX_VALUE;
            case DECIMAL -> BigInteger.TEN.pow(((DecimalType) type).precision()).longValueExact() - 1;
            default -> Long.MAX_VALUE;
        };
        this.min = type instanceof DecimalType ? -max : ~max;
    }

    void apply(long[] values, int from, int to) throws DamageException {
        LogicalValue logical = leaf.logical();
        if (logical.form() == LogicalValue.Form.UNSIGNED) {
            for (int i = from; i < to; i++) {
                values[i] &= 0xffff_ffffL;
            }
        } else if (logical.form() == LogicalValue.Form.MILLIS) {
            check(values, from, to, Long.MIN_VALUE / 1000, Long.MAX_VALUE / 1000);
            for (int i = from; i < to; i++) {
                values[i] *= 1000;
            }
        }
        if (max != Long.MAX_VALUE) {
            check(values, from, to, min, max);
        }
        if (logical.isRebased()) {
            rebase(values, from, to, Objects.requireNonNull(logical.rebase()));
        }
    }

    private void check(long[] values, int from, int to, long least, long greatest) throws DamageException {
        // One of the two differences is negative for any value outside, even if the other overflows.
        long signs = 0;
        for (int i = from; i < to; i++) {
            signs |= (values[i] - least) | (greatest - values[i]);
        }
        if (signs < 0) {
            throw outOfRange(leaf);
        }
    }

    static DamageException outOfRange(FileColumn.Leaf leaf) {
        return new DamageException("column " + leaf.name() + " has a value that is no " + leaf.type());
    }

    private void rebase(long[] values, int from, int to, Rebase rebase) {
        boolean days = leaf.type().equals(DataType.DATE);
        long firstAgreed = days ? Calendars.FIRST_GREGORIAN_DAY : Calendars.FIRST_MODERN_MICRO;
        for (int i = from; i < to; i++) {
            if (values[i] < firstAgreed) {
                long value = days ? Calendars.prolepticDay(values[i]) : prolepticMicros(values[i], rebase.zone());
                if (rebase.mode() == Rebase.Mode.EXCEPTION) {
                    throw ambiguous();
                }
                values[i] = value;
            }
        }
    }

    private static long prolepticMicros(long micros, TimeZone zone) {
        long second = Calendars.fromLegacySecond(Math.floorDiv(micros, MICROS_PER_SECOND), zone, false);
        return Math.addExact(Math.multiplyExact(second, MICROS_PER_SECOND), Math.floorMod(micros, MICROS_PER_SECOND));
    }

    private SinterException ambiguous() {
        String setting = leaf.physicalType() == Type.INT96 ? "int96RebaseModeInRead" : "datetimeRebaseModeInRead";
        return new SinterException(
                INCONSISTENT_BEHAVIOR_CROSS_VERSION,
                "Column " + leaf.name() + " has a " + leaf.type()
                        + " so early that the calendar matters, and its file names none." + " Set spark.sql.parquet."
                        + setting + " to LEGACY if Spark 2 or Hive wrote it, and otherwise to CORRECTED.");
    }
}
