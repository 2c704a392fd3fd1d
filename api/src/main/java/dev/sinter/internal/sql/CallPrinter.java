package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Nulls;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import java.util.List;
import java.util.regex.Pattern;

/** Prints calls of functions, with their clauses and windows. */
final class CallPrinter {
    private static final Pattern UNIT =
            Pattern.compile("(?i)year|quarter|month|week|day|dayofyear|hour|minute|(milli|micro)?second");

    private final SqlWriter out;

    CallPrinter(SqlWriter out) {
        this.out = out;
    }

    void call(Call call) {
        if (call.builtIn() && call.isPlain() && withKeywords(call.name(), call.arguments())) {
            return;
        }
        out.text(call.builtIn() ? "builtin." + Quoting.functionName(call.name()) : nameOf(call));
        out.text(call.distinct() ? "(DISTINCT " : "(");
        out.list(call.arguments(), argument -> argument(call.name(), argument)).text(")");
        out.clause(" WITHIN GROUP (ORDER BY ", call.withinGroup(), this::sortKey, ")");
        if (call.filter() != null) {
            out.text(" FILTER (WHERE ").expression(call.filter()).text(")");
        }
        if (call.nulls() != Nulls.UNSPECIFIED) {
            out.text(" " + call.nulls() + " NULLS");
        }
        if (call.window() instanceof WindowNode.Reference reference) {
            out.text(" OVER ").name(reference.name());
        } else if (call.window() instanceof WindowNode.Specification window) {
            out.text(" OVER ");
            window(window);
        }
    }

    /** Prints a built-in function in the syntax of its own, and returns whether it has any that fits. */
    private boolean withKeywords(String name, List<ExpressionNode> arguments) {
        String word = !arguments.isEmpty()
                        && arguments.get(0) instanceof Literal first
                        && first.value() instanceof String text
                ? text
                : null;
        if (name.equals("struct") && !arguments.isEmpty()) {
            out.clause("struct(", arguments, out::named, ")");
        } else if (name.equals(Call.NAMED_ARGUMENT) && word != null) {
            out.name(word).text(" => ").expression(arguments.get(1));
        } else if (name.equals("extract") && word != null && arguments.size() == 2) {
            out.text("EXTRACT(")
                    .name(word)
                    .text(" FROM ")
                    .expression(arguments.get(1))
                    .text(")");
        } else if (takesUnit(name)
                && word != null
                && arguments.size() == 3
                && UNIT.matcher(word).matches()) {
            out.clause(name + "(" + word + ", ", arguments.subList(1, 3), out::expression, ")");
        } else {
            return false;
        }
        return true;
    }

    private static boolean takesUnit(String function) {
        return function.equals("timestampadd") || function.equals("timestampdiff");
    }

    /** Quotes the name of a function that has a syntax of its own, where the parser would look for that. */
    private static String nameOf(Call call) {
        int count = call.arguments().size();
        boolean misread = switch (call.name()) {
            case "cast", "try_cast", "struct", "timestampadd", "timestampdiff", "timediff" -> true;
            case "dateadd", "date_add", "datediff", "date_diff", "exists" -> !call.isPlain() || count != 2;
            case "substring", "substr", "overlay", "position", "trim" -> !call.isPlain();
            default -> false;
        };
        return misread ? Quoting.backquoted(call.name()) : Quoting.functionName(call.name());
    }

    private void argument(String function, ExpressionNode argument) {
        if (argument instanceof Alias alias && (function.equals("struct") || function.equals("arrays_zip"))) {
            // These name their fields after their arguments, which only the keyword STRUCT lets have an alias.
            String name = alias.names().get(0);
            out.text("struct(")
                    .expression(alias)
                    .text(" AS ")
                    .name(name)
                    .text(").")
                    .name(name);
        } else {
            out.operand(argument, function.equals("position") ? Binding.COMPARISON : Binding.LAMBDA);
        }
    }

    void window(WindowNode.Specification window) {
        boolean partitioned = !window.partitionBy().isEmpty();
        out.text("(").clause("PARTITION BY ", window.partitionBy(), out::expression, "");
        out.clause(partitioned ? " ORDER BY " : "ORDER BY ", window.orderBy(), this::sortKey, "");
        WindowNode.Frame frame = window.frame();
        if (frame != null) {
            out.text(partitioned || !window.orderBy().isEmpty() ? " " : "");
            out.text(frame.rows() ? "ROWS BETWEEN " : "RANGE BETWEEN ");
            bound(frame.start()).text(" AND ");
            bound(frame.end());
        }
        out.text(")");
    }

    private SqlWriter bound(WindowNode.Bound bound) {
        if (bound.offset() != null) {
            out.expression(bound.offset()).text(" ");
        }
        return out.text(bound.kind().name().replace('_', ' '));
    }

    void sortKey(SortKey key) {
        out.expression(key.value());
        direction(key);
    }

    void direction(SortKey key) {
        out.text(key.ascending() ? "" : " DESC");
        if (key.nullsFirst() != key.ascending()) {
            out.text(key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST");
        }
    }
}
