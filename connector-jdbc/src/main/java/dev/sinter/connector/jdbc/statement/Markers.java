package dev.sinter.connector.jdbc.statement;

import dev.sinter.Script;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts the parameters of a statement. */
final class Markers {
    private static final Pattern MARKER = Pattern.compile("\\?(\\d{1,6})?");

    private Markers() {}

    /**
     * Returns how many values a statement takes, where {@code ?} is the next and {@code ?2} the second.
     *
     * <p>Each question mark is put between semicolons, and those that then split off were outside quotes and comments.
     * That leaves the rules of both with Sinter's own lexer.
     */
    static int count(String sql) {
        if (isRawText(sql)) {
            return 0;
        }
        int unnumbered = 0;
        int highest = 0;
        for (Script.Statement piece : Script.split(MARKER.matcher(sql).replaceAll(";$0;"))) {
            Matcher marker = MARKER.matcher(piece.text());
            if (marker.matches()) {
                highest = Math.max(highest, marker.group(1) == null ? ++unnumbered : Integer.parseInt(marker.group(1)));
            }
        }
        return highest;
    }

    /** The value of {@code SET key = value} is not SQL. It is the only place where quotes hide no semicolon. */
    private static boolean isRawText(String sql) {
        List<Script.Statement> statements = Script.split(sql);
        return !statements.isEmpty()
                && Script.split(statements.get(0).text() + " ';'").size() > 1;
    }
}
