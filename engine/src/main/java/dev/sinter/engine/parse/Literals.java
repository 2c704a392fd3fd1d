package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_NUMERIC_LITERAL_RANGE;
import static dev.sinter.ErrorCondition.INVALID_TYPED_LITERAL;
import static dev.sinter.ErrorCondition.UNSUPPORTED_TYPED_LITERAL;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.internal.text.Tokens;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;

/** Gives numbers and typed literals their types and values, by Spark's rules. */
final class Literals {
    /** The longest text, a sign included, that is sure to fit in a long. */
    private static final int SAFE_LONG_LENGTH = 18;

    private Literals() {}

    /** Reads a number token, perhaps with a minus before it. */
    static Literal number(String text, int position) {
        char suffix = Character.toLowerCase(text.charAt(text.length() - 1));
        if (!Character.isLetter(suffix)) {
            return unsuffixed(text, position);
        }
        String digits = text.substring(0, text.length() - 1);
        if (digits.endsWith("b") || digits.endsWith("B")) {
            return decimal(digits.substring(0, digits.length() - 1), position);
        }
        DataType type = switch (suffix) {
            case 'y' -> DataType.TINYINT;
            case 's' -> DataType.SMALLINT;
            case 'l' -> DataType.BIGINT;
            case 'f' -> DataType.FLOAT;
            default -> DataType.DOUBLE;
        };
        return ofType(type, digits, position);
    }

    private static Literal unsuffixed(String text, int position) {
        if (text.indexOf('e') >= 0 || text.indexOf('E') >= 0) {
            return ofType(DataType.DOUBLE, text, position);
        }
        if (text.indexOf('.') >= 0) {
            return decimal(text, position);
        }
        if (text.length() > SAFE_LONG_LENGTH) {
            Literal wide = decimal(text, position);
            if (wide.value() instanceof BigDecimal value
                    && value.unscaledValue().bitLength() >= Long.SIZE) {
                return wide;
            }
        }
        long value = Long.parseLong(text);
        return value == (int) value
                ? new Literal(DataType.INT, (int) value, position)
                : new Literal(DataType.BIGINT, value, position);
    }

    private static Literal ofType(DataType type, String digits, int position) {
        Number value;
        try {
            value = switch (type.kind()) {
                case TINYINT -> Byte.valueOf(digits);
                case SMALLINT -> Short.valueOf(digits);
                case BIGINT -> Long.valueOf(digits);
                case FLOAT -> Float.valueOf(digits);
                case DOUBLE -> Double.valueOf(digits);
                default -> throw new IllegalArgumentException("no suffix stands for " + type);
            };
        } catch (NumberFormatException e) {
            throw outOfRange(digits, type.toString(), position);
        }
        if (Double.isInfinite(value.doubleValue())) {
            throw outOfRange(digits, type.toString(), position);
        }
        return new Literal(type, value, position);
    }

    private static Literal decimal(String digits, int position) {
        try {
            // BigDecimal takes quadratic time, so digits that cannot fit are refused before it sees them.
            DecimalType.of(Math.max(1, significantDigits(digits)), 0);
            return Constants.decimal(new BigDecimal(digits), position);
        } catch (NumberFormatException e) {
            throw outOfRange(digits, "decimal", position);
        } catch (SinterException e) {
            throw e.at(position);
        }
    }

    private static int significantDigits(String number) {
        int count = 0;
        for (int i = 0; i < number.length() && !Character.isLetter(number.charAt(i)); i++) {
            char c = number.charAt(i);
            count += c > '0' || (c == '0' && count > 0) ? 1 : 0;
        }
        return count;
    }

    private static SinterException outOfRange(String digits, String type, int position) {
        return new SinterException(
                        INVALID_NUMERIC_LITERAL_RANGE,
                        "The number " + Tokens.excerpt(digits) + " is outside the range of " + type + ".")
                .at(position);
    }

    /** Reads a word and a string, as in {@code DATE '2020-01-01'}. */
    static ExpressionNode typed(String keyword, String text, int position) {
        return switch (keyword) {
            case "date" -> new TypedLiteral(keyword, DataType.DATE, text, position);
            case "timestamp", "timestamp_ltz" -> new TypedLiteral(keyword, DataType.TIMESTAMP, text, position);
            case "timestamp_ntz" -> new TypedLiteral(keyword, DataType.TIMESTAMP_NTZ, text, position);
            case "x" -> binary(text, position);
            default ->
                throw new SinterException(
                                UNSUPPORTED_TYPED_LITERAL,
                                "A string cannot follow " + Tokens.excerpt(keyword.toUpperCase(Locale.ROOT))
                                        + ". The typed literals are DATE, TIMESTAMP, TIMESTAMP_LTZ, TIMESTAMP_NTZ,"
                                        + " INTERVAL and X, and an alias takes backquotes.")
                        .at(position);
        };
    }

    private static Literal binary(String hex, int position) {
        try {
            return new Literal(DataType.BINARY, HexFormat.of().parseHex("0".repeat(hex.length() % 2) + hex), position);
        } catch (IllegalArgumentException e) {
            throw new SinterException(
                            INVALID_TYPED_LITERAL, "X'" + Tokens.excerpt(hex) + "' may hold only hexadecimal digits.")
                    .at(position);
        }
    }
}
