package dev.sinter.cli.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How text looks on a terminal: what must be escaped, and how many columns the rest takes. */
public final class TerminalText {
    /** Below this, every printable character is one column wide and stands by itself. */
    private static final char FIRST_COMBINING_MARK = 0x300;

    private static final char EMOJI_STYLE = 0xFE0F;

    /** The starts and the exclusive ends, in turn, of the ranges of East Asian wide characters and of emoji. */
    private static final int[] WIDE = {
        0x1100, 0x1160, 0x231A, 0x231C, 0x2329, 0x232B, 0x23E9, 0x23ED, 0x23F0, 0x23F1, 0x23F3, 0x23F4, 0x25FD, 0x25FF,
        0x2614, 0x2616, 0x2648, 0x2654, 0x267F, 0x2680, 0x2693, 0x2694, 0x26A1, 0x26A2, 0x26AA, 0x26AC, 0x26BD, 0x26BF,
        0x26C4, 0x26C6, 0x26CE, 0x26CF, 0x26D4, 0x26D5, 0x26EA, 0x26EB, 0x26F2, 0x26F4, 0x26F5, 0x26F6, 0x26FA, 0x26FB,
        0x26FD, 0x26FE, 0x2705, 0x2706, 0x270A, 0x270C, 0x2728, 0x2729, 0x274C, 0x274D, 0x274E, 0x274F, 0x2753, 0x2756,
        0x2757, 0x2758, 0x2795, 0x2798, 0x27B0, 0x27B1, 0x27BF, 0x27C0, 0x2B1B, 0x2B1D, 0x2B50, 0x2B51, 0x2B55, 0x2B56,
        0x2E80, 0x303F, 0x3041, 0xA4D0, 0xA960, 0xA980, 0xAC00, 0xD7A4, 0xF900, 0xFB00, 0xFE10, 0xFE1A, 0xFE30, 0xFE70,
        0xFF01, 0xFF61, 0xFFE0, 0xFFE7, 0x16FE0, 0x1B300, 0x1F004, 0x1F005, 0x1F0CF, 0x1F0D0, 0x1F18E, 0x1F18F, 0x1F191,
        0x1F19B, 0x1F1E6, 0x1F650, 0x1F680, 0x1F700, 0x1F7E0, 0x1F7F1, 0x1F90C, 0x1FA00, 0x1FA70, 0x1FB00, 0x20000,
        0x40000
    };

    /** What a reader sees as one character, such as a letter with its accents, or a flag. */
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private TerminalText() {}

    /** Whether a character moves the cursor, starts a command, or changes the direction of the text around it. */
    private static boolean isControl(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    /** A control character as JSON and SQL spell it. */
    private static String escaped(char c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().toHexDigits(c);
        };
    }

    public static String escape(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            appendEscaped(safe, text.charAt(i));
        }
        return safe.toString();
    }

    public static void appendEscaped(StringBuilder text, char c) {
        if (isControl(c)) {
            text.append(escaped(c));
        } else {
            text.append(c);
        }
    }

    /** Escapes all but the line feeds, and ends with one. */
    public static String escapeLines(String text) {
        StringBuilder safe = new StringBuilder();
        for (String line : text.stripTrailing().split("\n", -1)) {
            safe.append(escape(line)).append('\n');
        }
        return safe.toString();
    }

    /** The columns that escaped text takes. */
    public static int width(String text) {
        int simple = 0;
        while (simple < text.length() && text.charAt(simple) < FIRST_COMBINING_MARK) {
            simple++;
        }
        if (simple == text.length()) {
            return simple;
        }
        int width = 0;
        for (Matcher grapheme = GRAPHEME.matcher(text); grapheme.find(); ) {
            width += graphemeWidth(grapheme.group());
        }
        return width;
    }

    /** Breaks escaped text into lines of at most {@code limit} columns, after a comma or else a space if it can. */
    public static List<String> wrap(String text, int limit) {
        List<String> lines = new ArrayList<>();
        Matcher grapheme = GRAPHEME.matcher(text);
        int start = 0;
        int width = 0;
        while (grapheme.find()) {
            width += graphemeWidth(grapheme.group());
            if (width > limit && grapheme.start() > start) {
                String line = upToLastGap(text.substring(start, grapheme.start()));
                lines.add(line);
                start += line.length();
                width = 0;
                grapheme.region(start, text.length());
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    private static String upToLastGap(String line) {
        int comma = line.lastIndexOf(", ") + 1;
        int gap = comma > line.length() / 3 ? comma : line.lastIndexOf(' ');
        return gap > line.length() / 3 ? line.substring(0, gap + 1) : line;
    }

    private static int graphemeWidth(String grapheme) {
        int base = grapheme.codePointAt(0);
        int type = Character.getType(base);
        if (base >= FIRST_COMBINING_MARK
                && (type == Character.NON_SPACING_MARK
                        || type == Character.ENCLOSING_MARK
                        || type == Character.FORMAT)) {
            return 0;
        }
        int found = Arrays.binarySearch(WIDE, base);
        int boundsPassed = found >= 0 ? found + 1 : -found - 1;
        return (boundsPassed % 2 == 1 || grapheme.indexOf(EMOJI_STYLE) > 0) ? 2 : 1;
    }
}
