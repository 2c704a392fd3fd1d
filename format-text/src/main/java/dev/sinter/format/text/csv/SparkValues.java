package dev.sinter.format.text.csv;

import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.format.TextParser;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.types.DataType;

/** The spellings that Spark's CSV reader takes. They are fewer than a cast takes, which does the converting. */
record SparkValues(SparkCsvOptions options, TextConversions conversions) {
    /** Returns a parser for a type other than a string or a binary. */
    TextParser newParser(DataType type) {
        TextParser cast = conversions.newParser(type, options.patterns().of(type));
        return switch (type.kind()) {
            case BOOLEAN ->
                (text, start, length, target, position) ->
                        isTrueOrFalse(text, start, length) && cast.parse(text, start, length, target, position);
            case TINYINT, SMALLINT, INT, BIGINT -> unpadded(cast);
            case DECIMAL -> unpadded(withoutCommas(cast));
            case FLOAT, DOUBLE -> floating(cast);
            case VOID, DATE, TIMESTAMP, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL -> cast;
            case STRING, BINARY, VARIANT, CALENDAR_INTERVAL, ARRAY, MAP, STRUCT ->
                throw new IllegalArgumentException("No parser reads " + type);
        };
    }

    /** Leaves the cast only its two long words. */
    static boolean isTrueOrFalse(byte[] text, int start, int length) {
        return length > 0 && (text[start + length - 1] | ' ') == 'e' && !Bytes.isBlank(text[start]);
    }

    private static TextParser unpadded(TextParser cast) {
        return (text, start, length, target, position) -> length > 0
                && text[start] > ' '
                && text[start + length - 1] > ' '
                && cast.parse(text, start, length, target, position);
    }

    private static TextParser withoutCommas(TextParser cast) {
        ByteList digits = new ByteList();
        return (text, start, length, target, position) -> {
            digits.clear();
            for (int at = start; at < start + length; at++) {
                if (text[at] != ',') {
                    digits.add(text[at]);
                }
            }
            return cast.parse(digits.array(), 0, digits.size(), target, position);
        };
    }

    private TextParser floating(TextParser cast) {
        byte[][] words = options.nonFinite().keySet().stream().map(Bytes::of).toArray(byte[][]::new);
        double[] meanings = options.nonFinite().values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        return (text, start, length, target, position) -> {
            double[] values = ((DoubleVector) target).values();
            for (int word = 0; word < words.length; word++) {
                if (Bytes.equal(text, start, length, words[word])) {
                    values[position] = meanings[word];
                    return true;
                }
            }
            return cast.parse(text, start, length, target, position)
                    && (Double.isFinite(values[position]) || isJavaNotation(Bytes.text(text, start, length)));
        };
    }

    /** A cast also takes {@code nan} and {@code inf}, in any case. */
    private static boolean isJavaNotation(String number) {
        return number.contains("NaN")
                || number.contains("Infinity")
                || number.chars().anyMatch(Character::isDigit);
    }
}
