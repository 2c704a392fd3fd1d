package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.TableLookup;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;

/**
 * Makes a transform's joins and subqueries over other tables into loops within its row. Whatever does not depend on the
 * row becomes a query of its own, whose rows are kept in a table by the keys of the equalities above it.
 *
 * <pre>
 * Join left on [i.k = t.k]          Dependent join left
 *   Scan input                        Scan input
 *   Filter [t.live]                   Filter [i.k = t.k]
 *     Scan t                            Generate inline(lookup_0(key(i.k)))
 *                                         One row
 * </pre>
 */
public final class ExtractLookups {
    private static final Generator INLINE = new Generator("inline", false, false, true);

    private final String input;
    private final Function<Column, Need> needs;
    private final List<With> tables = new ArrayList<>();

    /** Prepares the pass for the key of the input's scan, and for what the whole plan needs of each column. */
    public ExtractLookups(String input, Function<Column, Need> needs) {
        this.input = input;
        this.needs = needs;
    }

    /** Returns the query of each {@link TableLookup} so far. Its columns are the key and a struct of the row. */
    public List<With> tables() {
        return List.copyOf(tables);
    }

    public LogicalPlan apply(With plan) {
        return plan.entries().isEmpty() && readsInput(plan) ? plan.mapInputs(this::rewrite) : plan;
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        if (isTable(plan)) {
            return lookUp(plan, List.of());
        } else if (plan instanceof Filter filter) {
            return filtered(filter.input(), filter.conjuncts());
        } else if (plan instanceof Join join && join.kind() != Join.Kind.FULL) {
            boolean swaps = join.kind().keepsRight()
                    || !join.kind().givesLeft()
                    || (join.kind() == Join.Kind.INNER && isClosed(join.left()) && !isClosed(join.right()));
            return swaps
                    ? new DependentJoin(
                            join.kind().mirrored(),
                            rewrite(join.right()),
                            filtered(join.left(), join.conjuncts()),
                            null)
                    : new DependentJoin(
                            join.kind(), rewrite(join.left()), filtered(join.right(), join.conjuncts()), join.mark());
        }
        return plan instanceof Recursion ? plan : plan.mapInputs(this::rewrite);
    }

    private LogicalPlan filtered(LogicalPlan rows, List<Term> conjuncts) {
        if (isTable(rows)) {
            return Filter.of(lookUp(rows, keysOf(rows, conjuncts)), conjuncts);
        } else if (rows instanceof Filter inner && Plans.isDeterministic(inner)) {
            return filtered(inner.input(), Lists.concat(inner.conjuncts(), conjuncts));
        }
        return Filter.of(rewrite(rows), conjuncts);
    }

    /** The row's side of a key may fail only if no conjunct before it could have been its guard. */
    private static List<JoinSides.Equality> keysOf(LogicalPlan table, List<Term> conjuncts) {
        JoinSides sides = new JoinSides(new HashSet<>(table.columns()));
        List<JoinSides.Equality> keys = new ArrayList<>();
        for (int i = 0; i < conjuncts.size(); i++) {
            JoinSides.Equality key = sides.asEquality(conjuncts.get(i));
            if (key != null
                    && !key.right().canFail()
                    && Plans.isRepeatable(key.right())
                    && (i == 0 || !key.left().canFail())) {
                keys.add(key);
            }
        }
        return keys;
    }

    private LogicalPlan lookUp(LogicalPlan table, List<JoinSides.Equality> keys) {
        List<Column> columns = table.columns().stream()
                .filter(column -> !needs.apply(column).isNothing())
                .toList();
        Term row = MakeStruct.of(columns.stream().map(Column::name).toList(), List.copyOf(columns));
        Term ofTable = keyOf(keys.stream().map(JoinSides.Equality::right).toList());
        Term ofRow = keyOf(keys.stream().map(JoinSides.Equality::left).toList());
        Term found = new Call(new TableLookup(tables.size()), ArrayType.of(row.type()), List.of(ofRow), Call.NOWHERE);
        tables.add(new With(
                new Project(table, List.of(Definition.of("key", ofTable), Definition.of("row", row))), List.of()));
        return new Generate(new OneRow(), INLINE, found, columns);
    }

    /** Without equalities, all rows have one key. */
    private static Term keyOf(List<Term> parts) {
        return JoinKey.ofRow(parts.isEmpty() ? List.of(Literal.TRUE) : parts);
    }

    /** Returns whether a plan needs a run of its own, and its rows can be kept for all calls. */
    private boolean isTable(LogicalPlan plan) {
        return !RowLocal.is(plan) && isClosed(plan) && Plans.isRepeatable(plan);
    }

    private boolean isClosed(LogicalPlan plan) {
        return !readsInput(plan) && Plans.freeColumns(plan).isEmpty();
    }

    private boolean readsInput(LogicalPlan plan) {
        return Plans.anyOperator(
                plan, operator -> operator instanceof Scan scan && scan.table().equals(input));
    }
}
