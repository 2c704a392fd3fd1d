package dev.sinter.engine.function.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void remainderIsTheJvmsToTheBit() {
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            double divisor = (double) (random.nextLong() >> random.nextInt(10, 64));
            double multiple = divisor * (double) (random.nextLong() >> random.nextInt(10, 64));
            double any = Double.longBitsToDouble(random.nextLong());
            for (double dividend :
                    new double[] {multiple, Math.nextUp(multiple), Math.nextDown(multiple), i / 8.0, any}) {
                assertEquals(
                        dividend % divisor, Numbers.remainder(dividend, divisor), () -> dividend + " % " + divisor);
            }
        }
    }
}
