package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The items of a {@code SELECT}, resolved over its input. An item may use the alias of an earlier one, and then holds
 * that item's column, so that a chain of them never multiplies the tree.
 */
final class SelectList {
    /**
     * One item.
     *
     * @param columns the one column that it defines, or those of a generator
     */
    record Item(@Nullable String qualifier, Term term, List<Column> columns, int position) {
        boolean isGenerator() {
            return Terms.asCall(term, Generator.class) != null;
        }
    }

    private final List<Item> items = new ArrayList<>();
    private final Map<String, List<Column>> aliases = new HashMap<>();
    /** The term of each item's column, over the input alone. */
    private final Map<Column, Term> expansions = new HashMap<>();

    private boolean usesAliases;

    SelectList(Resolver input, List<ExpressionNode> nodes) {
        Resolver resolver = input.orElse(this::findAlias);
        for (ExpressionNode node : nodes) {
            if (node instanceof ExpressionNode.Star star) {
                Stars.expand(input, star)
                        .forEach(item -> add(item.qualifier(), item.name(), item.term(), star.position()));
            } else {
                add(node, resolver.resolve(node, Clause.SELECT), input.names());
            }
        }
    }

    private void add(ExpressionNode node, Term term, Namespace input) {
        List<String> names = node instanceof ExpressionNode.Alias alias ? alias.names() : List.of();
        Call generator = Terms.asCall(term, Generator.class);
        if (generator != null) {
            items.add(new Item(null, term, TableFunctions.columnsOf(generator, names), node.position()));
        } else if (names.size() > 1) {
            throw new SinterException(
                            "MULTI_ALIAS_WITHOUT_GENERATOR", "Only a generator gives several columns. Give one name.")
                    .at(node.position());
        } else {
            Namespace.Match plain = node instanceof ExpressionNode.Name name && term instanceof Column
                    ? input.find(name.parts())
                    : null;
            add(plain == null ? null : plain.entry().qualifier(), ColumnNames.of(node, term), term, node.position());
        }
        for (int i = 0; i < names.size(); i++) {
            aliases.computeIfAbsent(names.get(i).toLowerCase(Locale.ROOT), key -> new ArrayList<>(1))
                    .add(items.get(items.size() - 1).columns().get(i));
        }
    }

    private void add(@Nullable String qualifier, String name, Term term, int position) {
        Column column = Column.of(name, term);
        items.add(new Item(qualifier, term, List.of(column), position));
        expansions.put(column, usesAliases ? expand(term) : term);
    }

    private Namespace.@Nullable Match findAlias(List<String> parts) {
        List<Column> columns = aliases.getOrDefault(parts.get(0).toLowerCase(Locale.ROOT), List.of());
        if (columns.size() > 1) {
            throw new SinterException(
                    "AMBIGUOUS_LATERAL_COLUMN_ALIAS",
                    "More than one item is named `" + parts.get(0) + "`. Rename one.");
        }
        usesAliases |= !columns.isEmpty();
        return columns.isEmpty() ? null : new Namespace.Match(Namespace.Entry.of(null, columns.get(0)), 1);
    }

    List<Item> items() {
        return items;
    }

    /** Returns the names of the result. Items that repeat one column under one name count as one, when looked up. */
    Namespace names() {
        Map<Column, Column> firsts = new HashMap<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Item item : items) {
            for (Column column : item.columns()) {
                Column first =
                        item.term() instanceof Column source && source.name().equalsIgnoreCase(column.name())
                                ? firsts.computeIfAbsent(source, key -> column)
                                : column;
                entries.add(new Namespace.Entry(item.qualifier(), column.name(), first, false));
            }
        }
        return new Namespace(entries);
    }

    /** Replaces the columns of items by their terms. */
    Term expand(Term term) {
        return Terms.substitute(term, expansions);
    }

    /** Returns the column at an ordinal, if the node is one: an int literal, which counts from 1. */
    @Nullable
    Column atOrdinal(ExpressionNode node, String clause) {
        if (!(node instanceof ExpressionNode.Literal literal
                && literal.type().equals(DataType.INT)
                && literal.value() instanceof Integer ordinal)) {
            return null;
        }
        int remaining = ordinal;
        for (int i = 0; remaining > 0 && i < items.size(); i++) {
            List<Column> columns = items.get(i).columns();
            if (remaining <= columns.size()) {
                return columns.get(remaining - 1);
            }
            remaining -= columns.size();
        }
        throw new SinterException(
                        clause.replace(' ', '_') + "_POS_OUT_OF_RANGE",
                        clause + " " + ordinal + " names no item of SELECT. Count them from 1.")
                .at(node.position());
    }

    /** Returns whether a column is that of an item which is not a generator. */
    boolean computes(Column column) {
        return expansions.containsKey(column);
    }

    /** Adds the generators to a relation, given each item's term over it. The other items see the rows that they give. */
    Relation generateOver(Relation input, List<Term> terms) {
        Relation relation = input;
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).isGenerator()) {
                Call call = (Call) terms.get(i);
                Over.refuseIn(expand(call), "UNSUPPORTED_GENERATOR", "a generator");
                relation = new Generate(
                        relation,
                        (Generator) call.operation(),
                        usesAliases ? expand(call.argument(0)) : call.argument(0),
                        items.get(i).columns());
            }
        }
        return relation;
    }

    /** Adds the columns of the items that are not generators, given each item's term over the relation. */
    Relation computeOver(Relation input, List<Term> terms) {
        Relation relation = input;
        Set<Column> defined = new HashSet<>();
        List<Definition> layer = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (!items.get(i).isGenerator()) {
                if (usesAliases && Terms.columns(terms.get(i)).stream().anyMatch(defined::contains)) {
                    relation = Project.extend(relation, layer);
                    layer = new ArrayList<>();
                    defined = new HashSet<>();
                }
                layer.add(new Definition(items.get(i).columns().get(0), terms.get(i), Need.ALL));
                defined.add(items.get(i).columns().get(0));
            }
        }
        return Project.extend(relation, layer);
    }
}
