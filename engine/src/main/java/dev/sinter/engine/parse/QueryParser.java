package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.DUPLICATED_CTE_NAMES;
import static dev.sinter.ErrorCondition.TRAILING_COMMA_IN_SELECT;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.CommonTable;
import dev.sinter.internal.syntax.PlanNode.Filter;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.Limit;
import dev.sinter.internal.syntax.PlanNode.NamedWindow;
import dev.sinter.internal.syntax.PlanNode.OneRow;
import dev.sinter.internal.syntax.PlanNode.Select;
import dev.sinter.internal.syntax.PlanNode.SetOperation;
import dev.sinter.internal.syntax.PlanNode.SetOperator;
import dev.sinter.internal.syntax.PlanNode.Sort;
import dev.sinter.internal.syntax.PlanNode.With;
import dev.sinter.internal.syntax.SubqueryNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads queries: {@code WITH}, set operations and the clauses of {@code SELECT}. */
final class QueryParser {
    private final Parser parser;
    private final Tokens tokens;

    private boolean sawRecursion;

    QueryParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    PlanNode query() {
        int position = tokens.position();
        if (!tokens.accept("with")) {
            return restOfQuery(term());
        }
        List<CommonTable> tables = commonTables();
        return new With(tables, restOfQuery(term()), position);
    }

    /**
     * Reads what follows an opening parenthesis in an expression. In {@code ((SELECT 1) ...} only the token after the
     * inner query shows which of the two it is, so that is read as an expression first, and nothing is read twice.
     */
    Node queryOrExpression() {
        if (parser.keywords.startsQuery(tokens.current())) {
            return query();
        }
        ExpressionNode expression = parser.expressions.expression();
        if (!(expression instanceof SubqueryNode.ScalarSubquery first && parser.keywords.atRestOfQuery())) {
            return expression;
        }
        parser.enter();
        PlanNode query = restOfQuery(first.query());
        parser.leave();
        return query;
    }

    /** Reads the set operations, ordering and limits after a query's first term. */
    PlanNode restOfQuery(PlanNode first) {
        PlanNode plan = limited(sorted(setOperations(first)));
        while (parser.keywords.atPipe()) {
            plan = new PipeParser(parser, tokens).operator(plan);
        }
        return plan;
    }

    PlanNode setOperations(PlanNode first) {
        PlanNode plan = intersections(first);
        while (tokens.at("union") || tokens.at("except") || tokens.at("minus")) {
            int position = tokens.position();
            SetOperator operator = tokens.next().is("union") ? SetOperator.UNION : SetOperator.EXCEPT;
            plan = new SetOperation(operator, acceptAll(), plan, intersections(term()), position);
        }

        return plan;
    }

    /** Reads {@code DISTINCT} or {@code ALL} before a list, and returns whether it was {@code DISTINCT}. */
    boolean acceptQuantifier() {
        return (parser.keywords.atPrefix("distinct") || parser.keywords.atPrefix("all"))
                && tokens.next().is("distinct");
    }

    List<SortKey> sortKeys() {
        List<SortKey> keys = new ArrayList<>();
        do {
            ExpressionNode value = parser.expressions.expression();
            boolean ascending = tokens.accept("asc") || !tokens.accept("desc");
            boolean nullsFirst = ascending;
            if (tokens.accept("nulls")) {
                if (!tokens.at("first") && !tokens.at("last")) {
                    throw tokens.unexpected("FIRST or LAST");
                }
                nullsFirst = tokens.next().is("first");
            }
            keys.add(new SortKey(value, ascending, nullsFirst));
        } while (tokens.accept(","));
        return List.copyOf(keys);
    }

    List<CommonTable> commonTables() {
        boolean recursive = tokens.at("recursive")
                && tokens.second().isIdentifier()
                && !tokens.second().is("as")
                && tokens.accept("recursive");
        sawRecursion |= recursive;
        List<CommonTable> tables = new ArrayList<>();
        Set<String> names = new HashSet<>();
        do {
            int position = tokens.position();
            String name = tokens.identifier();
            if (!names.add(name.toLowerCase(Locale.ROOT))) {
                throw new SinterException(DUPLICATED_CTE_NAMES, "WITH defines `" + name + "` twice. Rename one.")
                        .at(position);
            }
            boolean hasColumns =
                    tokens.at("(") && tokens.second().isIdentifier() && !parser.keywords.startsQuery(tokens.second());
            List<String> columns = hasColumns ? tokens.identifiersInParentheses() : List.of();
            Integer mostLevels = tokens.accept("max", "recursion") ? levels() : null;
            tokens.accept("as");
            tables.add(new CommonTable(name, columns, parenthesizedQuery(), recursive, mostLevels, position));
        } while (tokens.accept(","));
        return List.copyOf(tables);
    }

    private int levels() {
        tokens.expect("level");
        if (!tokens.textOf(tokens.current()).matches("[0-9]{1,9}")) {
            throw tokens.unexpected("a number of levels");
        }
        return Integer.parseInt(tokens.textOf(tokens.next()));
    }

    private PlanNode parenthesizedQuery() {
        tokens.expect("(");
        parser.enter();
        PlanNode query = query();
        parser.leave();
        tokens.expect(")");
        return query;
    }

    private PlanNode intersections(PlanNode first) {
        PlanNode plan = first;
        while (tokens.at("intersect")) {
            int position = tokens.next().start();
            plan = new SetOperation(SetOperator.INTERSECT, acceptAll(), plan, term(), position);
        }
        return plan;
    }

    private boolean acceptAll() {
        return !tokens.accept("distinct") && tokens.accept("all");
    }

    PlanNode term() {
        return switch (tokens.current().key()) {
            case "select" -> select();
            case "from" -> selectAfterFrom();
            case "(" -> parenthesizedQuery();
            case "values" -> parser.relations.values();
            case "table" -> {
                tokens.next();
                yield parser.relations.table();
            }
            default -> throw tokens.unexpected("SELECT, WITH, VALUES or TABLE");
        };
    }

    private PlanNode select() {
        int position = tokens.next().start();
        boolean distinct = acceptQuantifier();
        List<ExpressionNode> items = items();
        if (tokens.accept("from")) {
            return clauses(distinct, items, parser.relations.from(), position);
        }
        PlanNode select = clauses(distinct, items, new OneRow(position), position);
        refuseTrailingComma(items);
        return select;
    }

    /** {@code SELECT a, FROM t} reads as a column {@code from} that is given the name {@code t}. */
    private static void refuseTrailingComma(List<ExpressionNode> items) {
        if (items.size() > 1
                && items.get(items.size() - 1) instanceof ExpressionNode.Alias alias
                && alias.value() instanceof ExpressionNode.Name name
                && String.join(".", name.parts()).equalsIgnoreCase("from")) {
            throw new SinterException(TRAILING_COMMA_IN_SELECT, "Remove the comma before FROM.").at(name.position());
        }
    }

    private PlanNode selectAfterFrom() {
        tokens.next();
        return selectFrom(parser.relations.from());
    }

    /** Reads the {@code SELECT} that may follow its input. */
    PlanNode selectFrom(PlanNode input) {
        int position = tokens.position();
        if (!tokens.accept("select")) {
            return input;
        }
        return clauses(acceptQuantifier(), items(), input, position);
    }

    private List<ExpressionNode> items() {
        List<ExpressionNode> items = parser.expressions.restOfNamedList(parser.expressions.expression());
        if (tokens.at(Token.Kind.STRING)
                && items.get(0) instanceof ExpressionNode.Alias alias
                && alias.names().get(0).equalsIgnoreCase("using")) {
            throw tokens.unsupported("TRANSFORM with a script", "Register a function instead.");
        }
        return items;
    }

    private PlanNode clauses(boolean distinct, List<ExpressionNode> items, PlanNode from, int position) {
        PlanNode input = parser.relations.lateralViews(from);
        if (tokens.at("where")) {
            int where = tokens.next().start();
            input = new Filter(input, parser.expressions.expression(), where);
        }
        Grouping grouping = tokens.accept("group") ? new GroupingParser(parser, tokens).grouping() : null;
        ExpressionNode having = tokens.accept("having") ? parser.expressions.expression() : null;
        List<NamedWindow> windows = parser.windows.definitions();
        ExpressionNode qualify = tokens.accept("qualify") ? parser.expressions.expression() : null;
        return withLateWindows(new Select(distinct, items, input, grouping, having, windows, qualify, position));
    }

    PlanNode sorted(PlanNode input) {
        PlanNode plan = input;
        int position = tokens.position();
        if (tokens.accept("order")) {
            tokens.expect("by");
            boolean startsWithAll = tokens.at("all");
            List<SortKey> keys = sortKeys();
            boolean all = startsWithAll
                    && keys.size() == 1
                    && keys.get(0).value() instanceof ExpressionNode.Name name
                    && name.parts().size() == 1;
            plan = new Sort(withLateWindows(input), keys, all, position);
        }
        int start = tokens.position();
        List<ExpressionNode> distribution = List.of();
        List<SortKey> keys = List.of();
        if (tokens.accept("cluster", "by")) {
            // A number is no ordinal here.
            keys = parser.expressions.expressions().stream()
                    .filter(key -> !(key instanceof ExpressionNode.Literal))
                    .map(key -> new SortKey(key, true, true))
                    .toList();
            distribution = keys.stream().map(SortKey::value).toList();
        } else {
            distribution = tokens.accept("distribute", "by") ? parser.expressions.expressions() : List.of();
            keys = tokens.accept("sort", "by") ? sortKeys() : List.of();
        }
        if (start > position && tokens.position() > start) {
            throw new SinterException(
                            UNSUPPORTED_FEATURE, "ORDER BY cannot stand with SORT, DISTRIBUTE or CLUSTER BY. Keep one.")
                    .at(start);
        }
        return keys.isEmpty() && distribution.isEmpty()
                ? plan
                : new Sort(withLateWindows(plan), keys, false, distribution, start);
    }

    /** A {@code WINDOW} clause may also follow {@code QUALIFY} or {@code ORDER BY}. */
    private PlanNode withLateWindows(PlanNode plan) {
        if (!(tokens.at("window")
                && plan instanceof Select select
                && select.windows().isEmpty())) {
            return plan;
        }
        return new Select(
                select.distinct(),
                select.items(),
                select.input(),
                select.grouping(),
                select.having(),
                parser.windows.definitions(),
                select.qualify(),
                select.position());
    }

    PlanNode limited(PlanNode input) {
        int position = tokens.position();
        boolean all = tokens.accept("limit", "all");
        boolean hasLimit = !all && tokens.accept("limit");
        ExpressionNode limit = hasLimit ? parser.expressions.expression() : null;
        ExpressionNode offset = tokens.accept("offset") ? parser.expressions.expression() : null;
        if (all && offset == null && sawRecursion) {
            // It keeps every row, but lifts a recursion's bound on them as any limit does.
            offset = Constants.of(0);
        }
        return limit == null && offset == null ? input : new Limit(input, limit, offset, position);
    }
}
