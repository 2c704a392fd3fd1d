package dev.sinter.internal.sql;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes names and strings so that whatever they hold is read back as text. */
public final class Quoting {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

    /** The keywords that may start an expression, or stand where one could. */
    private static final Set<String> BEFORE_OPERANDS = words("""
            all and any as between both case cube current distinct else end false from grouping identifier in interval is
            leading not null or rollup select some table then trailing true unbounded values when with""");

    /** The others that the parser looks for in a place where a name could stand. */
    private static final Set<String> BETWEEN_OPERANDS = words("""
            anti by cluster cross distribute div except for full group having ilike inner intersect join lateral left like
            limit minus natural offset on order outer over pivot qualify recursive regexp right rlike semi sort
            tablesample union unpivot using view where window""");

    private Quoting() {}

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }

    public static String name(String name) {
        return BETWEEN_OPERANDS.contains(name.toLowerCase(Locale.ROOT)) ? backquoted(name) : functionName(name);
    }

    /** Returns a name that a parenthesis follows, which sets it apart from most keywords. */
    static String functionName(String name) {
        boolean plain = WORD.matcher(name).matches() && !BEFORE_OPERANDS.contains(name.toLowerCase(Locale.ROOT));
        return plain ? name : backquoted(name);
    }

    public static String dotted(List<String> parts) {
        return parts.stream().map(Quoting::name).collect(Collectors.joining("."));
    }

    public static String backquoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    public static String string(String value) {
        StringBuilder text = new StringBuilder("'");
        value.codePoints().forEach(character -> {
            // Variables are substituted even within quotes, so no "${" may be left.
            boolean opensVariable = character == '{' && text.charAt(text.length() - 1) == '$';
            if (character == '\'' || character == '\\' || opensVariable) {
                text.append('\\').appendCodePoint(character);
            } else if (character == '\n') {
                text.append("\\n");
            } else if (Character.isISOControl(character) || Character.getType(character) == Character.SURROGATE) {
                text.append("\\u").append(HexFormat.of().toHexDigits((char) character));
            } else {
                text.appendCodePoint(character);
            }
        });
        return text.append('\'').toString();
    }
}
