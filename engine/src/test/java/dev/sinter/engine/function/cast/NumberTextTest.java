package dev.sinter.engine.function.cast;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.function.decimal.PlainNumber;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cuts for reading and writing numbers must agree with the JDK. */
class NumberTextTest {
    private static final int ROUNDS = 50_000;

    private final Random random = new Random(5);
    private final Slice result = new Slice();
    private final Outcome outcome = new Outcome(false);

    private BigDecimal anyDecimal() {
        return BigDecimal.valueOf(random.nextLong() >> random.nextInt(Long.SIZE), random.nextInt(12));
    }

    @Test
    void writesDoubles() {
        NumberPrinter printer = new NumberPrinter();
        for (int i = 0; i < ROUNDS; i++) {
            double value = switch (i % 4) {
                case 0 -> Math.scalb((double) (random.nextInt() >> random.nextInt(32)), random.nextInt(56) - 40);
                case 1 -> Math.scalb(random.nextDouble(), random.nextInt(36) - 10);
                default -> anyDecimal().doubleValue();
            };
            assertEquals(
                    Double.toString(value),
                    NumberPrinter.ofDouble(value, result, printer).toString());
        }
    }

    @Test
    void writesIntegers() {
        for (int i = 0; i < ROUNDS; i++) {
            long value = i == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(Long.SIZE);
            assertEquals(
                    Long.toString(value), NumberPrinter.ofInteger(value, result).toString());
        }
    }

    @Test
    void readsFloatsAndDoubles() {
        for (int i = 0; i < ROUNDS; i++) {
            String text =
                    i % 2 == 0 ? anyDecimal().toPlainString() : anyDecimal().toString();
            assertEquals(
                    Double.parseDouble(text), NumberParser.toDouble(Slice.of(text), new PlainNumber(), outcome), text);
            assertEquals(
                    Float.parseFloat(text), NumberParser.toFloat(Slice.of(text), new PlainNumber(), outcome), text);
        }
    }

    @Test
    void takesTheNotationsThatJavaTakes() {
        String alphabet = "0011..++--eEpPxXfdaN ";
        for (int i = 0; i < ROUNDS; i++) {
            StringBuilder text = new StringBuilder(i % 3 == 0 ? "0x" : "");
            random.ints(random.nextInt(6), 0, alphabet.length()).forEach(at -> text.append(alphabet.charAt(at)));
            double value = NumberParser.toDouble(Slice.of(text.toString()), new PlainNumber(), outcome);
            assertEquals(parseOrNull(text.toString()), outcome.takeNull() ? null : value, text.toString());
        }
    }

    private static Double parseOrNull(String text) {
        try {
            return Double.valueOf(text);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    @Test
    void readsOnlyTheIntegersThatFit() {
        for (int i = 0; i < ROUNDS; i++) {
            BigInteger size = i % 2 == 0
                    ? new BigInteger(random.nextInt(72), random)
                    : BigInteger.ONE.shiftLeft(63 + random.nextInt(3)).add(BigInteger.valueOf(random.nextInt(24) - 12));
            BigInteger number = random.nextBoolean() ? size : size.negate();
            long value = NumberParser.toInteger(
                    Slice.of(number.toString()), DataType.BIGINT, Long.MAX_VALUE, false, outcome);
            assertEquals(
                    number.bitLength() < Long.SIZE ? number : null,
                    outcome.takeNull() ? null : BigInteger.valueOf(value));
        }
    }
}
