package dev.sinter.cli.format;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The {@code table} format. It holds one page of rows at a time, to learn how wide the columns must be. */
final class TablePrinter implements Printer {
    private static final int PAGE_ROWS = 1000;
    private static final int PAGE_CHARS = 1 << 20;

    private final Writer out;
    private final int terminalWidth;

    private final long maxRows;

    TablePrinter(Writer out, int terminalWidth, long maxRows) {
        this.out = out;
        this.terminalWidth = terminalWidth;
        this.maxRows = maxRows;
    }

    @Override
    public void print(Query query, long startedNanos) throws IOException {
        switch (query.kind()) {
            case DESCRIBE -> printTree(query);
            case EXPLAIN ->
                out.write(TerminalText.escapeLines(
                        String.valueOf(query.execute().toList().get(0).get(0))));
            default -> {
                if (query.kind() == Query.Kind.QUERY || query.schema().size() > 0) {
                    printGrid(query);
                } else {
                    query.execute().close();
                }
            }
        }
    }

    private void printGrid(Query query) throws IOException {
        StructType schema = query.schema();
        CellNotation notation = new CellNotation(query);
        Grid grid = new Grid(out, schema, terminalWidth, maxRows < Long.MAX_VALUE);
        List<String[]> page = new ArrayList<>();
        long pageChars = 0;
        long count = 0;
        try (Result result = query.execute()) {
            for (Row row : result) {
                if (++count > maxRows) {
                    continue;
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
        out.write((count == 1 ? "1 row" : count + " rows")
                + (count > maxRows ? ", of which the first " + maxRows + " are shown" : "")
                + (grid.shownColumns() < schema.size()
                        ? "; " + schema.size() + " columns, of which the first " + grid.shownColumns() + " fit"
                        : "")
                + "\n");
    }

    private void printTree(Query query) throws IOException {
        List<Row> rows = query.execute().toList();
        // The sections after the columns start with an empty row, or with a heading that has no type.
        List<Row> columns =
                rows.stream().takeWhile(row -> !"".equals(row.get(1))).toList();
        for (Row column : columns) {
            out.write(SchemaTree.draw(String.valueOf(column.get(0)), String.valueOf(column.get(1))));
        }
        for (Row row : rows.subList(columns.size(), rows.size())) {
            String line =
                    String.format("%-24s %s %s", row.get(0), row.get(1), Objects.requireNonNullElse(row.get(2), ""));
            out.write(TerminalText.escape(line.stripTrailing()) + "\n");
        }
    }
}
