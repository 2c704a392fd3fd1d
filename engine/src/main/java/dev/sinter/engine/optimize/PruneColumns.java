package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Empty;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Works out, from the root down, what of each column is needed: a field, the keys, the length, or only whether it is
 * null. Columns that nothing needs are dropped. No type changes on the way: a part that is not needed reads as null.
 *
 * <pre>
 * Project [s.x]                                 Project [s.x]
 *   Compute [struct(a AS x, b) AS s, c]           Compute [struct(a AS x, NULL) AS s]
 * </pre>
 *
 * <p>Each {@code visit} prunes one operator, and records what that needs of its inputs. All that the operators above it
 * need must be recorded already.
 */
public final class PruneColumns implements LogicalPlan.Visitor<LogicalPlan> {
    private final Needs needs = new Needs();
    private final Settings settings;

    public PruneColumns(Settings settings) {
        this.settings = settings;
    }

    /** Prunes a plan whose columns are all needed. */
    public LogicalPlan apply(LogicalPlan plan) {
        needWhole(plan.columns());
        return pruneAll(plan);
    }

    private LogicalPlan pruneAll(LogicalPlan plan) {
        LogicalPlan pruned = skipUnneeded(plan).accept(this);
        if (pruned instanceof DependentJoin join) {
            LogicalPlan right = pruneAll(join.right());
            return join.withInputs(List.of(pruneAll(join.left()), right));
        }
        return pruned.mapInputs(this::pruneAll);
    }

    /** Returns the first operator, from this one down, that does more than add columns which nothing needs. */
    public LogicalPlan skipUnneeded(LogicalPlan plan) {
        LogicalPlan operator = plan;
        while (onlyAddsColumns(operator) && added(operator).stream().noneMatch(needs::includes)) {
            operator = operator.inputs().get(0);
        }
        return operator;
    }

    private static boolean onlyAddsColumns(LogicalPlan operator) {
        if (operator instanceof DependentJoin join) {
            return join.kind().isMarking() || (join.kind() == Join.Kind.INNER && Plans.hasExactlyOneRow(join.right()));
        }
        return operator instanceof Compute
                || operator instanceof Window
                || (operator instanceof Generate generate
                        && generate.generator().givesOneRow())
                || (operator instanceof Join join && join.kind().isMarking());
    }

    private static List<Column> added(LogicalPlan operator) {
        return operator.inputs().size() == 1
                ? operator.defined()
                : Lists.concat(operator.defined(), operator.inputs().get(1).columns());
    }

    /** Returns all that has been required of a column so far. */
    public Need of(Column column) {
        return needs.of(column);
    }

    public void needWhole(List<Column> columns) {
        columns.forEach(column -> needs.require(column, Need.ALL));
    }

    /** Records that a term is needed whole, and returns it as {@link #read(Term, Need)} does. */
    public Term read(Term term) {
        return read(term, Need.ALL);
    }

    /** Records what is needed of a term, and returns it with nulls for the columns that only feed its other parts. */
    private Term read(Term term, Need need) {
        needs.require(term, need);
        return withoutUnread(term);
    }

    private Term withoutUnread(Term term) {
        if (term instanceof Column column) {
            return needs.includes(column) ? column : Literal.nullOf(column.type());
        }
        return term.mapChildren(this::withoutUnread);
    }

    private List<Definition> needed(List<Definition> definitions) {
        List<Definition> kept = new ArrayList<>();
        for (Definition definition : definitions) {
            if (needs.includes(definition.column())) {
                kept.add(new Definition(definition.column(), read(definition.term(), of(definition.column()))));
            }
        }
        return kept;
    }

    /** Returns what a scan must read, as the need of a struct of its columns. */
    public Need needOf(Scan scan) {
        if (!settings.isOn(Setting.NESTED_SCHEMA_PRUNING)) {
            needWhole(scan.defined().stream().filter(needs::includes).toList());
        }
        return needs.ofAll(scan.defined());
    }

    @Override
    public Scan visit(Scan scan) {
        return scan;
    }

    @Override
    public Range visit(Range range) {
        return range;
    }

    @Override
    public OneRow visit(OneRow oneRow) {
        return oneRow;
    }

    @Override
    public Empty visit(Empty empty) {
        return new Empty(empty.defined().stream().filter(needs::includes).toList());
    }

    @Override
    public CommonTableScan visit(CommonTableScan scan) {
        List<Integer> kept = neededIndexes(scan.defined());
        kept.forEach(i -> needs.require(scan.sources().get(i), of(scan.defined().get(i))));
        return new CommonTableScan(scan.table(), pick(scan.defined(), kept), pick(scan.sources(), kept));
    }

    @Override
    public Filter visit(Filter filter) {
        return new Filter(
                filter.input(), filter.conjuncts().stream().map(this::read).toList());
    }

    @Override
    public Compute visit(Compute compute) {
        return new Compute(compute.input(), needed(compute.definitions()));
    }

    @Override
    public Project visit(Project project) {
        return new Project(project.input(), needed(project.definitions()));
    }

    @Override
    public Generate visit(Generate generate) {
        if (!settings.isOn(Setting.NESTED_PRUNING)) {
            needWhole(generate.generated());
            needWhole(
                    generate.input().columns().stream().filter(needs::includes).toList());
        }
        // The columns are numbered as the parts of the array or map are or, for inline, as the element's fields.
        Need parts = needs.ofAll(generate.generator().elementColumns(generate.generated()));
        boolean ofFields = generate.generator().inline() && !parts.parts().isEmpty();
        Term collection = read(generate.collection(), ofFields ? Need.of(Need.ELEMENTS, parts) : parts);
        return new Generate(generate.input(), generate.generator(), collection, generate.generated());
    }

    @Override
    public Aggregate visit(Aggregate aggregate) {
        return new Aggregate(
                aggregate.input(),
                Definition.mapTerms(aggregate.keys(), this::read),
                needed(aggregate.aggregates()),
                aggregate.operator());
    }

    @Override
    public Window visit(Window window) {
        return new Window(
                window.input(),
                window.partition().stream().map(this::read).toList(),
                Sort.Key.mapTerms(window.order(), this::read),
                needed(window.functions()),
                window.wanted());
    }

    @Override
    public Sort visit(Sort sort) {
        return new Sort(sort.input(), Sort.Key.mapTerms(sort.keys(), this::read), sort.wanted());
    }

    @Override
    public Limit visit(Limit limit) {
        return limit;
    }

    @Override
    public Join visit(Join join) {
        return join.mapTerms(this::read);
    }

    @Override
    public DependentJoin visit(DependentJoin join) {
        return join;
    }

    @Override
    public Union visit(Union union) {
        List<Integer> kept = neededIndexes(union.defined());
        return new Union(
                union.branches().stream()
                        .map(branch -> feeding(branch, union.defined(), kept))
                        .toList(),
                pick(union.defined(), kept));
    }

    @Override
    public With visit(With with) {
        for (With.Entry entry : with.entries()) {
            if (!(entry.subplan() instanceof Subplan.CommonTable)) {
                needWhole(entry.plan().defined());
            }
        }
        return with;
    }

    /** What a step needs of the level before, the step before must give. So the needs grow until they are met. */
    @Override
    public Recursion visit(Recursion recursion) {
        List<Column> columns = recursion.defined();
        With step = recursion.step();
        Need before;
        do {
            before = needs.ofAll(columns);
            PruneColumns trial = new PruneColumns(settings);
            for (int i = 0; i < columns.size(); i++) {
                trial.needs.require(step.body().definitions().get(i).column(), before.part(i));
            }
            trial.pruneAll(step);
            columns.forEach(column -> needs.require(column, trial.of(column)));
        } while (!needs.ofAll(columns).equals(before));
        List<Integer> kept = neededIndexes(columns);
        return new Recursion(
                feeding(recursion.anchor(), columns, kept),
                new With(feeding(step.body(), columns, kept), step.entries()),
                recursion.previous(),
                pick(columns, kept),
                recursion.bounds());
    }

    /** Returns a branch of only the columns at some indexes, which are needed as those that they feed are. */
    private Project feeding(Project branch, List<Column> fed, List<Integer> kept) {
        kept.forEach(i -> needs.require(branch.definitions().get(i).column(), of(fed.get(i))));
        return new Project(branch.input(), pick(branch.definitions(), kept));
    }

    private List<Integer> neededIndexes(List<Column> columns) {
        return IntStream.range(0, columns.size())
                .filter(i -> needs.includes(columns.get(i)))
                .boxed()
                .toList();
    }

    private static <T> List<T> pick(List<T> items, List<Integer> indexes) {
        return indexes.stream().map(items::get).toList();
    }
}
