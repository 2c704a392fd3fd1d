package dev.sinter.cli.format;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@code csv} format: a header, and then the rows as they come, for a spreadsheet. */
final class CsvPrinter implements Printer {
    /** A spreadsheet may look past blanks for the start of a formula. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*+[=+\\-@]");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;\"\\t\\r\\n]|^ | $|^$");

    private final Writer out;
    private final boolean isTerminal;
    private final Notation nested = new JsonObjectNotation();

    CsvPrinter(Writer out, boolean isTerminal) {
        this.out = out;
        this.isTerminal = isTerminal;
    }

    @Override
    public void print(Query query, long startedNanos) throws IOException {
        StructType schema = query.schema();
        CellNotation atoms = new CellNotation(query);
        try (Result result = query.execute()) {
            printLine(
                    schema.fields().stream().map(column -> text(column.name())).toList());
            for (Row row : result) {
                printLine(IntStream.range(0, schema.size())
                        .mapToObj(column -> cell(schema.field(column).type(), row.get(column), atoms))
                        .toList());
            }
        }
    }

    /** An empty line would be no row. */
    private void printLine(List<String> cells) throws IOException {
        if (!cells.isEmpty()) {
            out.append(cells.equals(List.of("")) ? "\"\"" : String.join(",", cells))
                    .append('\n');
        }
    }

    private String cell(DataType type, @Nullable Object value, CellNotation atoms) {
        if (value == null) {
            return "";
        }
        if (type instanceof StructType || type instanceof ArrayType || type instanceof MapType) {
            StringBuilder json = new StringBuilder();
            nested.write(json, type, value);
            return text(json.toString());
        }
        String shown = value instanceof String string ? string : atoms.cell(type, value);
        return value instanceof Number ? shown : text(shown);
    }

    /** An apostrophe tells a spreadsheet that what follows is text. */
    private String text(String text) {
        String shown = isTerminal ? TerminalText.escape(text) : text;
        String safe = FORMULA.matcher(shown).lookingAt() ? "'" + shown : shown;
        return NEEDS_QUOTES.matcher(safe).find() ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }
}
