package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.scan.DictionarySelector;
import dev.sinter.engine.execute.scan.GeneratedSelector;
import dev.sinter.engine.execute.scan.Selector;
import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.lower.PerEntry;
import dev.sinter.engine.lower.VectorReader;
import dev.sinter.engine.physical.RunConstants;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns conjuncts on a scan's columns into selectors, which test them before the other columns are decoded. Only those
 * before the first that can fail are taken, as the selectors' order changes. The commonest kinds need no generated code.
 */
final class SelectorLowering {
    /** Each tested column has a reader of its own, and most selectors have a class. */
    private static final int MAX_SELECTORS = 12;

    private final ScanExec scan;
    private final ClassCompiler classes;
    private final List<Selector.Plan> selectors = new ArrayList<>();
    private final Set<Term> taken = new HashSet<>();

    SelectorLowering(ScanExec scan, List<Term> conjuncts, ClassCompiler classes) {
        this.scan = scan;
        this.classes = classes;
        Map<Column, List<Call>> comparisons = new LinkedHashMap<>();
        Map<Set<Column>, List<Term>> others = new LinkedHashMap<>();
        for (Term conjunct : conjuncts.stream()
                .takeWhile(term -> term.isDeterministic() && !term.canFail())
                .toList()) {
            Call comparison = asComparison(conjunct);
            if (comparison != null) {
                comparisons
                        .computeIfAbsent((Column) comparison.argument(0), column -> new ArrayList<>())
                        .add(comparison);
                taken.add(conjunct);
            } else if (!addRuntimeFilter(conjunct, false) && isWorthSelecting(conjunct)) {
                others.computeIfAbsent(Terms.columns(conjunct), columns -> new ArrayList<>())
                        .add(conjunct);
            }
        }
        if (comparisons.size() > MAX_SELECTORS) {
            taken.removeIf(conjunct -> asComparison(conjunct) != null);
        } else {
            comparisons.forEach(this::addRange);
        }
        for (Term conjunct : scan.skipping()) {
            if (!conjuncts.contains(conjunct)) {
                addRuntimeFilter(conjunct, true);
            }
        }
        others.forEach(this::addGenerated);
    }

    List<Selector.Plan> selectors() {
        return selectors;
    }

    /** Returns whether every row that the selectors pass meets a conjunct. */
    boolean tests(Term conjunct) {
        return taken.contains(conjunct);
    }

    void addTopBound(TopBounds.Target target) {
        int column = indexOf(target.column());
        selectors.add(new Selector.Plan(
                List.of(column), true, run -> () -> Selector.within(column, run.get(target.key()))));
    }

    private int indexOf(Column column) {
        return scan.defined().indexOf(column);
    }

    /** Returns a comparison of an integer column with a constant of the run, in that order, if a conjunct is one. */
    private static @Nullable Call asComparison(Term conjunct) {
        if (!(conjunct instanceof Call call && call.operation() instanceof Comparison comparison)) {
            return null;
        }
        Call ordered = call.argument(0) instanceof Column
                ? call
                : (Call) Conjuncts.compare(call.argument(1), comparison.mirrored(), call.argument(0));
        Term constant = ordered.argument(1);
        return ordered.argument(0) instanceof Column column
                        && Types.isHeldAsInteger(column.type())
                        && !Types.isVoid(column.type())
                        && RunConstants.is(constant)
                        && constant.cost() < Operation.COSTLY
                ? ordered
                : null;
    }

    private void addRange(Column tested, List<Call> comparisons) {
        int column = indexOf(tested);
        selectors.add(new Selector.Plan(List.of(column), false, run -> {
            Selector selector = range(column, comparisons, new RunConstants(run, run.memory()));
            return () -> selector;
        }));
    }

    private static Selector range(int column, List<Call> comparisons, RunConstants constants) {
        long least = Long.MIN_VALUE;
        long greatest = Long.MAX_VALUE;
        for (Call call : comparisons) {
            Literal constant = Objects.requireNonNull(constants.evaluate(call.argument(1)), "it cannot fail");
            Comparison comparison = (Comparison) call.operation();
            if (constant.isNull()
                    || (comparison == Comparison.LESS && constant.longValue() == Long.MIN_VALUE)
                    || (comparison == Comparison.GREATER && constant.longValue() == Long.MAX_VALUE)) {
                return (columns, positions, count) -> 0;
            }
            if (comparison != Comparison.LESS && comparison != Comparison.LESS_OR_EQUAL) {
                least = Math.max(least, constant.longValue() + (comparison == Comparison.GREATER ? 1 : 0));
            }
            if (comparison != Comparison.GREATER && comparison != Comparison.GREATER_OR_EQUAL) {
                greatest = Math.min(greatest, constant.longValue() - (comparison == Comparison.LESS ? 1 : 0));
            }
        }
        return Selector.between(column, least, greatest);
    }

    private boolean addRuntimeFilter(Term conjunct, boolean optional) {
        if (!(conjunct instanceof Call call
                && call.operation() instanceof RuntimeFilter filter
                && call.argument(0) instanceof Column tested
                && Types.isHeldAsInteger(tested.type()))) {
            return false;
        }
        int column = indexOf(tested);
        selectors.add(new Selector.Plan(
                List.of(column), optional, run -> () -> Selector.among(column, run.get(filter.key()))));
        taken.add(conjunct);
        return true;
    }

    /** Tests for null drop few rows, and collections are better looped over just once. */
    private static boolean isWorthSelecting(Term conjunct) {
        return Terms.varies(conjunct) && Conjuncts.asNotNull(conjunct) == null && readsOnlyAtoms(conjunct);
    }

    private static boolean readsOnlyAtoms(Term term) {
        return Terms.isPath(term)
                ? term instanceof Literal || !Types.isNested(term.type())
                : term.children().stream().allMatch(SelectorLowering::readsOnlyAtoms);
    }

    private void addGenerated(Set<Column> tested, List<Term> conjuncts) {
        Column first = tested.iterator().next();
        boolean ofOneString =
                tested.size() == 1 && Types.carrier(first.type()) == Slice.class && !Types.isNested(first.type());
        boolean sparesColumns =
                scan.need().parts().size() > tested.size() || scan.need().isAll();
        if (selectors.size() >= MAX_SELECTORS || tested.size() > MAX_SELECTORS || !(ofOneString || sparesColumns)) {
            return;
        }
        List<Integer> columns = tested.stream().map(this::indexOf).toList();
        GeneratedClass generated = compile(columns, conjuncts, !ofOneString);
        selectors.add(new Selector.Plan(columns, false, run -> () -> {
            Selector loop = new GeneratedSelector(generated, run);
            return ofOneString ? new DictionarySelector(columns.get(0), loop) : loop;
        }));
        taken.addAll(conjuncts);
    }

    private GeneratedClass compile(List<Integer> columns, List<Term> conjuncts, boolean cachesEntries) {
        Code code = classes.newCode();
        code.state().allowEntryCaches(cachesEntries ? PerEntry.MAX_PER_LOOP : 0);
        Map<Integer, Need> parts = new HashMap<>();
        columns.forEach(column -> parts.put(column, scan.need().part(column)));
        code.method(GeneratedSelector.Loop.class, "select", parameters -> {
            VectorReader reader = new VectorReader(code, scan.scan().schema(), Need.of(parts), parameters.get(0));
            Expr positions = parameters.get(1);
            Local kept = code.variable("kept", parameters.get(4));
            code.repeatForBatch(parameters.get(2), parameters.get(3), (index, exit) -> {
                Expr row = code.let("row", Exprs.element(positions, index));
                new RowWiseLowering(classes, Profiler.NONE)
                        .filter(ScanLowering.rowOf(code, scan, reader, row), conjuncts, passed -> {
                            code.store(positions, kept, row);
                            code.increment(kept);
                        });
            });
            code.returnValue(kept);
        });
        return classes.compile(code, "Select", GeneratedSelector.Loop.class);
    }
}
