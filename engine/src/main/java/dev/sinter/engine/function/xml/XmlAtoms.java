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
        // Spark has no spelling for these.
        if (Types.isNested(type) || type.equals(DataType.BINARY) || type instanceof IntervalType) {
            return false;
        }
        return column.parse(position, parser(type), Slice.of(text))
                || (Types.isFloating(type) && setLeadingNumber(text, column, position));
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
