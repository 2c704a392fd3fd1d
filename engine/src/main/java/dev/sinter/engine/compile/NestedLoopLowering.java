package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.aggregate.LocalGroups;
import dev.sinter.engine.function.collection.Sorting;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.AggregateExec;
import dev.sinter.engine.physical.ConstantExec;
import dev.sinter.engine.physical.LimitExec;
import dev.sinter.engine.physical.NestedLoopExec;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.RowWise;
import dev.sinter.engine.physical.ProjectExec;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.physical.SortExec;
import dev.sinter.engine.physical.UnionExec;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.runtime.ValueList;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Lowers a subquery over a row's own collections to loops within the code for that row. An operator that must see all
 * its input first keeps it in scratch memory, which the next row uses again.
 */
final class NestedLoopLowering {
    private final RowWiseLowering rowWise;
    private final Scope outer;
    private final Code code;

    NestedLoopLowering(RowWiseLowering rowWise, Scope outer) {
        this.rowWise = rowWise;
        this.outer = outer;
        this.code = outer.code();
    }

    void join(NestedLoopExec join, Consumer<Scope> above) {
        switch (join.kind()) {
            case INNER -> produce(join.loop(), above);
            case SEMI -> code.when(hasRows(join.loop()), () -> above.accept(outer));
            case ANTI -> code.when(Exprs.not(hasRows(join.loop())), () -> above.accept(outer));
            case MARK -> above.accept(RowWiseLowering.withMark(outer, join.mark(), hasRows(join.loop())));
            case LEFT -> {
                // A row without a partner goes round once too, so that the code above is not emitted twice.
                Buffer rows = new Buffer(Slot.columns(join.kept()));
                produce(join.loop(), row -> rows.add(row, join.kept()));
                Expr alone = rows.isEmpty();
                code.repeat(
                        Exprs.choose(alone, Exprs.constant(1), rows.size()),
                        (index, exit) -> above.accept(rows.bind(index, alone)));
            }
            case SINGLE -> {
                Buffer rows = new Buffer(Slot.columns(join.kept()));
                Local several = code.variable("several", Exprs.FALSE);
                code.block(done -> produce(join.loop(), row -> {
                    code.assign(several, Exprs.not(rows.isEmpty()));
                    code.leaveIf(several, done);
                    rows.add(row, join.kept());
                }));
                above.accept(
                        RowWiseLowering.withMark(rows.bind(Exprs.constant(0), rows.isEmpty()), join.mark(), several));
            }
            case RIGHT, FULL, RIGHT_SEMI, RIGHT_ANTI ->
                throw new IllegalStateException(
                        "a loop within a row cannot be a " + join.kind().label() + " join");
        }
    }

    private Expr hasRows(PhysicalPlan plan) {
        Local found = code.variable("found", Exprs.FALSE);
        code.block(done -> produce(plan, row -> {
            code.assign(found, Exprs.TRUE);
            code.leave(done);
        }));
        return found;
    }

    private void produce(PhysicalPlan operator, Consumer<Scope> consumer) {
        Consumer<Scope> above = rowWise.profiler().observe(operator, consumer);
        if (operator instanceof RowWise step) {
            produce(step.input(), row -> rowWise.emit(step, row, above));
        } else if (operator instanceof ConstantExec constant) {
            code.when(
                    Exprs.constant(constant.rows() > 0),
                    () -> above.accept(RowWiseLowering.withNulls(outer, constant.defined())));
        } else if (operator instanceof ProjectExec project) {
            produce(
                    project.input(),
                    row -> above.accept(RowWiseLowering.compute(row, project.defined(), project.terms())));
        } else if (operator instanceof LimitExec limit) {
            limit(limit, above);
        } else if (operator instanceof AggregateExec aggregate) {
            aggregate(aggregate, above);
        } else if (operator instanceof SortExec sort) {
            sort(sort, above);
        } else {
            union((UnionExec) operator, above);
        }
    }

    private void limit(LimitExec limit, Consumer<Scope> above) {
        if (limit.count() == 0) {
            return;
        }
        Local given = code.variable("given", Exprs.constant(-limit.offset()));
        code.block(done -> produce(limit.input(), row -> {
            code.assign(given, Exprs.add(given, Exprs.constant(1L)));
            code.when(Exprs.less(Exprs.constant(0L), given), () -> above.accept(row));
            code.leaveIf(Exprs.equal(given, Exprs.constant(limit.count())), done);
        }));
    }

    private void aggregate(AggregateExec aggregate, Consumer<Scope> above) {
        AggregateStates layout = new AggregateStates(aggregate);
        int words = layout.words();
        int objects = layout.objects();
        Expr groups = code.state()
                .object(
                        LocalGroups.class,
                        "groups",
                        environment -> new LocalGroups(words, objects, environment::reserve));
        Expr states = code.let("states", Exprs.invoke(groups, "states"));
        if (aggregate.keys().isEmpty()) {
            Expr only = Exprs.constant(0);
            code.run(states, "clear", only);
            produce(aggregate.input(), row -> layout.addRow(row, states, (scope, keys) -> only));
            above.accept(layout.bindResults(outer, states, only));
            return;
        }
        code.run(groups, "clear");
        BiFunction<Scope, List<Term>, Expr> group = (scope, keys) -> code.let(
                "group",
                Exprs.invoke(groups, "group", ValueWriter.toKey(code, keys.size(), i -> scope.stream(keys.get(i)))));
        produce(aggregate.input(), row -> layout.addRow(row, states, group));
        code.repeat(
                Exprs.invoke(groups, "size"),
                (index, exit) ->
                        above.accept(layout.bindResults(layout.bindKeys(outer, groups, index), states, index)));
    }

    private void sort(SortExec sort, Consumer<Scope> above) {
        List<Slot> slots = new ArrayList<>(sort.slots());
        sort.keys().forEach(key -> slots.add(Slot.whole("key", key.term())));
        Buffer rows = new Buffer(Slot.columns(slots));
        produce(sort.input(), row -> rows.add(row, slots));
        Expr order = Sorting.positionsInOrder(
                code,
                Elements.of(rows.layout, code.let("size", rows.size()), rows::at),
                (left, right) -> compare(sort, left, right));
        code.repeat(
                rows.size(),
                (index, exit) ->
                        above.accept(rows.bind(code.let("position", Exprs.invoke(order, "get", index)), Exprs.FALSE)));
    }

    private Expr compare(SortExec sort, Value leftRow, Value rightRow) {
        Local order = code.variable("order", Exprs.constant(0));
        code.block(decided -> {
            int field = sort.slots().size();
            for (Sort.Key key : sort.keys()) {
                Value left = leftRow.field(field);
                Value right = rightRow.field(field++);
                code.when(
                        Exprs.or(left.isNull(), right.isNull()),
                        () -> code.assign(
                                order,
                                key.nullsFirst()
                                        ? Ordering.compareNullsFirst(code, left, right)
                                        : Ordering.compareNullsFirst(code, right, left)),
                        () -> code.assign(
                                order,
                                key.ascending()
                                        ? Ordering.compare(code, left, right)
                                        : Ordering.compare(code, right, left)));
                code.leaveIf(Exprs.notEqual(order, Exprs.constant(0)), decided);
            }
        });
        return order;
    }

    private void union(UnionExec union, Consumer<Scope> above) {
        Buffer rows = new Buffer(union.defined());
        for (PhysicalPlan branch : union.branches()) {
            List<Slot> slots = branch.columns().stream()
                    .map(column -> new Slot(column, column, Need.ALL))
                    .toList();
            produce(branch, row -> rows.add(row, slots));
        }
        code.repeat(rows.size(), (index, exit) -> above.accept(rows.bind(index, Exprs.FALSE)));
    }

    /** Rows in scratch memory, which are cleared where this is made. */
    private final class Buffer {
        private final List<Column> columns;
        private final StructType layout;
        private final Expr list;

        Buffer(List<Column> columns) {
            this.columns = columns;
            this.layout = Column.structOf(columns);
            this.list =
                    code.state().object(ValueList.class, "rows", environment -> new ValueList(environment::reserve));
            code.run(list, "clear");
        }

        void add(Scope row, List<Slot> slots) {
            Expr bytes = ValueWriter.toRow(
                    code, slots.size(), i -> row.stream(slots.get(i).term()), Slot.needOf(slots));
            code.run(list, "add", bytes, Exprs.constant(0));
        }

        Expr size() {
            return Exprs.invoke(list, "size");
        }

        Expr isEmpty() {
            return code.let("empty", Exprs.equal(size(), Exprs.constant(0)));
        }

        Value at(Expr index) {
            return Value.of(
                    code, layout, Exprs.invoke(list, "get", index, code.state().slice()));
        }

        /** Adds the columns of a row to the outer scope. They are null where {@code absent}. */
        Scope bind(Expr index, Expr absent) {
            Value row = Value.unless(code, absent, layout, () -> at(index));
            return outer.bindOnDemand(columns, i -> row.map(code, columns.get(i).type(), present -> present.field(i)));
        }
    }
}
