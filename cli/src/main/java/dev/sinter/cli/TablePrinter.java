package dev.sinter.cli;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The {@code table} format. It holds one page of rows at a time, to learn how wide the columns must be. */
final class TablePrinter implements Printer {
    private static final int PAGE_ROWS = 1000;
    private static final int PAGE_CHARS = 1 << 20;

    /** What DESCRIBE gives. */
    private static final StructType DESCRIPTION = StructType.of(
            StructField.of("col_name", DataType.STRING),
            StructField.of("data_type", DataType.STRING),
            StructField.of("comment", DataType.STRING));

    private final Writer out;
    private final int terminalWidth;

    TablePrinter(Writer out, int terminalWidth) {
        this.out = out;
        this.terminalWidth = terminalWidth;
    }

    @Override
    public void print(Query query, long startedNanos) throws IOException {
        StructType schema = query.schema();
        if (schema.equals(DESCRIPTION) && printTree(query)) {
            return;
        }
        CellNotation notation = new CellNotation(query.successor().setting("spark.sql.session.timeZone"));
        Grid grid = new Grid(out, schema, terminalWidth);
        List<String[]> page = new ArrayList<>();
        long pageChars = 0;
        long count = 0;
        try (Result result = query.execute()) {
            for (Iterator<Row> rows = result.iterator(); rows.hasNext(); ) {
                Row row = rows.next();
                if (count++ == 0 && isPlan(schema) && row.get(0) instanceof String plan && !rows.hasNext()) {
                    out.write(TerminalText.escapeLines(plan));
                    return;
                }
                String[] cells = new String[schema.size()];
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = notation.cell(schema.field(i).type(), row.get(i));
                    pageChars += cells[i].length() + 1;
                }
                page.add(cells);
                if (page.size() == PAGE_ROWS || pageChars >= PAGE_CHARS) {
                    grid.draw(page);
                    page.clear();
                    pageChars = 0;
                }
            }
        }
        grid.draw(page);
        grid.close();
        out.write(count == 1 ? "1 row\n" : count + " rows\n");
    }

    /** Returns false for a query that only looks like DESCRIBE. */
    private boolean printTree(Query query) throws IOException {
        if (!query.explain().startsWith("Command")) {
            return false;
        }
        out.write(SchemaTree.draw(query.execute().toList().stream()
                .map(row -> StructField.of(String.valueOf(row.get(0)), DataType.parse(String.valueOf(row.get(1)))))
                .toList()));
        return true;
    }

    /** What EXPLAIN gives. */
    private static boolean isPlan(StructType schema) {
        return schema.size() == 1 && schema.field(0).equals(StructField.of("plan", DataType.STRING));
    }
}
