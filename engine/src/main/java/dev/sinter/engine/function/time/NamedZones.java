package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INVALID_TIMEZONE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.runtime.Zones;
import java.util.Optional;

/** The zones that one argument has named. */
public final class NamedZones extends ParseCache<Optional<Zone>> {
    public NamedZones() {}

    @Override
    Optional<Zone> prepare(String name) {
        return Zones.find(name).map(Zone::new);
    }

    Zone require(Slice name) {
        Optional<Zone> zone = get(name);
        if (zone.isEmpty()) {
            throw new SinterException(
                    INVALID_TIMEZONE,
                    "There is no time zone " + Excerpt.of(name)
                            + ". Use a region such as Europe/Paris, or an offset such as +01:00.");
        }
        return zone.get();
    }
}
