package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.function.window.Offset;
import dev.sinter.engine.function.window.Ranking;
import java.util.List;

/** The families of aggregate and window functions. */
public final class AggregateFamilies {
    private AggregateFamilies() {}

    public static List<Class<?>> all() {
        return List.of(
                BasicAggregates.class,
                Selections.class,
                Statistics.class,
                GroupingCall.class,
                Ranking.class,
                Offset.class);
    }
}
