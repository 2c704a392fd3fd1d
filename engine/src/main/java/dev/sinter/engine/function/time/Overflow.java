package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.CAST_OVERFLOW;
import static dev.sinter.ErrorCondition.DATETIME_OVERFLOW;
import static dev.sinter.ErrorCondition.INTERVAL_ARITHMETIC_OVERFLOW;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;

/** The ways in which a result can leave the range of its type, each under the condition that Spark gives it. */
public enum Overflow {
    DATE(ARITHMETIC_OVERFLOW, "The date would lie beyond the years -5877641 to 5881580. Check the amounts."),
    TIMESTAMP(
            DATETIME_OVERFLOW,
            "The timestamp would lie beyond the years -290308 to 294247. Check the amounts and their units."),
    INTERVAL(
            INTERVAL_ARITHMETIC_OVERFLOW,
            "The interval would be longer than 178956970 years or 106751991 days, or is not a number. Check the"
                    + " amounts, or use a try_ function to get null."),
    ABSOLUTE(ARITHMETIC_OVERFLOW, "The most negative interval has no absolute value. Filter it out."),
    CAST(CAST_OVERFLOW, "The number is too large for the type that it is cast to. Use try_cast to get null.");

    private final ErrorCondition condition;
    private final String problem;

    Overflow(ErrorCondition condition, String problem) {
        this.condition = condition;
        this.problem = problem;
    }

    SinterException error() {
        return new SinterException(condition, problem);
    }
}
