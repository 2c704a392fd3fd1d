package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.AMBIGUOUS_LATERAL_COLUMN_ALIAS;
import static dev.sinter.ErrorCondition.GROUP_BY_POS_OUT_OF_RANGE;
import static dev.sinter.ErrorCondition.MULTI_ALIAS_WITHOUT_GENERATOR;
import static dev.sinter.ErrorCondition.ORDER_BY_POS_OUT_OF_RANGE;
import static dev.sinter.ErrorCondition.STAR_GROUP_BY_POS;
import static dev.sinter.ErrorCondition.STATEMENT_TOO_LARGE;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The items of a {@code SELECT}, resolved over its input. An item may use the alias of an earlier one, and then holds
 * that item's column, so that a chain of them never multiplies the tree.
 */
final class SelectList {
    /** Stars can double the columns at each level of a query. */
    static final int MAX_COLUMNS = 200_000;

    /**
     * One item.
     *
     * @param source the input's entry that it passes on under the same name, if it does
     * @param columns the one column that it defines, or those of a generator
     */
    record Item(Namespace.@Nullable Entry source, Term term, List<Column> columns, int position) {
        boolean isGenerator() {
            return Terms.asCall(term, Generator.class) != null;
        }
    }

    private final List<Item> items = new ArrayList<>();
    private final Map<String, List<Column>> aliases = new HashMap<>();

    /** The names in {@code generator AS (name, ...)}, which any other alias hides. */
    private final Map<String, List<Column>> listedAliases = new HashMap<>();

    private final Map<String, List<Column>> byName = new HashMap<>();
    /** The term of each item's column, over the input alone. */
    private final Map<Column, Term> expansions = new HashMap<>();

    private final Set<Column> generated = new HashSet<>();
    private final IdentityHashMap<ExpressionNode, Item> generators = new IdentityHashMap<>(0);
    private final Resolver resolver;
    private boolean usesAliases;
    private boolean hasStar;

    SelectList(Resolver input, List<ExpressionNode> nodes) {
        this.resolver = input.withScope(scope -> scope.orElse(this::findAlias));
        for (ExpressionNode node : nodes) {
            if (node instanceof ExpressionNode.Star star) {
                hasStar = true;
                for (Stars.Item item : Stars.expand(input.scope(), star)) {
                    add(item.source(), item.name(), item.term(), star.position());
                    if (item.source() == null) {
                        addAliases(aliases);
                    }
                }
            } else {
                add(node, resolver.resolve(node, Clause.SELECT), input);
            }
        }
    }

    private void add(ExpressionNode node, Term term, Resolver input) {
        List<String> names = node instanceof ExpressionNode.Alias alias ? alias.names() : List.of();
        Call generator = Terms.asCall(term, Generator.class);
        if (generator != null) {
            List<Column> columns = TableFunctions.columnsOf(generator, names);
            generated.addAll(columns);
            items.add(new Item(null, term, columns, node.position()));
            generators.put(node, items.get(items.size() - 1));
        } else if (names.size() > 1) {
            throw new SinterException(
                            MULTI_ALIAS_WITHOUT_GENERATOR, "Only a generator gives several columns. Give one name.")
                    .at(node.position());
        } else {
            add(input.scope().plainEntry(node, term), ColumnNames.of(node, term), term, node.position());
        }
        if (!names.isEmpty() || isField(node, term)) {
            addAliases(names.size() > 1 ? listedAliases : aliases);
        }
    }

    /** A field is its own alias. */
    private static boolean isField(ExpressionNode node, Term term) {
        return node instanceof ExpressionNode.Field
                || (node instanceof ExpressionNode.Name name && name.parts().size() > 1 && !(term instanceof Column));
    }

    /** Lets later items use the names of the last one. */
    private void addAliases(Map<String, List<Column>> known) {
        for (Column column : items.get(items.size() - 1).columns()) {
            known.computeIfAbsent(column.name().toLowerCase(Locale.ROOT), key -> new ArrayList<>(1))
                    .add(column);
        }
    }

    private void add(Namespace.@Nullable Entry source, String name, Term term, int position) {
        if (items.size() == MAX_COLUMNS) {
            throw new SinterException(
                            STATEMENT_TOO_LARGE,
                            "This SELECT has more than " + MAX_COLUMNS
                                    + " columns. Name those that you need, in place of *.")
                    .at(position);
        }
        Column column = Column.of(name, term);
        items.add(new Item(source, term, List.of(column), position));
        expansions.put(column, usesAliases ? expand(term) : term);
    }

    private Namespace.@Nullable Match findAlias(Reference name) {
        List<Column> columns = named(aliases, name);
        if (columns.isEmpty()) {
            columns = named(listedAliases, name);
        }
        if (columns.size() > 1) {
            throw new SinterException(
                    AMBIGUOUS_LATERAL_COLUMN_ALIAS, "More than one item is named `" + name.first() + "`. Rename one.");
        }
        usesAliases |= !columns.isEmpty();
        return columns.isEmpty() ? null : new Namespace.Match(Namespace.Entry.of(null, columns.get(0)), 1);
    }

    List<Item> items() {
        return items;
    }

    /** Returns the names of the result. Items that repeat one column under one name count as one, when looked up. */
    Namespace names() {
        Map<Object, Column> firsts = new HashMap<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Item item : items) {
            Namespace.Entry source = item.source();
            for (Column column : item.columns()) {
                entries.add(
                        source == null
                                ? Namespace.Entry.of(null, column)
                                : new Namespace.Entry(
                                        source.qualifier(),
                                        column.name(),
                                        firsts.computeIfAbsent(source.identity(), key -> column),
                                        source.hidden() ? Namespace.Reach.NAME : source.reach()));
            }
        }
        return new Namespace(entries);
    }

    /** Finds the first column of the result that a name starts with, as {@code GROUP BY} does. */
    Namespace.@Nullable Match findFirst(Reference name) {
        if (byName.isEmpty()) {
            items.forEach(item -> item.columns()
                    .forEach(column -> byName.computeIfAbsent(
                                    column.name().toLowerCase(Locale.ROOT), key -> new ArrayList<>(1))
                            .add(column)));
        }
        List<Column> columns = named(byName, name);
        return columns.isEmpty() ? null : new Namespace.Match(Namespace.Entry.of(null, columns.get(0)), 1);
    }

    private static List<Column> named(Map<String, List<Column>> columns, Reference name) {
        List<Column> alike = columns.getOrDefault(name.first().toLowerCase(Locale.ROOT), List.of());
        return name.caseSensitive()
                ? alike.stream().filter(column -> name.hasAt(0, column.name())).toList()
                : alike;
    }

    boolean usesAliases() {
        return usesAliases;
    }

    /** Returns the item that a node is, if that is a generator. */
    @Nullable
    Item generatorAt(ExpressionNode node) {
        return generators.get(node);
    }

    boolean hasWindows() {
        return items.stream().anyMatch(item -> Terms.find(item.term(), Over.class) != null);
    }

    boolean hasGenerators() {
        return !generated.isEmpty();
    }

    /** Returns whether a column is one of a generator's. */
    boolean generates(Column column) {
        return generated.contains(column);
    }

    /** Returns whether a term uses a generator's column, itself or through an alias. */
    boolean usesGenerator(Term term) {
        return hasGenerators() && Terms.columns(expand(term)).stream().anyMatch(this::generates);
    }

    /** Replaces the columns of items by their terms. */
    Term expand(Term term) {
        return Terms.substitute(term, expansions);
    }

    /** Replaces the columns of items by their terms as written, which may use the columns of earlier ones. */
    Term expandOnce(Term term) {
        if (!usesAliases) {
            return expand(term);
        }
        Map<Column, Term> written = new HashMap<>();
        items.stream()
                .filter(item -> !item.isGenerator())
                .forEach(item -> written.put(item.columns().get(0), item.term()));
        return Terms.substitute(term, written);
    }

    /** Returns what {@code GROUP BY} counts: the items, with a generator's arguments that vary in the place of that. */
    List<Term> groupable() {
        List<Term> terms = new ArrayList<>(items.size());
        for (Item item : items) {
            if (!item.isGenerator()) {
                terms.add(item.term());
                continue;
            }
            generators.forEach((node, generator) -> {
                if (generator.columns().equals(item.columns())) {
                    terms.addAll(varyingArguments((ExpressionNode.Call) Nodes.withoutAlias(node)));
                }
            });
        }
        return terms;
    }

    private List<Term> varyingArguments(ExpressionNode.Call generator) {
        return generator.arguments().stream()
                .map(argument -> resolver.resolve(NamedArguments.valueOf(argument)))
                .filter(argument -> !argument.isConstant())
                .toList();
    }

    /** Returns the term at an ordinal of {@code GROUP BY}, if the node is one. */
    @Nullable
    Term keyAtOrdinal(ExpressionNode node) {
        if (hasStar && ordinalOf(node) != null) {
            throw new SinterException(
                            STAR_GROUP_BY_POS, "GROUP BY takes no position when SELECT has a *. Name the key.")
                    .at(node.position());
        }
        return at(node, "GROUP BY", GROUP_BY_POS_OUT_OF_RANGE, this::groupable);
    }

    /** As {@link #expand}, but an item that would give another value if it were computed again keeps its column. */
    Term expandDeterministic(Term term) {
        Term expansion = expansions.get(term);
        return expansion != null && expansion.isDeterministic()
                ? expansion
                : term.mapChildren(this::expandDeterministic);
    }

    /** Returns the column at an ordinal of {@code ORDER BY}, if the node is one. */
    @Nullable
    Column atOrdinal(ExpressionNode node) {
        return at(
                node,
                "ORDER BY",
                ORDER_BY_POS_OUT_OF_RANGE,
                () -> items.stream().flatMap(item -> item.columns().stream()).toList());
    }

    private static <T> @Nullable T at(
            ExpressionNode node, String clause, ErrorCondition outOfRange, Supplier<List<T>> counted) {
        Integer ordinal = ordinalOf(node);
        if (ordinal == null) {
            return null;
        }
        List<T> all = counted.get();
        if (ordinal < 1 || ordinal > all.size()) {
            throw new SinterException(
                            outOfRange, clause + " " + ordinal + " names no item of SELECT. Count them from 1.")
                    .at(node.position());
        }
        return all.get(ordinal - 1);
    }

    /** An ordinal is an int literal, which counts from 1. */
    private static @Nullable Integer ordinalOf(ExpressionNode node) {
        return node instanceof ExpressionNode.Literal literal
                        && literal.type().equals(DataType.INT)
                        && literal.value() instanceof Integer ordinal
                ? ordinal
                : null;
    }

    /** Returns whether a column is that of an item which is not a generator. */
    boolean computes(Column column) {
        return expansions.containsKey(column);
    }
}
