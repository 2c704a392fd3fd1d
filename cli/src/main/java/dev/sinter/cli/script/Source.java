package dev.sinter.cli.script;

import org.jspecify.annotations.Nullable;

/** The SQL that the command was given, and the name of its file, if it came from one. */
public record Source(@Nullable String name, String text) {
    public static Source argument(String sql) {
        return new Source(null, sql);
    }

    /** The number, from 1, of the line that holds an index. */
    public int line(int index) {
        int line = 1;
        for (int i = 0; i < index; i++) {
            if (isLineBreak(i) && !text.startsWith("\r\n", i)) {
                line++;
            }
        }
        return line;
    }

    int lineStart(int index) {
        int start = index;
        while (start > 0 && !isLineBreak(start - 1)) {
            start--;
        }
        return start;
    }

    int lineEnd(int index) {
        int end = index;
        while (end < text.length() && !isLineBreak(end)) {
            end++;
        }
        return end;
    }

    /** An index in words, such as {@code report.sql, line 2, column 7}. */
    String place(int index) {
        int column = 1 + text.codePointCount(lineStart(index), index);
        return (name == null ? "" : name + ", ") + "line " + line(index) + ", column " + column;
    }

    private boolean isLineBreak(int index) {
        return text.charAt(index) == '\n' || text.charAt(index) == '\r';
    }
}
