package dev.sinter.backend.janino;

/** Java source under construction, with its indentation. */
final class SourceText {
    private static final String INDENT = "    ";

    /** Deeper code is indented no further, or its text would grow with the square of its depth. */
    private static final int DEEPEST_INDENT = 24;

    private final StringBuilder text = new StringBuilder();
    private int depth;

    SourceText(int depth) {
        this.depth = depth;
    }

    SourceText add(String part) {
        text.append(part);
        return this;
    }

    /** Starts a line. */
    SourceText line() {
        text.append('\n');
        for (int i = Math.min(depth, DEEPEST_INDENT); i > 0; i--) {
            text.append(INDENT);
        }
        return this;
    }

    SourceText blankLine() {
        return add("\n");
    }

    SourceText open() {
        depth++;
        return add("{");
    }

    SourceText close() {
        depth--;
        return line().add("}");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
