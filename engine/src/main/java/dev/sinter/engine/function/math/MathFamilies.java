package dev.sinter.engine.function.math;

import dev.sinter.engine.function.hash.Digests;
import dev.sinter.engine.function.hash.Hashes;
import dev.sinter.engine.function.random.Draw;
import java.util.List;

/** The families of functions on numbers. */
public final class MathFamilies {
    private MathFamilies() {}

    public static List<Class<?>> all() {
        return List.of(
                Operators.class,
                Rounding.class,
                Bitwise.class,
                Exponentials.class,
                Trigonometry.class,
                Radixes.class,
                NumberFormatting.class,
                Hashes.class,
                Digests.class,
                Draw.class);
    }
}
