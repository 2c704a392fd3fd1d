package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.GROUPING_COLUMN_MISMATCH;
import static dev.sinter.ErrorCondition.GROUPING_ID_COLUMN_MISMATCH;
import static dev.sinter.ErrorCondition.GROUPING_SIZE_LIMIT_EXCEEDED;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.function.aggregate.SortMaps;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The sets of {@code ROLLUP}, {@code CUBE} and {@code GROUPING SETS}. They need no operator of their own: a generator
 * repeats each row with the id of each set, and the aggregate groups by the set and by keys that are null outside it.
 */
final class GroupingSets {
    private static final int MAX_SETS = 1 << 14;

    private final Binder binder;
    private final Canonical canonical;
    private final List<Term> keys;

    /** For each set, a bit for each key that it leaves out. */
    private final List<Long> ids = new ArrayList<>();

    private final Column number = new Column("grouping_set", DataType.INT);
    private final Column id = new Column("grouping_id", DataType.BIGINT);
    private final List<Definition> computedKeys = new ArrayList<>();

    /** Works out the sets, given the term of each key as it is written. */
    GroupingSets(
            Binder binder, Canonical canonical, PlanNode.Grouping grouping, Function<ExpressionNode, Term> resolve) {
        this.binder = binder;
        this.canonical = canonical;
        Map<Integer, Term> distinct = new LinkedHashMap<>();
        IdentityHashMap<ExpressionNode, Term> terms = new IdentityHashMap<>();
        Consumer<ExpressionNode> addKey = node -> {
            Term key = terms.computeIfAbsent(node, resolve);
            distinct.putIfAbsent(canonical.of(key), key);
        };
        grouping.listedKeys().forEach(addKey);
        grouping.elements().forEach(element -> element.sets().forEach(set -> set.forEach(addKey)));
        this.keys = List.copyOf(distinct.values());
        if (keys.size() > Long.SIZE) {
            throw tooLarge(Long.SIZE + " keys");
        }
        List<Long> included = List.of(0L);
        for (PlanNode.GroupingElement element : grouping.elements()) {
            List<Long> operands = element.sets().stream()
                    .map(set -> set.stream()
                            .map(node -> 1L << bitOf(Objects.requireNonNull(terms.get(node))))
                            .reduce(0L, (left, right) -> left | right))
                    .toList();
            included = product(included, setsOf(element.kind(), operands));
        }
        long all = keys.isEmpty() ? 0 : -1L >>> (Long.SIZE - keys.size());
        included.forEach(set -> ids.add(all & ~set));
        keys.forEach(key -> computedKeys.add(Definition.of(key.toString(), SortMaps.of(key))));
    }

    private static List<Long> setsOf(PlanNode.GroupingKind kind, List<Long> operands) {
        return switch (kind) {
            case KEY, SETS -> operands;
            case CUBE ->
                operands.stream().map(operand -> List.of(operand, 0L)).reduce(List.of(0L), GroupingSets::product);
            case ROLLUP -> {
                Deque<Long> sets = new ArrayDeque<>(List.of(0L));
                operands.forEach(operand -> sets.addFirst(sets.getFirst() | operand));
                yield List.copyOf(sets);
            }
        };
    }

    private static List<Long> product(List<Long> first, List<Long> second) {
        if ((long) first.size() * second.size() > MAX_SETS) {
            throw tooLarge(MAX_SETS + " sets");
        }
        return first.stream()
                .flatMap(left -> second.stream().map(right -> left | right))
                .toList();
    }

    private static SinterException tooLarge(String limit) {
        return new SinterException(
                GROUPING_SIZE_LIMIT_EXCEEDED, "Grouping sets may have at most " + limit + ". Split the query.");
    }

    private int bitOf(Term key) {
        return keys.size() - 1 - numbersOf(keys).indexOf(canonical.of(key));
    }

    private List<Integer> numbersOf(List<Term> terms) {
        return terms.stream().map(canonical::of).toList();
    }

    /** Returns the id of a row's set, beneath the aggregate. */
    Term id() {
        return ids.size() == 1 ? Literal.of(ids.get(0)) : id;
    }

    /** Hands over what to group by: each term that the query may name above the groups, and its value beneath them. */
    void forEachKey(BiConsumer<Term, Term> action) {
        for (int i = 0; i < keys.size(); i++) {
            Column value = computedKeys.get(i).column();
            long bit = 1L << (keys.size() - 1 - i);
            Term inSet = call("=", call("&", id(), Literal.of(bit)), Literal.of(0L));
            boolean always = ids.stream().allMatch(each -> (each & bit) == 0);
            Term key = always ? value : call("if", inSet, value, Literal.nullOf(value.type()));
            action.accept(keys.get(i), binder.cast(key, value.type(), Call.NOWHERE));
        }
        if (ids.size() > 1) {
            action.accept(id, id);
        }
        if (new HashSet<>(ids).size() < ids.size()) {
            action.accept(number, number);
        }
    }

    /** Returns a call of {@code grouping} or {@code grouping_id} as a term over {@link #id}. */
    Term valueOf(Call call) {
        if (call.operation() == GroupingCall.GROUPING_ID) {
            if (!call.arguments().isEmpty() && !numbersOf(call.arguments()).equals(numbersOf(keys))) {
                throw new SinterException(
                                GROUPING_ID_COLUMN_MISMATCH,
                                "grouping_id takes no arguments, or all the keys in their order: " + keys + ".")
                        .at(call.position());
            }
            return id();
        }
        if (!numbersOf(keys).contains(canonical.of(call.argument(0)))) {
            throw new SinterException(
                            GROUPING_COLUMN_MISMATCH, call.argument(0) + " is not a key. Use one of " + keys + ".")
                    .at(call.position());
        }
        return call("bit_get", id(), Literal.of(bitOf(call.argument(0))));
    }

    /** Returns the rows of a relation, each with its keys computed and once for every set. */
    LogicalPlan expand(LogicalPlan input) {
        LogicalPlan keyed = Compute.of(input, computedKeys);
        if (ids.size() == 1) {
            return keyed;
        }
        Term array =
                call("array", ids.stream().map(each -> Literal.of((long) each)).toArray(Term[]::new));
        return new Generate(
                keyed,
                new Generator("posexplode", false, true, false),
                binder.folder().fold(array),
                List.of(number, id));
    }

    private Term call(String function, Term... arguments) {
        return binder.call(function, Call.NOWHERE, arguments);
    }
}
