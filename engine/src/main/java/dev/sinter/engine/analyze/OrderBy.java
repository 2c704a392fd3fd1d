package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE;
import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE_TO_FIELDS;
import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.FIELD_NOT_FOUND;
import static dev.sinter.ErrorCondition.INVALID_EXTRACT_BASE_FIELD_TYPE;
import static dev.sinter.ErrorCondition.INVALID_EXTRACT_FIELD_TYPE;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An {@code ORDER BY} with the limits and sorts that lie between it and a {@code SELECT}. Each of the sorts may use what
 * that one's items leave out.
 */
final class OrderBy {
    /** The errors of a name, or of a path from one, that fits no column. */
    private static final Set<ErrorCondition> MISFITS = Set.of(
            AMBIGUOUS_REFERENCE,
            AMBIGUOUS_REFERENCE_TO_FIELDS,
            FIELD_NOT_FOUND,
            INVALID_EXTRACT_BASE_FIELD_TYPE,
            INVALID_EXTRACT_FIELD_TYPE);

    /** A sort and its keys, or a limit. */
    private record Step(PlanNode node, List<Sort.Key> keys) {}

    private final Analyzer analyzer;
    private final PlanNode.Select select;
    private final boolean hasOwnSelect;

    /** The keys of {@code DISTRIBUTE BY}, which are only checked. */
    private final List<Term> distribution = new ArrayList<>();

    /** From the lowest. */
    private final List<Step> steps = new ArrayList<>();

    /** Takes a sort, or a {@code SELECT} that has none. */
    OrderBy(Analyzer analyzer, PlanNode top) {
        this.analyzer = analyzer;
        PlanNode node = top;
        while (node instanceof PlanNode.Sort || node instanceof PlanNode.Limit) {
            steps.add(new Step(node, new ArrayList<>()));
            node = node instanceof PlanNode.Sort sort ? sort.input() : ((PlanNode.Limit) node).input();
        }
        Collections.reverse(steps);
        ExpressionNode star = new ExpressionNode.Star(List.of(), List.of(), top.position());
        this.hasOwnSelect = node instanceof PlanNode.Select;
        this.select = node instanceof PlanNode.Select own
                ? own
                : new PlanNode.Select(false, List.of(star), node, top.position());
    }

    /** Returns the {@code SELECT} that is ordered, which is {@code SELECT *} if the rows come from something else. */
    PlanNode.Select select() {
        return select;
    }

    void resolve(Resolver input, SelectList items, Namespace output) {
        Resolver itemsFirst = input.withScope(scope -> scope.above(output::find));
        Resolver inputFirst = select.distinct() ? itemsFirst : input.withScope(scope -> scope.orElse(output::find));
        boolean byOrdinal = analyzer.binder().settings().isOn(Setting.ORDER_BY_ORDINAL);
        for (Step step : steps) {
            if (!(step.node instanceof PlanNode.Sort sort)) {
                continue;
            }
            sort.distribution().forEach(key -> distribution.add(resolve(key, itemsFirst, inputFirst)));
            boolean all = sort.all()
                    && !output.has("all")
                    && (select.distinct() || !input.scope().names().has("all"));
            for (SortKey key : sort.keys()) {
                if (all) {
                    output.entries().forEach(entry -> step.keys.add(key(entry.column(), key)));
                } else {
                    Column item = byOrdinal ? items.atOrdinal(key.value()) : null;
                    step.keys.add(key(item != null ? item : resolve(key.value(), itemsFirst, inputFirst), key));
                }
            }
        }
    }

    /** If one name of a key does not fit the items, all its names are sought in the input first. */
    private static Term resolve(ExpressionNode key, Resolver itemsFirst, Resolver inputFirst) {
        if (misfit(key, itemsFirst) == null) {
            return itemsFirst.resolve(key, Clause.ORDER_BY);
        }
        SinterException misfit = misfit(key, inputFirst);
        if (misfit != null) {
            throw new SinterException(UNRESOLVED_COLUMN, misfit.problem(), misfit)
                    .at(misfit.position().orElse(key.position()));
        }
        return inputFirst.resolve(key, Clause.ORDER_BY);
    }

    private static @Nullable SinterException misfit(ExpressionNode key, Resolver resolver) {
        Deque<Node> pending = new ArrayDeque<>(List.of(key));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node instanceof ExpressionNode path && isPath(path)) {
                try {
                    resolver.resolve(path);
                } catch (SinterException error) {
                    if (MISFITS.stream().noneMatch(error::is)) {
                        throw error;
                    }
                    return error.at(path.position());
                }
            } else if (!(node instanceof PlanNode || node instanceof ExpressionNode.Lambda)) {
                pending.addAll(Children.of(node));
            }
        }
        return null;
    }

    private static boolean isPath(ExpressionNode node) {
        if (node instanceof ExpressionNode.Subscript subscript) {
            return (subscript.index() instanceof ExpressionNode.Literal
                            || subscript.index() instanceof ExpressionNode.Parameter
                            || subscript.index() instanceof ExpressionNode.Name)
                    && isPath(subscript.base());
        }
        return node instanceof ExpressionNode.Field field ? isPath(field.base()) : node instanceof ExpressionNode.Name;
    }

    static Sort.Key key(Term term, SortKey key) {
        if (!Types.isOrderable(term.type())) {
            throw new SinterException(
                            DATATYPE_MISMATCH,
                            "Cannot order by " + term + " of type " + term.type()
                                    + ", as maps have no order. Order by its entries.")
                    .at(key.value().position());
        }
        return new Sort.Key(term, key.ascending(), key.nullsFirst());
    }

    boolean hasOwnSelect() {
        return hasOwnSelect;
    }

    boolean sorts() {
        return !steps.isEmpty();
    }

    /** Throws if a key uses what its sort cannot reach. */
    void check(SortKeys keys) {
        distribution.forEach(key -> keys.check(key, false, steps.get(0).node.position()));
        for (int i = 0; i < steps.size(); i++) {
            for (Sort.Key key : steps.get(i).keys) {
                keys.check(
                        key.term(),
                        i == 0 && distribution.isEmpty(),
                        steps.get(i).node.position());
            }
        }
    }

    List<Term> terms() {
        return steps.stream()
                .flatMap(step -> step.keys.stream())
                .map(Sort.Key::term)
                .toList();
    }

    /** Rewrites each key, given the position of its {@code ORDER BY}. */
    void rewrite(BiFunction<Term, Integer, Term> rewrite) {
        steps.forEach(
                step -> step.keys.replaceAll(key -> key.withTerm(rewrite.apply(key.term(), step.node.position()))));
    }

    /** Sorts and limits rows. */
    Analyzed over(Analyzed selected) {
        LogicalPlan rows = selected.relation();
        for (Step step : steps) {
            rows = step.node instanceof PlanNode.Limit limit
                    ? analyzer.limited(rows, limit)
                    : step.keys.isEmpty() ? rows : new Sort(rows, step.keys);
        }
        return new Analyzed(rows, selected.names());
    }
}
