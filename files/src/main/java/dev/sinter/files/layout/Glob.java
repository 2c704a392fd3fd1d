package dev.sinter.files.layout;

import static dev.sinter.ErrorCondition.PATH_NOT_FOUND;

import dev.sinter.SinterException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Patterns for one name, as Hadoop has them: {@code *}, {@code ?}, {@code [a-z]}, {@code [^a]} and {@code {a,b}}. */
public final class Glob {
    private Glob() {}

    public static boolean isPattern(String text) {
        return text.chars().anyMatch(c -> "*?[{".indexOf(c) >= 0);
    }

    public static Predicate<String> ofAnyName(String glob) {
        return compile(glob, "").asMatchPredicate();
    }

    /** Matches only names whose first character the glob spells out, as a shell does for those that start with a dot. */
    public static Predicate<String> withLiteralStart(String glob) {
        return compile(glob, "(?!\\A)").asMatchPredicate();
    }

    private static Pattern compile(String glob, String beforeWildcard) {
        StringBuilder regex = new StringBuilder();
        int braces = 0;
        boolean inClass = false;
        for (int i = 0; i < glob.length(); ) {
            int c = glob.codePointAt(i);
            boolean opensClass = inClass && glob.charAt(i - 1) == '[';
            i += Character.charCount(c);
            if (c == '\\' && i < glob.length()) {
                regex.append(literal(glob.codePointAt(i)));
                i += Character.charCount(glob.codePointAt(i));
            } else if (inClass) {
                inClass = c != ']';
                regex.append(opensClass && (c == '!' || c == '^') ? "^" : c == ']' ? "]" : c == '-' ? "-" : literal(c));
            } else {
                inClass = c == '[';
                regex.append(
                        switch (c) {
                            case '*' -> beforeWildcard + ".*";
                            case '?' -> beforeWildcard + ".";
                            case '[' -> beforeWildcard + "[";
                            case '{' -> "(?:";
                            case ',' -> braces > 0 ? "|" : ",";
                            case '}' -> braces > 0 ? ")" : literal(c);
                            default -> literal(c);
                        });
                braces += c == '{' ? 1 : c == '}' && braces > 0 ? -1 : 0;
            }
        }
        try {
            return Pattern.compile(regex.toString(), Pattern.DOTALL);
        } catch (PatternSyntaxException e) {
            throw new SinterException(
                    PATH_NOT_FOUND,
                    "Nothing is named " + glob + ", and it is not a valid pattern. Close each [ and { within one name.",
                    e);
        }
    }

    private static String literal(int c) {
        return "\\x{" + Integer.toHexString(c) + "}";
    }
}
