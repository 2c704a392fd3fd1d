package dev.sinter.engine.physical;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.IntervalKey;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.PlanOperator;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operator of a physical plan. Most hand their rows to the next within a generated loop. Those that are {@link
 * WholeRows} give rows in the binary format, with their {@link #columns} as the fields.
 */
public sealed interface PhysicalPlan extends PlanOperator<PhysicalPlan> {
    @Override
    default List<PhysicalPlan> inputs() {
        return List.of();
    }

    @Override
    default List<Term> terms() {
        return List.of();
    }

    /** An operator that ends a loop, or that has none. */
    sealed interface WholeRows extends PhysicalPlan {}

    /** An operator that streams the rows of one input. */
    sealed interface Unary extends PhysicalPlan {
        PhysicalPlan input();

        @Override
        default List<PhysicalPlan> inputs() {
            return List.of(input());
        }
    }

    /** An operator that looks at one row at a time, and so fuses into any loop. */
    sealed interface RowWise extends PhysicalPlan {
        PhysicalPlan input();
    }

    /**
     * Reads what is needed of a table.
     *
     * @param skipping conjuncts that the filter above tests, by which the format may leave rows out
     * @param partitions what the partition columns of a wanted row meet, unless testing that fails
     * @param extremes all that is computed of the rows, if that lets the scan leave out further partitions
     */
    record ScanExec(Scan scan, Need need, List<Term> skipping, Term partitions, List<PartitionExtreme> extremes)
            implements PhysicalPlan {
        @Override
        public List<Column> defined() {
            return scan.defined();
        }

        @Override
        public String describe() {
            return scan.describe() + " " + PlanText.pruned(scan.schema(), need)
                    + PlanText.clause("in partitions", Conjuncts.of(List.of(partitions)))
                    + PlanText.clause("only for", extremes)
                    + PlanText.clause("skipping by", skipping);
        }
    }

    /** Counts. */
    record RangeExec(Range range) implements PhysicalPlan {
        @Override
        public List<Column> defined() {
            return range.defined();
        }

        @Override
        public String describe() {
            return range.describe();
        }
    }

    /** Gives one row, or none, in which all columns are null. */
    record ConstantExec(int rows, List<Column> defined) implements PhysicalPlan {
        @Override
        public String describe() {
            return rows == 0 ? "No rows" : "One row";
        }
    }

    /** Reads the rows that are kept of a common table. */
    record CommonTableExec(CommonTableScan scan) implements PhysicalPlan {
        @Override
        public List<Column> defined() {
            return scan.defined();
        }

        @Override
        public String describe() {
            return scan.describe();
        }
    }

    /** Tests conjuncts in their order. */
    record FilterExec(PhysicalPlan input, List<Term> terms) implements Unary, RowWise {
        @Override
        public String describe() {
            return "Filter " + PlanText.list(terms);
        }
    }

    /** Computes values that the operators above use. */
    record ComputeExec(PhysicalPlan input, List<Definition> definitions) implements Unary, RowWise {
        @Override
        public List<Column> defined() {
            return Definition.columns(definitions);
        }

        @Override
        public List<Term> terms() {
            return Definition.terms(definitions);
        }

        @Override
        public String describe() {
            return "Compute " + PlanText.list(definitions);
        }
    }

    /** Loops over a collection where it lies. */
    record GenerateExec(PhysicalPlan input, Generator generator, Term collection, List<Column> defined)
            implements Unary, RowWise {
        @Override
        public List<Term> terms() {
            return List.of(collection);
        }

        @Override
        public String describe() {
            return PlanText.generate(generator, collection, defined);
        }
    }

    /**
     * Runs a plan over each row's own collections, as inner loops.
     *
     * @param kept the columns of that plan which the operators above use
     */
    record NestedLoopExec(
            Join.Kind kind,
            PhysicalPlan input,
            PhysicalPlan loop,
            List<Slot> kept,
            @Nullable Column mark) implements RowWise {
        @Override
        public List<PhysicalPlan> inputs() {
            return List.of(input, loop);
        }

        @Override
        public boolean isDependent() {
            return true;
        }

        @Override
        public boolean passes(int index) {
            return index == 0;
        }

        @Override
        public List<Column> defined() {
            return Lists.concat(Slot.columns(kept), mark == null ? List.of() : List.of(mark));
        }

        @Override
        public List<Term> terms() {
            return Slot.terms(kept);
        }

        @Override
        public String describe() {
            return "Loop within each row " + kind.label() + PlanText.mark(mark);
        }
    }

    /** Writes a row for each of its input. */
    record ProjectExec(PhysicalPlan input, List<Slot> slots) implements Unary, WholeRows {
        @Override
        public List<Column> defined() {
            return Slot.columns(slots);
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public List<Term> terms() {
            return Slot.terms(slots);
        }

        @Override
        public String describe() {
            return "Project " + PlanText.list(slots);
        }
    }

    /** Groups rows in a hash table. The operator is what the statement calls it, for messages. */
    record AggregateExec(PhysicalPlan input, List<Definition> keys, List<Definition> aggregates, String operator)
            implements Unary {
        @Override
        public List<Column> defined() {
            return Definition.columns(Lists.concat(keys, aggregates));
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public List<Term> terms() {
            return Lists.concat(Definition.terms(keys), arguments(aggregates));
        }

        @Override
        public String describe() {
            return PlanText.aggregate(keys, aggregates);
        }
    }

    /**
     * Sorts rows by partition and order, and then computes functions over each partition.
     *
     * @param carried the input's columns that the operators above use
     * @param wanted how many of each partition's first rows they keep
     */
    record WindowExec(
            PhysicalPlan input,
            List<Term> partition,
            List<Sort.Key> order,
            List<Definition> functions,
            List<Slot> carried,
            long wanted)
            implements Unary {
        @Override
        public List<Column> defined() {
            return Lists.concat(Slot.columns(carried), Definition.columns(functions));
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public List<Term> terms() {
            return Stream.of(partition, Sort.Key.terms(order), arguments(functions), Slot.terms(carried))
                    .flatMap(List::stream)
                    .toList();
        }

        @Override
        public String describe() {
            return PlanText.window(functions, partition, order, wanted);
        }
    }

    /** Sorts rows, and gives the first that are wanted. */
    record SortExec(PhysicalPlan input, List<Sort.Key> keys, List<Slot> slots, long wanted)
            implements Unary, WholeRows {
        @Override
        public List<Column> defined() {
            return Slot.columns(slots);
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public List<Term> terms() {
            return Lists.concat(Sort.Key.terms(keys), Slot.terms(slots));
        }

        @Override
        public String describe() {
            return PlanText.sort(keys, wanted) + " keeping " + PlanText.list(slots);
        }
    }

    /** Gives some of the first rows of its input, and stops that. */
    record LimitExec(WholeRows input, long offset, long count) implements Unary, WholeRows {
        @Override
        public String describe() {
            return PlanText.limit(offset, count);
        }
    }

    /** An input of a join, and the call of a {@link JoinKey} or an {@link IntervalKey} over its rows. */
    record JoinInput(PhysicalPlan rows, Term key) {}

    /**
     * Keeps the build side in a table, and looks each probe row up in it. Two rows are partners if their keys fit and are
     * not null, and they meet the residual conjuncts. The probe side is the left of the kind.
     *
     * @param carried the probe side's columns that are used after the lookup
     * @param stored the build side's columns that the table keeps
     * @param output the columns that the operators above use
     */
    record HashJoinExec(
            Join.Kind kind,
            JoinInput probe,
            JoinInput build,
            List<Term> residual,
            List<Slot> carried,
            List<Slot> stored,
            List<Slot> output,
            @Nullable Column mark,
            List<RuntimeFilter.Source> runtimeFilters)
            implements PhysicalPlan {
        /** Returns whether the table notes which of its rows found a partner, to give rows of its own at the end. */
        public boolean marksBuild() {
            return kind.keepsRight() || !kind.givesLeft();
        }

        @Override
        public List<PhysicalPlan> inputs() {
            return List.of(probe.rows(), build.rows());
        }

        @Override
        public List<Column> defined() {
            return Slot.columns(output);
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public List<Term> terms() {
            List<Term> terms = new ArrayList<>(List.of(probe.key(), build.key()));
            terms.addAll(residual);
            Stream.of(carried, stored, output).forEach(slots -> terms.addAll(Slot.terms(slots)));
            runtimeFilters.forEach(source -> terms.add(source.value()));
            terms.removeIf(term -> term.equals(mark));
            return terms;
        }

        @Override
        public String describe() {
            String method = ((Call) build.key()).operation() instanceof JoinKey key
                    ? key.hasParts() ? "Hash" : "Loop"
                    : "Range";
            return method + " join "
                    + kind.label()
                    + (method.equals("Hash") ? " on " + probe.key() + " = " + build.key() : "")
                    + PlanText.clause("where", residual)
                    + PlanText.clause("keeping", stored)
                    + PlanText.clause("making", runtimeFilters)
                    + PlanText.mark(mark);
        }
    }

    /** Gives the rows of each branch in turn. */
    record UnionExec(List<WholeRows> branches, List<Column> defined) implements WholeRows {
        @Override
        public List<PhysicalPlan> inputs() {
            return Collections.unmodifiableList(branches);
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public String describe() {
            return "Union " + PlanText.list(defined);
        }
    }

    /** Computes subplans, from the last to the first, and then gives the rows of the body. */
    record WithExec(WholeRows body, List<Subplan> subplans, List<WholeRows> plans) implements WholeRows {
        @Override
        public List<PhysicalPlan> inputs() {
            return Lists.concat(List.of(body), plans);
        }

        @Override
        public boolean passes(int index) {
            return index == 0;
        }

        @Override
        public String describe() {
            return "With " + PlanText.list(subplans.stream().map(Subplan::name).toList());
        }
    }

    /** Gives a recursion's rows level by level, and keeps only the last two. */
    record RecursionExec(
            WholeRows anchor,
            WholeRows step,
            Subplan.CommonTable previous,
            List<Column> defined,
            Recursion.Bounds bounds)
            implements WholeRows {
        @Override
        public List<PhysicalPlan> inputs() {
            return List.of(anchor, step);
        }

        @Override
        public boolean passes(int index) {
            return false;
        }

        @Override
        public String describe() {
            return "Recursion " + previous.name();
        }
    }

    private static List<Term> arguments(List<Definition> calls) {
        return calls.stream().flatMap(call -> call.term().children().stream()).toList();
    }
}
