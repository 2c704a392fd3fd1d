package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.GROUP_BY_POS_OUT_OF_RANGE;
import static dev.sinter.ErrorCondition.INVALID_USAGE_OF_STAR_OR_REGEX;
import static dev.sinter.ErrorCondition.PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION;
import static dev.sinter.ErrorCondition.PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Resolves a pipe operator as a {@code SELECT}. All but {@code AGGREGATE} leave the names of tables in reach. */
final class Pipes {
    private final Analyzer analyzer;
    private final PlanNode.Pipe node;

    Pipes(Analyzer analyzer, PlanNode.Pipe node) {
        this.analyzer = analyzer;
        this.node = node;
    }

    Analyzed analyze() {
        Analyzed input = analyzer.analyze(node.input());
        return switch (node.operator()) {
            case EXTEND -> extended(input, node.items());
            case SET -> {
                Analyzed rows = input;
                for (ExpressionNode assignment : node.items()) {
                    rows = set(rows, (ExpressionNode.Alias) assignment);
                }
                yield rows;
            }
            case DROP -> {
                List<ExpressionNode.Name> names = node.items().stream()
                        .map(ExpressionNode.Name.class::cast)
                        .toList();
                yield keepingTables(input, select(input, List.of(star(names)), null));
            }
            case AGGREGATE -> aggregate(input);
        };
    }

    private ExpressionNode star(List<ExpressionNode.Name> except) {
        return new ExpressionNode.Star(List.of(), except, node.position());
    }

    private Analyzed select(Analyzed input, List<ExpressionNode> items, PlanNode.@Nullable Grouping grouping) {
        PlanNode.Select select =
                new PlanNode.Select(false, items, node.input(), grouping, null, List.of(), null, node.position());
        return new SelectAnalyzer(analyzer, new OrderBy(analyzer, select), input).analyze();
    }

    private Analyzed extended(Analyzed input, List<ExpressionNode> items) {
        for (ExpressionNode item : items) {
            if (item instanceof ExpressionNode.Star) {
                throw new SinterException(
                                INVALID_USAGE_OF_STAR_OR_REGEX,
                                "EXTEND takes no *. Name the columns, or use |> SELECT.")
                        .at(item.position());
            }
            if (aggregates(item)) {
                throw new SinterException(
                                PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION,
                                node.operator() + " takes no aggregate. Use |> AGGREGATE.")
                        .at(item.position());
            }
        }
        Analyzed both = select(input, Lists.concat(List.of(star(List.of())), items), null);
        List<Namespace.Entry> entries = both.names().entries();
        return new Analyzed(
                both.relation(),
                input.names()
                        .plus(new Namespace(
                                entries.subList(input.names().visible().size(), entries.size()))));
    }

    /** Returns whether an item has an aggregate of its own, outside any window or subquery. */
    private boolean aggregates(Node part) {
        if (part instanceof ExpressionNode.Call call
                && call.window() == null
                && !call.builtIn()
                && analyzer.catalog().routine(call.name()) == null
                && analyzer.catalog().function(call.name(), false).isAggregate()) {
            return true;
        }
        return !(part instanceof PlanNode) && Children.of(part).stream().anyMatch(this::aggregates);
    }

    private Analyzed set(Analyzed input, ExpressionNode.Alias assignment) {
        Resolver resolver = analyzer.resolver(input.names());
        Term old = resolver.resolve(new ExpressionNode.Name(assignment.names(), assignment.position()));
        Analyzed extended = extended(input, List.of(assignment));
        List<Namespace.Entry> entries = new ArrayList<>(extended.names().entries());
        Namespace.Entry fresh = entries.remove(entries.size() - 1);
        entries.replaceAll(entry -> entry.column().equals(old) && !entry.hidden() ? fresh : entry);
        return keepingTables(input, new Analyzed(extended.relation(), new Namespace(entries)));
    }

    /** A column that was replaced or dropped can still be named through its table. */
    private static Analyzed keepingTables(Analyzed input, Analyzed output) {
        Set<List<Object>> kept = new HashSet<>();
        output.names().entries().forEach(entry -> kept.add(Arrays.asList(entry.qualifier(), entry.name())));
        List<Namespace.Entry> lost = input.names().entries().stream()
                .filter(entry ->
                        entry.qualifier() != null && !kept.contains(Arrays.asList(entry.qualifier(), entry.name())))
                .map(entry -> entry.hidden() ? entry : entry.withReach(Namespace.Reach.QUALIFIED_NAME))
                .toList();
        return new Analyzed(output.relation(), output.names().plus(new Namespace(lost)));
    }

    private Analyzed aggregate(Analyzed input) {
        for (ExpressionNode item : node.items()) {
            if (!aggregates(item)) {
                throw new SinterException(
                                PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION,
                                "This item has no aggregate. Move it to GROUP BY.")
                        .at(item.position());
            }
        }
        List<ExpressionNode> keys = node.keys().stream()
                .map(key -> withoutOrdinal(key, input.names().visible()))
                .toList();
        List<PlanNode.GroupingElement> elements = IntStream.rangeClosed(1, keys.size())
                .mapToObj(ordinal -> new PlanNode.GroupingElement(
                        PlanNode.GroupingKind.KEY, List.of(List.of(Constants.of(ordinal)))))
                .toList();
        return select(
                input,
                Lists.concat(keys, node.items()),
                keys.isEmpty() ? null : new PlanNode.Grouping(false, elements, List.of()));
    }

    /** Here a number counts the input's columns. */
    private static ExpressionNode withoutOrdinal(ExpressionNode key, List<Namespace.Entry> columns) {
        if (!(key instanceof ExpressionNode.Literal literal && literal.value() instanceof Integer ordinal)) {
            return key;
        }
        if (ordinal < 1 || ordinal > columns.size()) {
            throw new SinterException(
                            GROUP_BY_POS_OUT_OF_RANGE, "The input has no column " + ordinal + ". Count them from 1.")
                    .at(key.position());
        }
        Namespace.Entry column = columns.get(ordinal - 1);
        List<String> table =
                column.qualifier() == null ? List.of() : column.qualifier().parts();
        return new ExpressionNode.Name(Lists.concat(table, List.of(column.name())), key.position());
    }
}
