package dev.sinter;

import static dev.sinter.ErrorCondition.INVALID_ATTRIBUTE_NAME_SYNTAX;
import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;

import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns the arguments of the fluent API into syntax. */
final class Operands {
    private Operands() {}

    /** Returns an expression's node, or the literal of any other value. */
    static ExpressionNode node(@Nullable Object value) {
        return value instanceof Operand operand ? operand.node : Constants.of(value);
    }

    static List<ExpressionNode> nodes(@Nullable Object[] values) {
        return nodes(Arrays.asList(values));
    }

    static List<ExpressionNode> nodes(Collection<? extends @Nullable Object> values) {
        List<ExpressionNode> nodes = new ArrayList<>(values.size());
        for (Object value : values) {
            nodes.add(node(value));
        }
        return List.copyOf(nodes);
    }

    static List<SortKey> sortKeys(List<? extends SortOrder> orders) {
        return nonEmpty(orders, "An ordering needs at least one key.").stream()
                .map(order ->
                        order instanceof DirectedOrder directed ? directed.key() : new SortKey(node(order), true, true))
                .toList();
    }

    static <T> List<T> prepend(T first, List<T> rest) {
        return concat(List.of(first), rest);
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return List.copyOf(all);
    }

    static <T> List<T> nonEmpty(List<T> items, String problem) {
        if (items.isEmpty()) {
            throw invalid(problem);
        }
        return items;
    }

    static SinterException invalid(String problem) {
        return new SinterException(INVALID_SQL_SYNTAX, problem);
    }

    static String functionName(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Returns a count as SQL would read it: as an int if it fits. */
    static Literal integer(long value) {
        return value == (int) value ? Constants.of((int) value) : Constants.of(value);
    }

    static ExpressionNode.Name name(String dotted) {
        return new ExpressionNode.Name(nameParts(dotted), Node.NOWHERE);
    }

    /** Cuts a name at the dots that are outside backquotes. */
    static List<String> nameParts(String dotted) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (start <= dotted.length()) {
            boolean quoted = dotted.startsWith("`", start);
            int end = endOfPart(dotted, start);
            String part = dotted.substring(start, end);
            String bare =
                    quoted && part.length() > 1 && part.endsWith("`") ? part.substring(1, part.length() - 1) : part;
            if (part.isEmpty() || (quoted ? bare.replace("``", "") : bare).contains("`")) {
                throw new SinterException(
                        INVALID_ATTRIBUTE_NAME_SYNTAX,
                        "'" + dotted + "' is not a name. Put one dot between parts, and backquotes around a part"
                                + " that holds a dot, with any backquote in it doubled.");
            }
            parts.add(bare.replace("``", "`"));
            start = end + 1;
        }
        return List.copyOf(parts);
    }

    private static int endOfPart(String dotted, int start) {
        boolean quoted = false;
        int end = start;
        while (end < dotted.length() && (quoted || dotted.charAt(end) != '.')) {
            quoted ^= dotted.charAt(end++) == '`';
        }
        return end;
    }
}
