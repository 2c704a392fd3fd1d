package dev.sinter.engine.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What {@code List} lacks for building plans. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        List<T> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }
}
