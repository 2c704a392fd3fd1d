package dev.sinter.engine.fragment;

import static dev.sinter.ErrorCondition.EXPRESSION_TYPE_IS_NOT_ORDERABLE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.AggregateFunction;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.function.window.Frame;
import dev.sinter.engine.function.window.FramedAggregate;
import dev.sinter.engine.function.window.WindowCall;
import dev.sinter.engine.function.window.WindowFunction;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the operators of one fragment into a logical plan. Each input becomes a scan, under its number. */
public final class RelationBinder {
    /** A plan, and those of its columns that a relation gives, in their order. */
    private record Bound(LogicalPlan plan, List<Column> columns) {}

    private final Binder binder;
    private final Parameters parameters;
    private final Map<Integer, Bound> given = new HashMap<>();
    private final Map<String, Relation> inputs = new TreeMap<>();

    public RelationBinder(Binder binder, List<DataType> parameterTypes) {
        this.binder = binder;
        this.parameters = new Parameters(structOf(parameterTypes), new Slice());
    }

    /** Has the rows of a plan stand for the input of a number. */
    public RelationBinder withInput(int input, Project rows) {
        List<Definition> plain = rows.definitions().stream()
                .map(each -> Definition.of(each.column().name(), Retype.withoutChar(each.term())))
                .toList();
        given.put(input, new Bound(Compute.of(rows.input(), plain), Definition.columns(plain)));
        return this;
    }

    /** Returns a whole plan, and refuses one whose columns have other types than are expected. */
    public With bind(Relation root, StructType expected) {
        Bound bound = bind(root);
        ScalarBinder.require(expected, Column.structOf(bound.columns()), "the result");
        List<Definition> result = IntStream.range(0, expected.size())
                .mapToObj(i -> Definition.of(
                        expected.field(i).name(),
                        ScalarBinder.as(
                                expected.field(i).type(), bound.columns().get(i), "a column")))
                .toList();
        return new With(new Project(bound.plan(), result), List.of());
    }

    /** Returns the leaves that have been bound, by the keys of their scans. */
    public Map<String, Relation> inputs() {
        return Map.copyOf(inputs);
    }

    /** Returns a struct whose fields are named as positional parameters are. */
    public static StructType structOf(List<DataType> types) {
        return StructType.of(IntStream.range(0, types.size())
                .mapToObj(i -> StructField.of(Parameters.nameOf(null, i), types.get(i)))
                .toList());
    }

    private Bound bind(Relation relation) {
        if (relation instanceof Relation.Rows rows) {
            Bound known = given.get(rows.input());
            return known != null ? known : scan("rows" + rows.input(), rows, structOf(rows.types()));
        } else if (relation instanceof Relation.Files files) {
            return scan(files.format() + files.input(), files, files.schema());
        } else if (relation instanceof Relation.Filter filter) {
            Bound input = bind(filter.input());
            return new Bound(Filter.of(input.plan(), over(input.columns()).bind(filter.conjuncts())), input.columns());
        } else if (relation instanceof Relation.Project project) {
            return project(project, bind(project.input()));
        } else if (relation instanceof Relation.Generate generate) {
            return generate(generate, bind(generate.input()));
        } else if (relation instanceof Relation.Aggregate aggregate) {
            return aggregate(aggregate, bind(aggregate.input()));
        } else if (relation instanceof Relation.Join join) {
            return join(join, bind(join.left()), bind(join.right()));
        } else if (relation instanceof Relation.Sort sort) {
            Bound input = bind(sort.input());
            return new Bound(new Sort(input.plan(), keys(sort.keys(), over(input.columns()))), input.columns());
        }
        Relation.Window window = (Relation.Window) relation;
        return window(window, bind(window.input()));
    }

    private ScalarBinder over(List<Column> columns) {
        return new ScalarBinder(binder, parameters, columns, List.of());
    }

    private Bound scan(String key, Relation leaf, StructType schema) {
        inputs.put(key, leaf);
        Scan scan = Scan.of(key, schema, List.of());
        return new Bound(scan, scan.defined());
    }

    private Bound project(Relation.Project project, Bound input) {
        List<Definition> computed = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        for (Term term : over(input.columns()).bind(project.columns())) {
            if (term instanceof Column column) {
                columns.add(column);
            } else {
                Definition definition = Definition.of("column" + columns.size(), term);
                computed.add(definition);
                columns.add(definition.column());
            }
        }
        return new Bound(Compute.of(input.plan(), computed), columns);
    }

    private Bound generate(Relation.Generate generate, Bound input) {
        Call call = (Call) over(input.columns()).call(generate.generator());
        ScalarBinder.require(
                generate.generator().type(), call.type(), generate.generator().function());
        List<Column> generated = Column.allOf((StructType) call.type());
        return new Bound(
                new Generate(input.plan(), (Generator) call.operation(), call.argument(0), generated),
                Lists.concat(input.columns(), generated));
    }

    private Bound aggregate(Relation.Aggregate aggregate, Bound input) {
        ScalarBinder scalars = over(input.columns());
        List<Definition> keys = aggregate.keys().stream()
                .map(key -> Definition.of("key", orderable(scalars.bind(key))))
                .toList();
        // Sums, means and their flags often ask for the same count.
        Map<Term, Definition> distinct = new LinkedHashMap<>();
        List<Column> measures = aggregate.measures().stream()
                .map(measure -> distinct.computeIfAbsent(
                                measure(measure, scalars),
                                call -> Definition.of(measure.call().function(), call))
                        .column())
                .toList();
        return new Bound(
                new Aggregate(input.plan(), keys, List.copyOf(distinct.values()), "GROUP BY"),
                Lists.concat(Definition.columns(keys), measures));
    }

    /** Returns the call of an aggregate, or of a window function that has no frame yet. */
    private static Call measure(Relation.Measure measure, ScalarBinder scalars) {
        Call call = (Call) scalars.call(measure.call());
        ScalarBinder.require(measure.call().type(), call.type(), measure.call().function());
        if (call.operation() instanceof WindowCall unframed) {
            WindowFunction function = measure.ignoresNulls()
                    ? Objects.requireNonNull(unframed.function().ignoringNulls(true))
                    : unframed.function();
            return new Call(new WindowCall(function, Frame.WHOLE), call.type(), call.arguments(), Call.NOWHERE);
        }
        AggregateCall plain = (AggregateCall) call.operation();
        AggregateFunction function = measure.ignoresNulls()
                ? Objects.requireNonNull(plain.function().ignoringNulls(true))
                : plain.function();
        Scalar filter = measure.filter();
        return new Call(
                new AggregateCall(function, plain.distinct(), filter != null),
                call.type(),
                filter == null ? call.arguments() : Lists.concat(call.arguments(), List.of(scalars.bind(filter))),
                Call.NOWHERE);
    }

    private Bound join(Relation.Join join, Bound left, Bound right) {
        List<Column> both = Lists.concat(left.columns(), right.columns());
        List<Term> conjuncts = over(both).bind(join.conjuncts());
        Join.Kind kind = Join.Kind.valueOf(join.kind().name());
        Column mark = kind.isMarking() ? new Column("exists", DataType.BOOLEAN) : null;
        Join joined = join.buildsLeft()
                ? Join.of(kind.mirrored(), right.plan(), left.plan(), conjuncts)
                : Join.of(kind, left.plan(), right.plan(), conjuncts, mark);
        return new Bound(
                DeferredColumns.above(joined),
                kind.givesRight() ? both : Lists.concat(left.columns(), joined.defined()));
    }

    private Bound window(Relation.Window window, Bound input) {
        ScalarBinder scalars = over(input.columns());
        List<Term> partition = scalars.bind(window.partition()).stream()
                .map(RelationBinder::orderable)
                .toList();
        List<Definition> functions = window.functions().stream()
                .map(framed -> Definition.of(framed.function().call().function(), framed(framed, scalars)))
                .toList();
        return new Bound(
                new Window(input.plan(), partition, keys(window.order(), scalars), functions),
                Lists.concat(input.columns(), Definition.columns(functions)));
    }

    private static Term framed(Relation.Framed framed, ScalarBinder scalars) {
        Call call = measure(framed.function(), scalars);
        WindowFunction function = call.operation() instanceof WindowCall unframed
                ? unframed.function()
                : new FramedAggregate(((AggregateCall) call.operation()).inWindow());
        Frame frame = !function.usesFrame() || (framed.start() == null && framed.end() == null)
                ? Frame.WHOLE
                : new Frame(framed.byRows(), end(framed.start()), end(framed.end()));
        return new Call(new WindowCall(function, frame), call.type(), call.arguments(), Call.NOWHERE);
    }

    private static Frame.End end(@Nullable Integer offset) {
        return offset == null ? Frame.End.UNBOUNDED : new Frame.End(Frame.Kind.RELATIVE, offset);
    }

    private static List<Sort.Key> keys(List<Relation.SortKey> keys, ScalarBinder scalars) {
        return keys.stream()
                .map(key -> new Sort.Key(orderable(scalars.bind(key.value())), key.ascending(), key.nullsFirst()))
                .toList();
    }

    private static Term orderable(Term key) {
        if (!Types.isOrderable(key.type())) {
            throw new SinterException(
                    EXPRESSION_TYPE_IS_NOT_ORDERABLE, "A key of type " + key.type() + " has no order. Use another.");
        }
        return key;
    }
}
