package dev.sinter.format.text.sheet;

import dev.sinter.format.text.infer.Sighting;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Narrows down the notation and the type of one column's numbers. */
final class NumberEvidence {
    private static final int INT_DIGITS = 10;
    private static final int BIGINT_DIGITS = 19;
    private static final int EXACT_DOUBLE_DIGITS = 15;

    /** Java and others print up to 17 digits of a double, and as many as four zeros before them. */
    private static final int PRINTED_DOUBLE_DIGITS = 21;

    /** What the numbers are if they are read in one notation. */
    private static final class Reading {
        boolean isPossible;
        int wholeDigits;
        int scale;
        int digits;
        boolean isFloating;
        boolean exceedsInt;
        boolean exceedsBigint;
    }

    private final SheetProbes probes;
    private final Reading point = new Reading();
    private final Reading comma = new Reading();
    private @Nullable Sighting firstMarked;
    private boolean hasCodes;

    NumberEvidence(SheetProbes probes, @Nullable NumberNotation given) {
        this.probes = probes;
        point.isPossible = given != NumberNotation.COMMA;
        comma.isPossible = given != NumberNotation.POINT;
    }

    /** Returns whether a text is a number in a notation that all the earlier ones allow. */
    boolean add(long offset, byte[] text, int start, int length) {
        NumberScanner scanner = probes.scanner;
        boolean asPoint = point.isPossible && scanner.scan(text, start, length, NumberNotation.POINT);
        if (asPoint) {
            note(point, scanner);
        }
        boolean asComma = comma.isPossible
                && ((asPoint && !scanner.hasMark) || scanner.scan(text, start, length, NumberNotation.COMMA));
        if (asComma) {
            note(comma, scanner);
        }
        if (!asPoint && !asComma) {
            return false;
        }
        if (firstMarked == null && (scanner.hasMark || asPoint != asComma)) {
            firstMarked = Sighting.of(offset, text, start, length);
        }
        point.isPossible = asPoint;
        comma.isPossible = asComma;
        return true;
    }

    private void note(Reading reading, NumberScanner number) {
        hasCodes |= number.isCode;
        reading.wholeDigits = Math.max(reading.wholeDigits, number.wholeDigits);
        reading.scale = Math.max(reading.scale, number.scale);
        reading.digits = Math.max(reading.digits, number.wholeDigits + number.scale);
        reading.isFloating |= number.isFloating;
        if (number.wholeDigits >= INT_DIGITS) {
            byte[] plain = number.plain.array();
            reading.exceedsInt = reading.exceedsInt || !probes.ints.accepts(plain, 0, number.plain.size());
            reading.exceedsBigint |=
                    number.wholeDigits >= BIGINT_DIGITS && !probes.bigints.accepts(plain, 0, number.plain.size());
        }
    }

    /** Returns whether some are codes, which only a string keeps whole. */
    boolean hasCodes() {
        return hasCodes;
    }

    private boolean isOnly(NumberNotation notation) {
        return firstMarked != null
                && point.isPossible != comma.isPossible
                && point.isPossible == (notation == NumberNotation.POINT);
    }

    /**
     * Returns the column's notation. A number such as 1.234 is settled by the file's other columns, or else, unless
     * semicolons hint at decimal commas, has a decimal point. Between commas, 1,2 may as well be a list.
     */
    NumberNotation resolve(String column, List<NumberEvidence> file, String separator, TextInput input)
            throws IOException {
        if (firstMarked == null || isOnly(NumberNotation.POINT)) {
            return NumberNotation.POINT;
        }
        List<NumberNotation> others = Stream.of(NumberNotation.values())
                .filter(notation -> file.stream().anyMatch(other -> other.isOnly(notation)))
                .toList();
        NumberNotation notation =
                isOnly(NumberNotation.COMMA) ? NumberNotation.COMMA : others.size() == 1 ? others.get(0) : null;
        if (notation == null && !separator.equals(";") && !firstMarked.quoted().contains(",")) {
            return NumberNotation.POINT;
        }
        if (notation == null || (notation == NumberNotation.COMMA && separator.equals(","))) {
            throw input.ambiguous(
                    firstMarked.offset(),
                    "the number " + firstMarked.quoted() + " in `" + column + "` can be read in two ways",
                    "Set the option decimalSeparator to . or to , or make the column a string with the option columnTypes.");
        }
        return notation;
    }

    /** Returns the narrowest type that keeps the digits. */
    DataType type(NumberNotation notation, TextConversions conversions) {
        Reading reading = notation == NumberNotation.POINT ? point : comma;
        if (reading.isFloating) {
            return DataType.DOUBLE;
        }
        if (reading.scale > 0) {
            boolean fitsDouble = reading.wholeDigits <= EXACT_DOUBLE_DIGITS
                    && reading.digits <= (reading.wholeDigits > 3 ? 17 : PRINTED_DOUBLE_DIGITS);
            return fitsDouble ? DataType.DOUBLE : conversions.decimalType(reading.wholeDigits, reading.scale);
        }
        if (reading.wholeDigits > DecimalType.MAX_PRECISION) {
            return DataType.STRING;
        }
        return reading.exceedsBigint
                ? DecimalType.of(reading.wholeDigits, 0)
                : reading.exceedsInt ? DataType.BIGINT : DataType.INT;
    }
}
