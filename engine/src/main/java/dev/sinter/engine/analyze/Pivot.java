package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.INCOMPARABLE_PIVOT_COLUMN;
import static dev.sinter.ErrorCondition.MISSING_AGGREGATION;
import static dev.sinter.ErrorCondition.NON_LITERAL_PIVOT_VALUES;
import static dev.sinter.ErrorCondition.PIVOT_VALUE_DATA_TYPE_MISMATCH;
import static dev.sinter.ErrorCondition.STATEMENT_TOO_LARGE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.AggregateFunction;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.function.aggregate.SortMaps;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Resolves {@code PIVOT} to aggregates. A cell is one aggregate's result for one group and one value. As in Spark, a cell
 * of no rows is null if every aggregate gives a number or a boolean, and is otherwise the aggregate of no rows.
 */
final class Pivot {
    /** One of the values: the name that it gives its columns, and the constant that the pivot's column is compared with. */
    private record Choice(String name, Term value) {}

    private final PlanNode.Pivot node;
    private final Binder binder;
    private final Analyzed input;
    private final Resolver resolver;
    private final Term column;
    private final List<Term> aggregates;
    private final List<Choice> choices;

    Pivot(Analyzer analyzer, PlanNode.Pivot node) {
        this.node = node;
        this.binder = analyzer.binder();
        this.input = analyzer.analyze(node.input());
        this.resolver = analyzer.resolver(input.names());
        this.column = resolver.resolve(node.column(), Clause.GROUP_BY);
        if (!Types.isOrderable(column.type())) {
            throw new SinterException(
                            INCOMPARABLE_PIVOT_COLUMN,
                            "PIVOT cannot compare " + column + ", as it is or holds a map. Use its sorted entries.")
                    .at(node.column().position());
        }
        if ((long) node.aggregates().size() * node.values().size() > SelectList.MAX_COLUMNS) {
            throw new SinterException(
                    STATEMENT_TOO_LARGE,
                    "This PIVOT has more than " + SelectList.MAX_COLUMNS + " columns. List fewer values.");
        }
        this.aggregates = node.aggregates().stream().map(this::aggregate).toList();
        this.choices = node.values().stream().map(this::choice).toList();
    }

    private Term aggregate(ExpressionNode written) {
        Term term = resolver.resolve(written, Clause.PIVOT);
        GroupingCall.refuseIn(term);
        Set<Column> outside = Terms.columns(eachAggregate(term, call -> Literal.nullOf(call.type())));
        outside.retainAll(new HashSet<>(input.relation().columns()));
        if (!outside.isEmpty()) {
            throw new SinterException(
                            MISSING_AGGREGATION,
                            "`" + input.names().nameOf(outside.iterator().next())
                                    + "` has many values in a cell of PIVOT. Put it in an aggregate such as max.")
                    .at(written.position());
        }
        return term;
    }

    private static Term eachAggregate(Term term, Function<Call, Term> rewrite) {
        return Terms.replaceCalls(term, AggregateCall.class, rewrite);
    }

    private Choice choice(ExpressionNode written) {
        int position = written.position();
        Term value = binder.known(resolver.resolve(written));
        if (!value.isConstant()) {
            throw new SinterException(
                            NON_LITERAL_PIVOT_VALUES,
                            "The values of PIVOT name its columns, so " + value + " must be a constant.")
                    .at(position);
        }
        if (!CastRules.allows(value.type(), column.type(), CastMode.LEGACY)) {
            throw new SinterException(
                            PIVOT_VALUE_DATA_TYPE_MISMATCH,
                            "The value " + value + " is " + value.type() + ", and PIVOT's column is " + column.type()
                                    + ". Give a value of that type.")
                    .at(position);
        }
        CastMode mode = binder.ansi() && CastRules.allows(value.type(), column.type(), CastMode.ANSI)
                ? CastMode.ANSI
                : CastMode.LEGACY;
        Literal compared = binder.folder()
                .fold(binder.cast(value, Retype.withoutChar(column).type(), mode, position));
        if (written instanceof ExpressionNode.Alias alias) {
            return new Choice(alias.names().get(0), compared);
        }
        Literal text = binder.folder().fold(binder.cast(value, DataType.STRING, position));
        return new Choice(text.isNull() ? "null" : text.stringValue(), compared);
    }

    Analyzed analyze() {
        Set<Column> used = Terms.columns(column);
        aggregates.forEach(aggregate -> Terms.forEachColumn(aggregate, used::add));
        KeptColumns keys = node.keys() == null
                ? KeptColumns.allBut(input, used)
                : KeptColumns.listed(input, resolver, node.keys(), Clause.GROUP_BY);
        Map<Column, Definition> groups = new LinkedHashMap<>();
        for (Namespace.Entry key : keys.entries()) {
            groups.putIfAbsent(key.column(), Definition.of(key.name(), SortMaps.of(key.column())));
        }
        Map<Term, Definition> calls = new LinkedHashMap<>();
        LogicalPlan rows = keys.relation();
        BiFunction<Term, Choice, Term> cell;
        if (aggregates.stream()
                .map(Term::type)
                .allMatch(type -> Types.isNumeric(type) || type.equals(DataType.BOOLEAN))) {
            // Each row is aggregated once, by its group and its value. A second aggregate turns values into columns.
            Definition value = Definition.of(column.toString(), Retype.withoutChar(column));
            Map<Term, Definition> ofValue = new LinkedHashMap<>();
            aggregates.forEach(aggregate -> lifted(aggregate, ofValue));
            List<Definition> byValue = new ArrayList<>(groups.values());
            byValue.add(value);
            rows = new Aggregate(rows, byValue, List.copyOf(ofValue.values()), "PIVOT");
            groups.replaceAll((key, below) -> Definition.of(below.column().name(), below.column()));
            cell = (aggregate, choice) ->
                    only((Call) call("first", lifted(aggregate, ofValue)), call("<=>", value.column(), choice.value));
        } else {
            cell = (aggregate, choice) ->
                    eachAggregate(aggregate, call -> only(skippingNulls(call), call("<=>", column, choice.value)));
        }
        List<Definition> cells = new ArrayList<>();
        for (Choice choice : choices) {
            for (int i = 0; i < aggregates.size(); i++) {
                String suffix = aggregates.size() == 1
                        ? ""
                        : "_" + ColumnNames.of(node.aggregates().get(i), aggregates.get(i));
                cells.add(Definition.of(choice.name + suffix, lifted(cell.apply(aggregates.get(i), choice), calls)));
            }
        }
        Namespace names = new Namespace(keys.entries().stream()
                .map(key -> key.withColumn(
                        Objects.requireNonNull(groups.get(key.column())).column()))
                .toList());
        LogicalPlan grouped = new Aggregate(rows, List.copyOf(groups.values()), List.copyOf(calls.values()), "PIVOT");
        return new Analyzed(Compute.of(grouped, cells), names.plus(Namespace.of(null, Definition.columns(cells))));
    }

    /** Returns a term with columns in place of its aggregates, and defines those that are new. */
    private static Term lifted(Term term, Map<Term, Definition> definitions) {
        return eachAggregate(
                term,
                call -> definitions
                        .computeIfAbsent(call, key -> Definition.of(key.toString(), key))
                        .column());
    }

    /** Returns an aggregate of only those of its rows that meet a condition. */
    private static Term only(Call call, Term condition) {
        AggregateCall aggregate = (AggregateCall) call.operation();
        List<Term> arguments = new ArrayList<>(aggregate.arguments(call));
        arguments.add(aggregate.filtered() ? Connective.AND.of(List.of(condition, aggregate.filter(call))) : condition);
        return new Call(
                new AggregateCall(aggregate.function(), aggregate.distinct(), true),
                call.type(),
                arguments,
                call.position());
    }

    /** Spark leaves out the rows of other values by making them null, and so has first and last skip every null. */
    private static Call skippingNulls(Call call) {
        AggregateCall aggregate = (AggregateCall) call.operation();
        if (!Set.of("first", "last").contains(aggregate.function().label())) {
            return call;
        }
        AggregateFunction skipping = Objects.requireNonNull(aggregate.function().ignoringNulls(true));
        return new Call(
                new AggregateCall(skipping, aggregate.distinct(), aggregate.filtered()),
                call.type(),
                call.arguments(),
                call.position());
    }

    private Term call(String function, Term... arguments) {
        return binder.call(function, node.position(), arguments);
    }
}
