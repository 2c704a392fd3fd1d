package dev.sinter.engine.function.time;

import java.util.List;

/** The families of functions on dates, times and intervals. */
public final class TimeFamilies {
    private TimeFamilies() {}

    public static List<Class<?>> all() {
        return List.of(
                Fields.class,
                CalendarFunctions.class,
                Truncation.class,
                Formatting.class,
                Parsing.class,
                Extraction.class,
                Epochs.class,
                Clocks.class,
                UnitArithmetic.class,
                Makers.class);
    }
}
