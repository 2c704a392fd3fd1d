package dev.sinter.engine.runtime;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Optional;

/** Time zones by the names that Spark accepts. */
public final class Zones {
    private Zones() {}

    /** Finds a region, an old three-letter name, or an offset, whose hours and minutes may have one digit. */
    public static Optional<ZoneId> find(String name) {
        try {
            return Optional.of(ZoneId.of(name.indexOf(':') < 0 ? name : padOffset(name), ZoneId.SHORT_IDS));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    private static String padOffset(String name) {
        return name.replaceFirst("([+-])(\\d):", "$10$2:").replaceFirst("([+-]\\d\\d):(\\d)$", "$1:0$2");
    }

    /** Returns whether a later instant never has an earlier date, as it has where clocks go back past a midnight. */
    public static boolean keepsDatesInOrder(ZoneId zone) {
        return zone.getRules().getTransitions().stream()
                .noneMatch(change -> change.getDateTimeAfter()
                        .toLocalDate()
                        .isBefore(change.getDateTimeBefore().minusNanos(1).toLocalDate()));
    }
}
