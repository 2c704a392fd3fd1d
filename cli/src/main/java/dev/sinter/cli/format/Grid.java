package dev.sinter.cli.format;

import dev.sinter.cli.terminal.TerminalText;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Draws pages of cells in a frame. No text is ever cut off: on a terminal, the widest columns wrap until the frame fits,
 * and elsewhere a row stays on one line.
 */
final class Grid {
    /** A longer cell juts out of its column, so that it does not pad every other row. */
    private static final int MAX_WIDTH = 200;
    /** Columns do not wrap narrower than this. */
    private static final int MIN_WRAPPED_WIDTH = 12;
    /** The border and two spaces that go with a column. */
    private static final int FRAME = 3;

    private final Writer out;
    private final int terminalWidth;
    private final boolean dropsColumns;
    private final String[] names;
    private final boolean[] numeric;
    private final int[] wanted;
    private int[] widths;
    private boolean open;

    /** With {@code dropsColumns}, the last columns are left out if a frame could not fit the terminal otherwise. */
    Grid(Writer out, StructType schema, int terminalWidth, boolean dropsColumns) {
        this.out = out;
        this.terminalWidth = terminalWidth;
        this.dropsColumns = dropsColumns && terminalWidth > 0;
        this.names = new String[schema.size()];
        this.numeric = new boolean[schema.size()];
        this.wanted = new int[schema.size()];
        this.widths = new int[schema.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = TerminalText.escape(schema.field(i).name());
            numeric[i] = switch (schema.field(i).type().kind()) {
                case TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, DECIMAL -> true;
                default -> false;
            };
        }
        measure(names);
    }

    /** Draws more rows. If they need other widths than those before them, a new frame starts. */
    void draw(List<String[]> rows) throws IOException {
        for (String[] row : rows) {
            measure(row);
        }
        int[] fitted = fit();
        if (open && !Arrays.equals(fitted, widths)) {
            close();
        }
        if (!open) {
            open = true;
            widths = fitted;
            drawRule('┌', '┬', '┐');
            drawRow(names);
            drawRule('├', '┼', '┤');
        }
        for (String[] row : rows) {
            drawRow(row);
        }
    }

    void close() throws IOException {
        drawRule('└', '┴', '┘');
        open = false;
    }

    private void measure(String[] row) {
        for (int i = 0; i < row.length; i++) {
            wanted[i] = Math.max(wanted[i], Math.min(TerminalText.width(row[i]), MAX_WIDTH));
        }
    }

    /** Narrows the widest columns until all fit the terminal. If they cannot, wrapping would only add to the mess. */
    private int[] fit() {
        int[] fitted = wanted.clone();
        for (int limit = MAX_WIDTH; terminalWidth > 0 && limit >= MIN_WRAPPED_WIDTH; limit--) {
            int total = 1;
            for (int i = 0; i < fitted.length; i++) {
                fitted[i] = numeric[i] ? wanted[i] : Math.min(wanted[i], limit);
                total += fitted[i] + FRAME;
            }
            if (total <= terminalWidth) {
                return fitted;
            }
        }
        if (!dropsColumns) {
            return wanted.clone();
        }
        int shown = 1;
        for (int total = 1 + fitted[0] + FRAME;
                shown < fitted.length && total + fitted[shown] + FRAME <= terminalWidth;
                shown++) {
            total += fitted[shown] + FRAME;
        }
        return Arrays.copyOf(fitted, shown);
    }

    int shownColumns() {
        return widths.length;
    }

    private void drawRule(char left, char middle, char right) throws IOException {
        StringJoiner rule = new StringJoiner(String.valueOf(middle), String.valueOf(left), right + "\n");
        for (int width : widths) {
            rule.add("─".repeat(width + 2));
        }
        out.write(rule.toString());
    }

    private void drawRow(String[] row) throws IOException {
        List<List<String>> cells = new ArrayList<>(row.length);
        int height = 1;
        for (int i = 0; i < widths.length; i++) {
            cells.add(terminalWidth > 0 ? TerminalText.wrap(row[i], widths[i]) : List.of(row[i]));
            height = Math.max(height, cells.get(i).size());
        }
        for (int line = 0; line < height; line++) {
            StringBuilder text = new StringBuilder("│");
            for (int i = 0; i < widths.length; i++) {
                List<String> lines = cells.get(i);
                String part = line < lines.size() ? lines.get(line) : "";
                String padding = " ".repeat(Math.max(0, widths[i] - TerminalText.width(part)));
                text.append(' ').append(numeric[i] ? padding : part).append(numeric[i] ? part : padding);
                text.append(line + 1 < lines.size() ? "…│" : " │");
            }
            out.append(text.append('\n'));
        }
    }
}
