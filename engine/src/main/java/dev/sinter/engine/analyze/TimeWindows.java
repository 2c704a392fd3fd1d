package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.MISSING_AGGREGATION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.function.window.Frame;
import dev.sinter.engine.function.window.FramedAggregate;
import dev.sinter.engine.function.window.WindowCall;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Gives the input of a {@code SELECT} that calls {@code window} or {@code session_window} a column of that name. A row is
 * repeated for each window that holds its time, and dropped if there is none.
 */
final class TimeWindows {
    private static final String SESSION = "session_window";

    private final Analyzer analyzer;
    private final PlanNode.Select select;
    private final IdentityHashMap<ExpressionNode, Term> calls = new IdentityHashMap<>(0);
    private Analyzed rows;

    TimeWindows(Analyzer analyzer, PlanNode.Select select, Analyzed input) {
        this.analyzer = analyzer;
        this.select = select;
        this.rows = input;
        List<ExpressionNode.Call> found = callsIn(Lists.concat(keys(), select.items()));
        if (!found.isEmpty()) {
            // The other clauses may repeat the window, but not bring one in.
            addColumns(callsIn(Children.of(select)));
            refuseTimeOfGroups();
        }
    }

    static boolean isWindow(Node node) {
        return node instanceof ExpressionNode.Call call
                && (call.name().equals("window") || call.name().equals(SESSION));
    }

    Analyzed rows() {
        return rows;
    }

    /** Returns the column for each of the calls. */
    IdentityHashMap<ExpressionNode, Term> calls() {
        return calls;
    }

    /** Returns the calls among some expressions that are in no other such call. */
    private static List<ExpressionNode.Call> callsIn(List<? extends Node> expressions) {
        List<ExpressionNode.Call> found = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(expressions);
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (isWindow(node)) {
                found.add((ExpressionNode.Call) node);
            } else if (!(node instanceof PlanNode)) {
                pending.addAll(Children.of(node));
            }
        }
        return found;
    }

    /** Spark computes {@code window_time} beneath the groups, so it must be a key itself. */
    private void refuseTimeOfGroups() {
        List<ExpressionNode> keys = writtenKeys(analyzer.resolver(rows.names()));
        if (keys.isEmpty() || keys.stream().anyMatch(TimeWindows::isTime)) {
            return;
        }
        for (ExpressionNode item : select.items()) {
            if (isTime(item)) {
                throw new SinterException(
                                MISSING_AGGREGATION,
                                "window_time cannot stand beside the GROUP BY of its window, here as in Spark. Move it to an outer SELECT.")
                        .at(item.position());
            }
        }
    }

    private static boolean isTime(ExpressionNode node) {
        return Nodes.withoutAlias(node) instanceof ExpressionNode.Call call
                && call.name().equals("window_time");
    }

    private List<ExpressionNode> keys() {
        PlanNode.Grouping grouping = select.grouping();
        return grouping == null
                ? List.of()
                : grouping.elements().stream()
                        .flatMap(element -> element.sets().stream())
                        .flatMap(List::stream)
                        .toList();
    }

    private void addColumns(List<ExpressionNode.Call> found) {
        List<ExpressionNode.Call> inner = callsIn(
                found.stream().flatMap(call -> call.arguments().stream()).toList());

        if (!inner.isEmpty()) {
            addColumns(inner);
        }
        ExpressionNode.Call first = found.get(0);
        Resolver resolver = analyzer.resolver(rows.names()).given(calls);
        Term windows = bind(resolver, first);
        for (ExpressionNode.Call call : found) {
            if (!bind(resolver, call).equals(windows)) {
                throw new SinterException(
                                UNSUPPORTED_FEATURE,
                                "A SELECT can have only one time window. Move this one to a subquery.")
                        .at(call.position());
            }
        }
        Generator explode = new Generator("explode", false, false, false);
        Generate generate = TableFunctions.generate(
                rows.relation(), explode.of(windows, first.position()), false, List.of(first.name()));
        Column each = generate.generated().get(0);
        rows = new Analyzed(generate, rows.names());
        List<ExpressionNode> keys = first.name().equals(SESSION) ? writtenKeys(resolver) : List.of();
        // Sessions are merged only where the whole of one is a key.
        Column window = keys.stream().anyMatch(key -> isSession(key, resolver)) ? sessions(resolver, keys, each) : each;
        // Of two windows with one name, that of the inner call keeps it.
        if (inner.stream().noneMatch(call -> call.name().equals(first.name()))) {
            rows = new Analyzed(
                    rows.relation(),
                    rows.names()
                            .plus(new Namespace(
                                    List.of(Namespace.Entry.of(null, window).withReach(Namespace.Reach.METADATA)))));
        }
        found.forEach(call -> calls.put(call, window));
    }

    /** Returns the array of a row's windows. */
    private Term bind(Resolver resolver, ExpressionNode.Call call) {
        analyzer.catalog().checkAllowed(call.name());
        List<Term> arguments = call.arguments().stream()
                .map(argument -> resolver.resolve(argument, Clause.GROUP_BY))
                .toList();
        return analyzer.binder().call(call.name() + "s", call.position(), arguments);
    }

    /** Merges the windows that touch, among the rows that agree in the other keys. */
    private Column sessions(Resolver resolver, List<ExpressionNode> keys, Column own) {
        List<Term> partition = keys.stream()
                .filter(key -> !isSession(key, resolver))
                .flatMap(key -> key instanceof ExpressionNode.Star star
                        ? Stars.expand(resolver.scope(), star).stream().map(Stars.Item::term)
                        : Stream.of(resolver.resolve(key, Clause.SELECT)))
                .filter(key -> !key.isConstant() && Terms.find(key, Operation.Lifted.class) == null)
                .toList();
        Term start = GetField.of(own, 0);
        Term end = GetField.of(own, 1);
        List<Sort.Key> byStart = List.of(new Sort.Key(start, true, true));
        Frame earlier = new Frame(true, Frame.End.UNBOUNDED, new Frame.End(Frame.Kind.RELATIVE, -1));
        Term reach = over("max", end, partition, byStart, earlier);
        Term opens = call("if", call("<=", start, reach), Literal.nullOf(start.type()), start);
        Term first = over("max", opens, partition, byStart, Frame.RANGE_SO_FAR);
        Term last = over("max", end, Lists.concat(partition, List.of(first)), List.of(), Frame.WHOLE);
        Definition session = Definition.of(SESSION, MakeStruct.of(List.of("start", "end"), List.of(first, last)));
        rows = rows.map(input -> Compute.of(input, List.of(session)));
        return session.column();
    }

    /** Returns the expressions of the keys. Those of {@code ALL} are among the items. */
    private List<ExpressionNode> writtenKeys(Resolver resolver) {
        return select.grouping() != null && select.grouping().all()
                ? select.items()
                : keys().stream().map(key -> itemFor(key, resolver)).toList();
    }

    private static boolean isSession(ExpressionNode key, Resolver resolver) {
        return isWindow(Nodes.withoutAlias(key))
                || (key instanceof ExpressionNode.Name name
                        && String.join(".", name.parts()).equalsIgnoreCase(SESSION)
                        && resolver.scope().findName(name) == null);
    }

    /** A key may be the number or the alias of an item. */
    private ExpressionNode itemFor(ExpressionNode key, Resolver resolver) {
        for (int i = 0; i < select.items().size(); i++) {
            ExpressionNode item = select.items().get(i);
            boolean named = key instanceof ExpressionNode.Name name
                    && item instanceof ExpressionNode.Alias alias
                    && resolver.scope()
                            .reference(name.parts())
                            .hasAt(0, alias.names().get(0))
                    && resolver.scope().findName(name) == null;
            if (named || (key instanceof ExpressionNode.Literal ordinal && Objects.equals(ordinal.value(), i + 1))) {
                return item;
            }
        }
        return key;
    }

    private Column over(String aggregate, Term value, List<Term> partition, List<Sort.Key> order, Frame frame) {
        Call plain = (Call) call(aggregate, value);
        WindowCall framed = new WindowCall(new FramedAggregate(((AggregateCall) plain.operation()).inWindow()), frame);
        Definition result = Definition.of(aggregate, new Call(framed, plain.type(), plain.arguments(), Call.NOWHERE));
        rows = rows.map(input -> new Window(input, partition, order, List.of(result)));
        return result.column();
    }

    private Term call(String function, Term... arguments) {
        return analyzer.binder().call(function, select.position(), arguments);
    }
}
