package dev.sinter.format.text.sheet;

import dev.sinter.format.text.infer.Kinds;
import dev.sinter.format.text.infer.TimeNotation;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import org.jspecify.annotations.Nullable;

/**
 * A column of a sheet, and how its values are spelled.
 *
 * @param field of type void if the column has no value
 * @param cell its place in a record
 * @param time null unless dates or timestamps were found in it
 */
record SheetColumn(
        StructField field,
        int cell,
        NumberNotation numbers,
        @Nullable TimeNotation time) {
    /** Returns a parser for the table's type, which may be wider than the file's, but is not a string. */
    TextParser newParser(DataType type, TimePatterns given, TextConversions conversions) {
        TextParser parser =
                time != null ? time.newParser(type, conversions) : conversions.newParser(type, given.of(type));
        TextParser respelling = Kinds.isNumber(type) ? respelling(parser) : parser;
        return (text, start, length, target, position) -> {
            int first = Bytes.skipBlanks(text, start, start + length);
            return respelling.parse(
                    text, first, Bytes.dropBlanks(text, first, start + length) - first, target, position);
        };
    }

    private TextParser respelling(TextParser cast) {
        NumberScanner scanner = new NumberScanner();
        return (text, start, length, target, position) -> scanner.scan(text, start, length, numbers)
                && cast.parse(scanner.plain.array(), 0, scanner.plain.size(), target, position);
    }
}
