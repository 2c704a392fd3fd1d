package dev.sinter.engine.function.xml;

import dev.sinter.engine.function.csv.CellParsers;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;

/** Reads the atomic values of XML, which are spelled much as those of CSV are. It serves one thread. */
final class XmlAtoms {
    private final TextOptions options;
    private final Map<DataType, TextParser> parsers = new HashMap<>();
    private final NumberFormat grouped = NumberFormat.getInstance(Locale.US);

    XmlAtoms(TextOptions options) {
        this.options = options.withDefault("positiveInf", "Infinity").withDefault("negativeInf", "-Infinity");
    }

    /** Returns the parser of a type other than a string or a binary. */
    TextParser parser(DataType type) {
        return parsers.computeIfAbsent(type, absent -> CellParsers.of(type, options));
    }

    /** Sets a position to the value of a text, and returns whether it has one. */
    boolean set(String text, ValueColumn column, int position) {
        DataType type = column.type();
        if (type.equals(DataType.STRING)) {
            column.setString(position, text);
            return true;
        }
        if (type.equals(DataType.BOOLEAN) && (text.equals("1") || text.equals("0"))) {
            column.setLong(position, text.equals("1") ? 1 : 0);
            return true;
        }
        if (Types.isVoid(type)) {
            return true;
        }
        if (type.equals(DataType.BINARY)) {
            return setBytes(text, column, position);
        }
        // Spark has no spelling for these.
        if (Types.isNested(type) || type instanceof IntervalType) {
            return false;
        }
        return column.parse(position, parser(type), Slice.of(text))
                || (Types.isFloating(type) && setLeadingNumber(text, column, position));
    }

    /** Reads bytes as {@code to_xml} writes them, such as {@code [61 62]}. Each bracket may be left out. */
    private static boolean setBytes(String text, ValueColumn column, int position) {
        int end = text.length() - (text.endsWith("]") ? 1 : 0);
        try {
            column.setBytes(
                    position, Slice.of(HexFormat.ofDelimiter(" ").parseHex(text, text.startsWith("[") ? 1 : 0, end)));
            return true;
        } catch (IllegalArgumentException otherText) {
            return false;
        }
    }

    /** Spark falls back on a number with separators, and drops whatever follows it. */
    private boolean setLeadingNumber(String text, ValueColumn column, int position) {
        Number number = grouped.parse(text, new ParsePosition(0));
        if (number != null) {
            column.setDouble(position, number.doubleValue());
        }
        return number != null;
    }
}
