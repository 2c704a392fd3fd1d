package dev.sinter.cli.format;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.Writer;

/** The {@code json} format: one line for each statement, with either all its rows or only its error. */
final class JsonPrinter implements Printer {
    private final Writer out;

    JsonPrinter(Writer out) {
        this.out = out;
    }

    @Override
    public void print(Query query, long startedNanos) throws IOException {
        Notation notation = new JsonNotation();
        try (HeldText held = new HeldText();
                Result result = query.execute()) {
            StringBuilder line = held.tail();
            writeColumns(line, query.schema());
            String separator = "";
            for (Row row : result) {
                notation.write(line.append(separator), query.schema(), row);
                held.spillIfLarge();
                separator = ",";
            }
            line.append("]}\n");
            held.releaseTo(out);
        }
    }

    @Override
    public void printError(String condition, String message) throws IOException {
        StringBuilder line = new StringBuilder();
        JsonNotation.quote(line.append("{\"error\":"), condition);
        JsonNotation.quote(line.append(",\"message\":"), message);
        out.append(line.append("}\n"));
    }

    private static void writeColumns(StringBuilder line, StructType schema) {
        line.append("{\"columns\":[");
        for (int i = 0; i < schema.size(); i++) {
            JsonNotation.quote(
                    line.append(i > 0 ? "," : "").append("{\"name\":"),
                    schema.field(i).name());
            JsonNotation.quote(line.append(",\"type\":"), schema.field(i).type().toString());
            line.append('}');
        }
        line.append("],\"rows\":[");
    }
}
