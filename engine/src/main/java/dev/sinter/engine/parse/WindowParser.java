package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Bound;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.BoundKind;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Frame;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Reference;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Specification;
import dev.sinter.internal.syntax.PlanNode.NamedWindow;
import dev.sinter.internal.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what follows {@code OVER} and {@code WINDOW}. */
final class WindowParser {
    private final Parser parser;
    private final Tokens tokens;

    WindowParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    WindowNode window() {
        int position = tokens.position();
        if (!tokens.accept("(")) {
            return new Reference(tokens.identifier(), position);
        }
        boolean named = tokens.current().isIdentifier() && tokens.second().is(")");
        WindowNode window = named ? new Reference(tokens.identifier(), position) : specification(position);
        if (!tokens.accept(")")) {
            throw tokens.unexpected("PARTITION BY, ORDER BY, ROWS or RANGE, in that order, or ')'");
        }
        return window;
    }

    /** Reads a {@code WINDOW} clause, if one comes next. */
    List<NamedWindow> definitions() {
        if (!tokens.accept("window")) {
            return List.of();
        }
        Map<String, WindowNode> windows = new LinkedHashMap<>();
        Map<String, WindowNode> byLowerName = new HashMap<>();
        do {
            int position = tokens.position();
            String name = tokens.identifier();
            tokens.expect("as");
            WindowNode window = window();
            if (byLowerName.put(name.toLowerCase(Locale.ROOT), window) != null) {
                throw invalid("The window `" + name + "` is defined twice. Rename one.", position);
            }
            windows.put(name, window);
        } while (tokens.accept(","));
        List<NamedWindow> definitions = new ArrayList<>();
        windows.forEach((name, window) -> definitions.add(new NamedWindow(name, follow(window, byLowerName))));
        return List.copyOf(definitions);
    }

    private static Specification follow(WindowNode window, Map<String, WindowNode> byLowerName) {
        if (!(window instanceof Reference reference)) {
            return (Specification) window;
        }
        if (byLowerName.get(reference.name().toLowerCase(Locale.ROOT)) instanceof Specification target) {
            return target;
        }
        throw invalid(
                "This clause does not define a window `" + reference.name() + "` in parentheses.", window.position());
    }

    private static SinterException invalid(String problem, int position) {
        return new SinterException(INVALID_SQL_SYNTAX, problem).at(position);
    }

    private Specification specification(int position) {
        if (tokens.accept("cluster", "by")) {
            return new Specification(parser.expressions.expressions(), List.of(), frame(), position);
        }
        boolean partitioned = tokens.accept("partition", "by") || tokens.accept("distribute", "by");
        List<ExpressionNode> partitionBy = partitioned ? parser.expressions.expressions() : List.of();
        boolean ordered = tokens.accept("order", "by") || tokens.accept("sort", "by");
        List<SortKey> orderBy = ordered ? parser.queries.sortKeys() : List.of();
        return new Specification(partitionBy, orderBy, frame(), position);
    }

    private @Nullable Frame frame() {
        if (!tokens.at("rows") && !tokens.at("range")) {
            return null;
        }
        boolean rows = tokens.next().is("rows");
        if (!tokens.accept("between")) {
            return new Frame(rows, bound(), new Bound(BoundKind.CURRENT_ROW, null));
        }
        Bound start = bound();
        tokens.expect("and");
        return new Frame(rows, start, bound());
    }

    private Bound bound() {
        if (tokens.accept("current", "row")) {
            return new Bound(BoundKind.CURRENT_ROW, null);
        }
        ExpressionNode offset = tokens.accept("unbounded") ? null : parser.expressions.expression();
        if (tokens.accept("preceding")) {
            return new Bound(offset == null ? BoundKind.UNBOUNDED_PRECEDING : BoundKind.PRECEDING, offset);
        }
        if (tokens.accept("following")) {
            return new Bound(offset == null ? BoundKind.UNBOUNDED_FOLLOWING : BoundKind.FOLLOWING, offset);
        }
        throw tokens.unexpected("PRECEDING or FOLLOWING");
    }
}
