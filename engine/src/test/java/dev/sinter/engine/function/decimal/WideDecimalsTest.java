package dev.sinter.engine.function.decimal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares the arithmetic on two longs with {@link BigDecimal}, on seeded values that crowd the edges. */
class WideDecimalsTest {
    private static final int ROUNDS = 20_000;
    private static final List<RoundingMode> MODES = List.of(
            RoundingMode.HALF_UP, RoundingMode.HALF_EVEN, RoundingMode.DOWN, RoundingMode.CEILING, RoundingMode.FLOOR);

    private final Random random = new Random(1);
    private final Int128 result = new Int128();
    private final Int256 exact = new Int256();

    @Test
    void addsAndSubtracts() {
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal left = decimal();
            BigDecimal right = random.nextBoolean() ? decimal() : new BigDecimal(unscaled(), left.scale());
            boolean subtract = random.nextBoolean();
            BigDecimal sum = subtract ? left.subtract(right) : left.add(right);
            int dropped = random.nextInt(sum.scale() + 1);
            int shift = right.scale() - left.scale();
            check(
                    sum.setScale(sum.scale() - dropped, RoundingMode.HALF_UP),
                    WideDecimals.add(wide(left), wide(right), subtract, shift, dropped, result, exact));
            if (shift == 0 && sum.precision() <= 38) {
                check(
                        sum,
                        subtract
                                ? WideDecimals.difference(wide(left), wide(right), result)
                                : WideDecimals.sum(wide(left), wide(right), result));
            }
        }
    }

    @Test
    void multiplies() {
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal left = decimal();
            BigDecimal right = decimal();
            BigDecimal product = left.multiply(right);
            int dropped = random.nextInt(product.scale() + 1);
            check(
                    product.setScale(product.scale() - dropped, RoundingMode.HALF_UP),
                    WideDecimals.multiply(wide(left), wide(right), dropped, result, exact));
        }
    }

    @Test
    void divides() {
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal left = decimal();
            BigDecimal right = decimal();
            if (right.signum() == 0) {
                continue;
            }
            int scale = random.nextInt(20);
            int shift = right.scale() - left.scale();
            RoundingMode mode = random.nextBoolean() ? RoundingMode.HALF_UP : RoundingMode.DOWN;
            check(
                    left.divide(right, scale, mode),
                    WideDecimals.divide(wide(left), wide(right), shift + scale, mode, result, exact));
            int common = Math.max(left.scale(), right.scale());
            BigDecimal rest = left.remainder(right).setScale(common, RoundingMode.UNNECESSARY);
            check(rest, WideDecimals.remainder(wide(left), wide(right), shift, false, result));
            check(
                    rest.signum() < 0
                            ? rest.add(right).remainder(right).setScale(common, RoundingMode.UNNECESSARY)
                            : rest,
                    WideDecimals.remainder(wide(left), wide(right), shift, true, result));
        }
    }

    @Test
    void rescalesInEveryMode() {
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal value = decimal();
            int digits = random.nextInt(-45, 39);
            for (RoundingMode mode : MODES) {
                check(
                        value.setScale(value.scale() + digits, mode),
                        WideDecimals.rescale(wide(value), digits, mode, result, exact));
            }
        }
    }

    @Test
    void countsDigits() {
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal value = decimal();
            for (int precision = 1; precision <= 38; precision++) {
                assertEquals(value.precision() > precision, Decimals.exceeds(wide(value), precision), value::toString);
            }
        }
    }

    @Test
    void printsAndParses() {
        Outcome outcome = new Outcome(true);
        Slice text = new Slice();
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal value = decimal();
            int scale = random.nextInt(39);
            for (boolean plain : List.of(true, false)) {
                DecimalText.print(wide(value), value.scale(), plain, text, result, exact);
                assertEquals(plain ? value.toPlainString() : value.toString(), text.toString());
                check(
                        value.setScale(scale, RoundingMode.HALF_UP),
                        DecimalText.parse(text, DecimalType.of(38, scale), result, exact, new PlainNumber(), outcome));
            }
        }
    }

    @Test
    void roundsDoublesByTheirPrintedDigits() {
        for (int i = 0; i < ROUNDS; i++) {
            BigDecimal value = decimal();
            assertEquals(value.doubleValue(), FloatingDecimals.toDouble(wide(value), value.scale(), exact));
            assertEquals(value.floatValue(), FloatingDecimals.toFloat(wide(value), value.scale(), exact));
            double near = BigDecimal.valueOf(random.nextInt() / 5 * 5L, random.nextInt(12))
                    .doubleValue();
            for (double number : new double[] {near, Math.nextUp(near), Math.nextDown(near), value.doubleValue()}) {
                int scale = random.nextInt(-3, 12);
                for (RoundingMode mode : MODES.subList(0, 2)) {
                    assertEquals(
                            BigDecimal.valueOf(number).setScale(scale, mode).doubleValue(),
                            FloatingDecimals.round(number, scale, mode),
                            () -> number + " to " + scale);
                }
            }
        }
    }

    private static void check(BigDecimal expected, Int128 actual) {
        assertEquals(expected.precision() > 38, Decimals.exceeds(actual, 38), expected::toString);
        if (expected.precision() <= 38) {
            assertEquals(expected.unscaledValue(), actual.toBigInteger());
        }
    }

    private static Int128 wide(BigDecimal value) {
        return Int128.of(value.unscaledValue());
    }

    private BigDecimal decimal() {
        return new BigDecimal(unscaled(), random.nextInt(random.nextBoolean() ? 39 : 7));
    }

    private BigInteger unscaled() {
        BigInteger nudge = BigInteger.valueOf(random.nextInt(3) - 1);
        BigInteger size = switch (random.nextInt(4)) {
            case 0 -> BigInteger.ONE.shiftLeft(random.nextInt(126)).add(nudge);
            case 1 ->
                BigInteger.TEN
                        .pow(random.nextInt(37))
                        .multiply(BigInteger.valueOf(5L * random.nextInt(20)))
                        .add(nudge);
            default -> new BigInteger(random.nextInt(127), random);
        };
        return random.nextBoolean() ? size : size.negate();
    }

    @Test
    void aLongTextIsReadByItsDecisiveDigitsAlone() {
        assertEquals(
                77,
                DecimalText.read("7".repeat(100_000) + "." + "7".repeat(100_000))
                        .precision());
        Random digits = new Random(3);
        for (int round = 0; round < 2_000; round++) {
            StringBuilder text = new StringBuilder("0".repeat(digits.nextInt(100)));
            int zeros = text.length();
            int count = 1 + digits.nextInt(200);
            digits.ints(count, 0, 4).forEach(pick -> text.append("0459".charAt(pick)));
            int point = digits.nextInt(text.length() + 1);
            text.insert(point, '.').append('e').append(zeros - point + digits.nextInt(60) - 22);
            int scale = digits.nextInt(39);
            assertEquals(
                    new BigDecimal(text.toString()).setScale(scale, RoundingMode.HALF_UP),
                    DecimalText.read(text.toString()).setScale(scale, RoundingMode.HALF_UP),
                    text.toString());
        }
    }
}
