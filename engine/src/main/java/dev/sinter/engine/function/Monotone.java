package dev.sinter.engine.function;

import dev.sinter.engine.runtime.Zones;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.time.ZoneId;

/**
 * Says that a function's result never falls as its first argument grows, and that it fails or gives null only for the
 * least and the greatest arguments. A scan can then skip rows by a comparison of it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Monotone {
    /** The time zones in which that holds. */
    In value() default In.ANY_ZONE;

    /** Some time zones. */
    enum In {
        ANY_ZONE,
        /** Those whose clocks were never put back past a midnight. */
        ZONES_WITH_DATES_IN_ORDER,
        FIXED_ZONES;

        boolean includes(ZoneId zone) {
            return switch (this) {
                case ANY_ZONE -> true;
                case ZONES_WITH_DATES_IN_ORDER -> Zones.keepsDatesInOrder(zone);
                case FIXED_ZONES -> zone.getRules().isFixedOffset();
            };
        }
    }
}
