package dev.sinter.engine.optimize.join;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Has a top-N of a wide table read only its first key at first. The scan of the other columns then skips all that has
 * none of the best keys.
 *
 * <pre>
 * Sort [a] top 10        Sort [a] top 10
 *   Scan                   Join semi on [a &lt;=&gt; a1], making runtime_filter(a1)
 *                            Filter [a IS NULL OR runtime_filter(a)]
 *                              Scan
 *                            Limit 10
 *                              Sort [a1] top 10
 *                                Scan
 * </pre>
 */
public final class FindTopKeysFirst implements Rule {
    /** Each wanted row may lie in a row group of its own, and most of those are to be skipped. */
    private static final long MIN_ROWS_PER_WANTED = 40_000;

    private static final int MIN_COLUMNS_PER_REREAD = 4;

    private final Estimator estimator;
    private final Supplier<Function<Column, Need>> findNeeds;
    private @Nullable Function<Column, Need> needs;

    /** Finding the needs prunes the whole plan, so it is done once, and only for a top-N of a large table. */
    public FindTopKeysFirst(Estimator estimator, Supplier<Function<Column, Need>> findNeeds) {
        this.estimator = estimator;
        this.findNeeds = findNeeds;
    }

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Sort sort) || !sort.isTopN() || !isHarmless(sort)) {
            return Optional.empty();
        }
        LogicalPlan rows = sort.input();
        Set<Column> reread = new HashSet<>();
        LogicalPlan source = rows;
        if (rows instanceof Filter filter && isHarmless(filter)) {
            filter.conjuncts().forEach(conjunct -> Terms.forEachColumn(conjunct, reread::add));
            source = filter.input();
        }
        Sort.Key first = sort.keys().get(0);
        if (!(source instanceof Scan scan && first.term() instanceof Column key && RuntimeFilter.suits(key.type()))
                || estimator.rows(scan) / MIN_ROWS_PER_WANTED < (double) sort.wanted()) {
            return Optional.empty();
        }
        reread.add(key);
        if (widthOf(scan.defined()) < MIN_COLUMNS_PER_REREAD * widthOf(reread)) {
            return Optional.empty();
        }
        Project keys = Plans.copy(new Project(rows, Definition.copiesOf(List.of(key))));
        Term best = keys.definitions().get(0).term();
        Sort top = new Sort(keys.input(), Sort.Key.mapTerms(List.of(first), term -> best), sort.wanted());
        RuntimeFilter filter = new RuntimeFilter(0, new Environment.Key<>(BuildValues.class), true);
        return Optional.of(sort.withInput(new Join(
                Join.Kind.SEMI,
                Filter.of(
                        source,
                        Lists.concat(rows.terms(), List.of(Connective.OR.of(List.of(IsNull.of(key), filter.of(key)))))),
                new Limit(top, 0, sort.wanted()),
                List.of(Conjuncts.nullSafeEqual(key, best)),
                null,
                List.of(new RuntimeFilter.Source(filter, best)))));
    }

    private static boolean isHarmless(LogicalPlan operator) {
        return Plans.isDeterministic(operator) && !Plans.canFail(operator);
    }

    /** Counts the columns that are read, and a nested one as several. */
    private int widthOf(Collection<Column> columns) {
        if (needs == null) {
            needs = findNeeds.get();
        }
        Function<Column, Need> need = needs;
        return columns.stream()
                .filter(column -> !need.apply(column).isNothing())
                .mapToInt(column -> Types.isNested(column.type()) ? MIN_COLUMNS_PER_REREAD : 1)
                .sum();
    }
}
