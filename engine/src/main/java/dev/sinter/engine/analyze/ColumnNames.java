package dev.sinter.engine.analyze;

import dev.sinter.engine.function.cast.CastFunctions;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.SubqueryNode;
import dev.sinter.types.MapType;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Makes up the name of an item that has no alias, much as Spark does: {@code (a + 1)}, {@code count(DISTINCT x)}. */
final class ColumnNames {
    private static final int MAX_LENGTH = 200;

    private final StringBuilder name = new StringBuilder();
    private int depth;

    private ColumnNames() {}

    static String of(ExpressionNode item, Term bound) {
        if (item instanceof ExpressionNode.Binary equality
                && equality.symbol().startsWith("=")
                && !(bound instanceof Call)) {
            // With ANSI mode off, Spark names `flag = 1` after the flag, which is all that is left of it.
            boolean oneComesFirst =
                    equality.left() instanceof ExpressionNode.Literal one && one.value() instanceof Number;
            return of(oneComesFirst ? equality.right() : equality.left(), bound);
        }
        ExpressionNode named = item;
        for (ExpressionNode inner = operandOfCast(named); inner != null; inner = operandOfCast(named)) {
            named = inner;
        }
        String own = Nodes.ownName(named);
        if (own != null) {
            return own;
        }
        if (named instanceof ExpressionNode.Call call
                && call.name().equals(":")
                && call.arguments().get(1) instanceof ExpressionNode.Literal path) {
            // It is named after its last key.
            return String.valueOf(path.value())
                    .replaceAll("(\\[\\d+])+$", "")
                    .replaceFirst("^.*(?:\\.(\\w+)|\\[['\"](.*)['\"]])$", "$1$2");
        }
        if (item instanceof ExpressionNode.Call call && TimeWindows.isWindow(call)) {
            return call.name();
        }
        if (bound.type() instanceof MapType
                && item instanceof ExpressionNode.Call call
                && call.name().equals("from_json")) {
            return "entries";
        }
        StringBuilder name = new ColumnNames().add(item instanceof ExpressionNode.Call ? named : item).name;
        return name.length() <= MAX_LENGTH ? name.toString() : name.substring(0, MAX_LENGTH) + "...";
    }

    private static @Nullable ExpressionNode operandOfCast(ExpressionNode node) {
        if (node instanceof ExpressionNode.Call call
                && call.arguments().size() == 1
                && CastFunctions.isCast(call.name())) {
            return call.arguments().get(0);
        }
        return node instanceof ExpressionNode.Cast cast ? cast.value() : null;
    }

    /** Appends text and expressions, until the name is long enough to be cut. */
    private ColumnNames add(Object... parts) {
        for (int i = 0; i < parts.length && name.length() <= MAX_LENGTH; i++) {
            if (!(parts[i] instanceof ExpressionNode node)) {
                name.append(parts[i]);
            } else if (depth < MAX_LENGTH) {
                depth++;
                addNode(node);
                depth--;
            }
        }
        return this;
    }

    private void addNode(ExpressionNode node) {
        if (node instanceof ExpressionNode.Name column) {
            add(String.join(".", column.parts()));
        } else if (node instanceof ExpressionNode.Literal literal) {
            add(JavaValues.toLiteral(literal.type(), literal.value()));
        } else if (node instanceof ExpressionNode.TypedLiteral literal) {
            add(upper(literal.keyword()), " '", literal.text(), "'");
        } else if (node instanceof ExpressionNode.Binary binary
                && binary.symbol().equals("||")) {
            add("concat(", binary.left(), ", ", binary.right(), ")");
        } else if (node instanceof ExpressionNode.Binary binary) {
            add(
                    "(",
                    binary.left(),
                    " ",
                    binary.symbol().equals("div") ? "div" : upper(binary.symbol()),
                    " ",
                    binary.right(),
                    ")");
        } else if (node instanceof ExpressionNode.Call call) {
            addCall(call);
        } else if (node instanceof ExpressionNode.Cast cast) {
            add(
                    cast.isTry() ? "TRY_CAST(" : "CAST(",
                    cast.value(),
                    " AS ",
                    upper(cast.type().toString()),
                    ")");
        } else if (node instanceof ExpressionNode.Case choice) {
            addCase(choice);
        } else if (node instanceof ExpressionNode.Field field) {
            add(field.base(), ".", field.name());
        } else if (node instanceof ExpressionNode.Subscript subscript) {
            add(subscript.base(), "[", subscript.index(), "]");
        } else if (node instanceof ExpressionNode.Alias alias) {
            add(alias.value(), " AS ", alias.names().get(0));
        } else if (node instanceof ExpressionNode.Lambda lambda) {
            add("(", String.join(", ", lambda.parameters()), ") -> ", lambda.body());
        } else if (node instanceof ExpressionNode.Parameter parameter) {
            add(parameter.name() == null ? "?" : ":" + parameter.name());
        } else {
            add(
                    node instanceof ExpressionNode.Star
                            ? "*"
                            : node instanceof SubqueryNode.Exists ? "exists()" : "subquery()");
        }
    }

    private void addCall(ExpressionNode.Call call) {
        List<ExpressionNode> arguments = call.arguments();
        boolean ofStar = !arguments.isEmpty() && arguments.get(0) instanceof ExpressionNode.Star;
        switch (arguments.isEmpty() ? "" : call.name()) {
            case "not" -> add("(NOT ", arguments.get(0), ")");
            case "negative" -> add("(- ", arguments.get(0), ")");
            case "isnull" -> add("(", arguments.get(0), " IS NULL)");
            case "isnotnull" -> add("(", arguments.get(0), " IS NOT NULL)");
            case "in" ->
                add("(", arguments.get(0), " IN (")
                        .addAll(arguments.subList(1, arguments.size()))
                        .add("))");
            case "if" -> add("(IF(").addAll(arguments).add("))");
            default -> {
                add(call.name(), call.distinct() ? "(DISTINCT " : "(");
                addAll(ofStar && call.name().equals("count") ? List.of("1") : arguments)
                        .add(")");
            }
        }
        if (call.filter() != null) {
            add(" FILTER (WHERE ", call.filter(), ")");
        }
        add(call.window() == null ? "" : " OVER (...)");
    }

    private void addCase(ExpressionNode.Case choice) {
        add("CASE");
        if (choice.operand() != null) {
            add(" ", choice.operand());
        }
        choice.branches().forEach(branch -> add(" WHEN ", branch.condition(), " THEN ", branch.result()));
        if (choice.otherwise() != null) {
            add(" ELSE ", choice.otherwise());
        }
        add(" END");
    }

    private ColumnNames addAll(List<?> items) {
        for (int i = 0; i < items.size() && name.length() <= MAX_LENGTH; i++) {
            add(i == 0 ? "" : ", ", items.get(i));
        }
        return this;
    }

    private static String upper(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
