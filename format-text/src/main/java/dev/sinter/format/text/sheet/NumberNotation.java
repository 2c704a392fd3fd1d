package dev.sinter.format.text.sheet;

import java.util.Optional;
import java.util.stream.Stream;

/** The two ways to write numbers: 1,234.5 and 1.234,5. Either may group by apostrophes or by no-break spaces. */
enum NumberNotation {
    POINT('.', ','),
    COMMA(',', '.');

    final byte mark;
    final byte grouping;

    NumberNotation(char mark, char grouping) {
        this.mark = (byte) mark;
        this.grouping = (byte) grouping;
    }

    static Optional<NumberNotation> withMark(String mark) {
        return Stream.of(values())
                .filter(notation -> mark.equals(Character.toString(notation.mark)))
                .findFirst();
    }
}
