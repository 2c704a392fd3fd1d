package dev.sinter.engine.function.csv;

import dev.sinter.engine.function.cast.CastParser;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.TextParser;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.types.DataType;

/** The spellings that Spark takes in CSV cells. They are fewer than a cast takes, which does the converting. */
public final class CellParsers {
    private CellParsers() {}

    /** Returns a parser, for one thread, of an atomic type other than a string or a binary. */
    public static TextParser of(DataType type, TextOptions options) {
        TextParser cast = new CastParser(type, options.pattern(type), options.zone());
        return switch (type.kind()) {
            case BOOLEAN ->
                (text, start, length, target, position) ->
                        isTrueOrFalse(text, start, length) && cast.parse(text, start, length, target, position);
            case TINYINT, SMALLINT, INT, BIGINT -> unpadded(cast);
            case DECIMAL -> unpadded(withoutCommas(cast));
            case FLOAT, DOUBLE -> floating(cast, options);
            default -> cast;
        };
    }

    /** Leaves the cast only its two long words. */
    private static boolean isTrueOrFalse(byte[] text, int start, int length) {
        return length > 0 && (text[start + length - 1] | ' ') == 'e' && text[start] > ' ';
    }

    private static TextParser unpadded(TextParser cast) {
        return (text, start, length, target, position) -> length > 0
                && text[start] > ' '
                && text[start + length - 1] > ' '
                && cast.parse(text, start, length, target, position);
    }

    private static TextParser withoutCommas(TextParser cast) {
        Slice digits = new Slice();
        return (text, start, length, target, position) -> {
            digits.clear();
            for (int at = start; at < start + length; at++) {
                if (text[at] != ',') {
                    digits.append(text[at]);
                }
            }
            return cast.parse(digits.bytes(), 0, digits.length(), target, position);
        };
    }

    private static TextParser floating(TextParser cast, TextOptions options) {
        Slice[] words = {
            Slice.of(options.text("nanValue", "NaN")),
            Slice.of(options.text("negativeInf", "-Inf")),
            Slice.of(options.text("positiveInf", "Inf"))
        };
        double[] meanings = {Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
        Slice cell = new Slice();
        return (text, start, length, target, position) -> {
            double[] values = ((DoubleVector) target).values();
            cell.set(text, start, length);
            for (int word = 0; word < words.length; word++) {
                if (cell.sameBytes(words[word])) {
                    values[position] = meanings[word];
                    return true;
                }
            }
            return cast.parse(text, start, length, target, position)
                    && (Double.isFinite(values[position]) || isJavaNotation(cell.toString()));
        };
    }

    /** A cast also takes {@code nan} and {@code inf}, in any case. */
    private static boolean isJavaNotation(String number) {
        return number.contains("NaN")
                || number.contains("Infinity")
                || number.chars().anyMatch(Character::isDigit);
    }
}
