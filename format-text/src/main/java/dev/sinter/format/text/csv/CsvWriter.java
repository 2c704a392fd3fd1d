package dev.sinter.format.text.csv;

import dev.sinter.Expression;
import dev.sinter.Functions;
import dev.sinter.files.format.FileOptions;
import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.Codec;
import dev.sinter.format.text.io.LineEnds;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.format.text.io.TextWriter;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes CSV. The engine prints the values, and this quotes them. */
public final class CsvWriter extends TextWriter {
    private final StructType schema;
    private final boolean forPeople;
    private final CsvDialect dialect;
    private final byte[] separator;
    private final boolean hasHeader;
    private final boolean quotesAll;
    private final byte[] nullValue;
    private final byte[] emptyValue;
    private final char comment;
    private final Map<String, String> timeRules = new TreeMap<>();

    /** The bytes that make a cell need quotes. */
    private final boolean[] special = new boolean[256];

    /** With a {@code target} the file is for people: it has a header and RFC 4180's quotes, and loses no blank or digit. */
    public CsvWriter(StructType schema, FileOptions options, ZoneId zone, @Nullable String target) {
        super(".csv", options, target);
        SchemaChecks.requireAtomic(schema);
        this.schema = schema;
        this.forPeople = target != null;
        SchemaChecks.requireTypes(
                "csv", schema, type -> forPeople || !type.equals(DataType.VOID), "Cast it to a string.");
        CsvDialect given = CsvDialect.of(options, forPeople, !forPeople);
        boolean hasTabs = target != null
                && Codec.plainName(target).endsWith(".tsv")
                && CsvDialect.separatorOf(options).isEmpty();
        this.dialect = hasTabs ? given.withSeparator("\t") : given;
        this.separator = Bytes.of(dialect.separator());
        this.hasHeader = options.flag("header", forPeople);
        this.quotesAll = options.flag("quoteAll", false);
        this.nullValue = Bytes.of(options.text("nullValue").orElse(""));
        this.emptyValue = Bytes.of(options.text("emptyValue")
                .orElse(String.valueOf(dialect.quote()).repeat(2)));
        this.comment = CsvDialect.character(options, "comment", '#');
        if (dialect.quote() == CsvDialect.NONE || dialect.escape() == CsvDialect.NONE) {
            throw options.invalid(
                    dialect.quote() == CsvDialect.NONE ? "quote" : "escape",
                    "Without one, some values would not read back.");
        }
        // With one column, the header does not show what the separator is.
        String likeSeparators = forPeople && schema.size() == 1 ? ",;\t|" : "";
        for (byte character : Bytes.of(likeSeparators + "\r\n"
                + LineEnds.separatorOf(options).orElse("\n").charAt(0))) {
            special[character & 0xFF] = true;
        }
        special[dialect.quote()] = options.flag("escapeQuotes", true);
        TimePatterns patterns = TimePatterns.of(options);
        (forPeople ? patterns.orExact() : patterns).addTo(timeRules);
        timeRules.put("timeZone", zone.getId());
    }

    @Override
    public List<Expression> project(List<Expression> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(
                        column -> text(columns.get(column), schema.field(column).type()))
                .toList();
    }

    private Expression text(Expression value, DataType type) {
        if (type.equals(DataType.BINARY)) {
            Expression pairs = Functions.call("regexp_replace", Functions.call("hex", value), "(..)(?!$)", "$1 ");
            return Functions.call("concat", "[", pairs, "]");
        }
        if (type.equals(DataType.TIMESTAMP)
                || type.equals(DataType.TIMESTAMP_NTZ)
                || (type.equals(DataType.DATE) && timeRules.containsKey("dateFormat"))) {
            // Times are written as in JSON, and only to_json takes a zone other than the session's.
            Expression json = Functions.call("to_json", Functions.call("named_struct", "v", value), mapOf(timeRules));
            return Functions.call("get_json_object", json, "$.v");
        }
        return value.cast(DataType.STRING);
    }

    @Override
    protected boolean appendHeader(ByteList line) {
        for (int column = 0; hasHeader && column < schema.size(); column++) {
            byte[] name = Bytes.of(schema.field(column).name());
            appendCell(column, name, 0, name.length, line);
        }
        return hasHeader;
    }

    @Override
    protected boolean appendRow(StructVector columns, int row, ByteList line) {
        int before = line.size();
        for (int column = 0; column < schema.size(); column++) {
            BytesVector cells = (BytesVector) columns.child(column);
            if (cells.hasNulls() && cells.nulls()[row]) {
                line.add(separator, 0, column == 0 ? 0 : separator.length);
                appendText(nullValue, 0, nullValue.length, column == 0, line);
            } else {
                appendCell(
                        column,
                        cells.arrays()[row],
                        cells.starts()[row],
                        cells.starts()[row] + cells.lengths()[row],
                        line);
            }
        }
        // Readers skip an empty line. Spark leaves such a row out, and for people it is kept.
        if (line.size() == before && forPeople) {
            line.add(emptyValue);
        }
        return line.size() > before;
    }

    private void appendCell(int column, byte[] text, int from, int to, ByteList line) {
        line.add(separator, 0, column == 0 ? 0 : separator.length);
        int start = dialect.trimsLeading() ? Bytes.skipBlanks(text, from, to) : from;
        int end = dialect.trimsTrailing() ? Bytes.dropBlanks(text, start, to) : to;
        if (start == end) {
            line.add(emptyValue);
        } else {
            appendText(text, start, end, column == 0, line);
        }
    }

    private void appendText(byte[] text, int start, int end, boolean isFirst, ByteList line) {
        if (!quotesAll && (start == end || !needsQuotes(text, start, end, isFirst))) {
            line.add(text, start, end - start);
            return;
        }
        line.add((byte) dialect.quote());
        for (int at = start; at < end; at++) {
            if (text[at] == dialect.quote() || text[at] == dialect.escape()) {
                line.add((byte) dialect.escape());
            }
            line.add(text[at]);
        }
        line.add((byte) dialect.quote());
    }

    private boolean needsQuotes(byte[] text, int start, int end, boolean isFirst) {
        for (int at = start; at < end; at++) {
            if (special[text[at] & 0xFF] || (text[at] == separator[0] && startsSeparator(text, at, end))) {
                return true;
            }
        }
        boolean isPadded = Bytes.isBlank(text[start]) || Bytes.isBlank(text[end - 1]);
        return text[start] == dialect.quote() || (isFirst && text[start] == comment) || (forPeople && isPadded);
    }

    /** A cell that ends in part of a separator would run into the next one. */
    private boolean startsSeparator(byte[] text, int at, int end) {
        int length = Math.min(separator.length, end - at);
        return Arrays.equals(text, at, at + length, separator, 0, length);
    }
}
