package dev.sinter.engine.function.time;

/**
 * The proleptic Gregorian calendar on days since 1970-01-01, with no objects. A <i>civil</i> date is a year, a month and
 * a day packed into a long.
 */
public final class Days {
    private static final int DAYS_PER_ERA = 146_097;
    private static final int YEARS_PER_ERA = 400;
    private static final int DAYS_PER_FOUR_YEARS = 1_461;
    private static final int FROM_MARCH_OF_YEAR_ZERO = 719_468;
    private static final int FROM_MARCH_TO_JANUARY = 306;

    /** Enough eras to make every date positive, so that division rounds down. */
    private static final long ERAS_OF_MARGIN = 15_000;

    private Days() {}

    /** Counts in years that start in March, which puts the leap day last and makes months follow a straight line. */
    static long civil(long date) {
        long quarterDays = 4 * (date + ERAS_OF_MARGIN * DAYS_PER_ERA + FROM_MARCH_OF_YEAR_ZERO) + 3;
        long century = quarterDays / DAYS_PER_ERA;
        int ofCentury = (int) (quarterDays - century * DAYS_PER_ERA) | 3;
        int sinceMarch = ofCentury % DAYS_PER_FOUR_YEARS / 4;
        int nextYear = sinceMarch >= FROM_MARCH_TO_JANUARY ? 1 : 0;
        int monthsSinceMarch = (5 * sinceMarch + 2) / 153;
        long year = 100 * century + ofCentury / DAYS_PER_FOUR_YEARS - ERAS_OF_MARGIN * YEARS_PER_ERA + nextYear;
        int month = monthsSinceMarch + 3 - 12 * nextYear;
        int day = sinceMarch - (153 * monthsSinceMarch + 2) / 5 + 1;
        return year << 9 | month << 5 | day;
    }

    static int year(long civil) {
        return (int) (civil >> 9);
    }

    static int month(long civil) {
        return (int) civil >> 5 & 15;
    }

    static int day(long civil) {
        return (int) civil & 31;
    }

    /** Returns the months since January of year 0. */
    static long monthNumber(long civil) {
        return 12L * year(civil) + month(civil) - 1;
    }

    static int daysToMonthEnd(long civil) {
        return monthLength(year(civil), month(civil)) - day(civil);
    }

    /** Returns the date with these valid fields, which may lie beyond the range of an int. */
    static long of(long year, int month, int day) {
        long marchYear = month > 2 ? year : year - 1;
        int monthsSinceMarch = month > 2 ? month - 3 : month + 9;
        long centuries = Math.floorDiv(marchYear, 100);
        long leapDays = (marchYear >> 2) - centuries + (centuries >> 2);
        return 365 * marchYear + leapDays + (153 * monthsSinceMarch + 2) / 5 + day - 1 - FROM_MARCH_OF_YEAR_ZERO;
    }

    static boolean isValid(int year, int month, int day) {
        return month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= monthLength(year, month));
    }

    static int monthLength(long year, int month) {
        if (month == 2) {
            return (year & 3) == 0 && (year % 100 != 0 || year % YEARS_PER_ERA == 0) ? 29 : 28;
        }
        return 30 + ((month + month / 8) & 1);
    }

    /** Returns 0 for Monday, up to 6 for Sunday. */
    static int weekday(int date) {
        return Math.floorMod(date + 3L, 7);
    }

    /** Adds months, ending on the last day of a month that is too short. The result may lie beyond an int. */
    public static long plusMonths(int date, int months) {
        long civil = civil(date);
        long target = monthNumber(civil) + months;
        long year = Math.floorDiv(target, 12);
        int month = (int) (target - 12 * year) + 1;
        return of(year, month, Math.min(day(civil), monthLength(year, month)));
    }

    /** Returns a date, or raises an error if it is beyond the type's range. */
    static int exact(long date) {
        if (date != (int) date) {
            throw Overflow.DATE.error();
        }
        return (int) date;
    }
}
