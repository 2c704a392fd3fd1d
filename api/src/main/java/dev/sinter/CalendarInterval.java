package dev.sinter;

import java.math.BigDecimal;
import java.util.StringJoiner;

/** A value of the type {@code INTERVAL}. Its three parts do not convert into one another, as months and days vary in length. */
public record CalendarInterval(int months, int days, long micros) {
    /** Returns the interval as a cast to a string does, such as {@code 1 years 2 days 3.5 seconds}. */
    @Override
    public String toString() {
        long[] amounts = {months / 12, months % 12, days, micros / 3_600_000_000L, micros / 60_000_000 % 60};
        String[] units = {"years", "months", "days", "hours", "minutes"};
        StringJoiner text = new StringJoiner(" ").setEmptyValue("0 seconds");
        for (int i = 0; i < amounts.length; i++) {
            if (amounts[i] != 0) {
                text.add(amounts[i] + " " + units[i]);
            }
        }
        if (micros % 60_000_000 != 0) {
            text.add(BigDecimal.valueOf(micros % 60_000_000, 6)
                            .stripTrailingZeros()
                            .toPlainString() + " seconds");
        }
        return text.toString();
    }
}
