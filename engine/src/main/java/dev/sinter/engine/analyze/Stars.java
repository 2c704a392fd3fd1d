package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.CANNOT_RESOLVE_STAR_EXPAND;
import static dev.sinter.ErrorCondition.EXCEPT_NESTED_COLUMN_INVALID_TYPE;
import static dev.sinter.ErrorCondition.EXCEPT_OVERLAPPING_COLUMNS;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.SinterException;
import dev.sinter.engine.function.nested.Accessors;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Expands {@code *}, {@code table.*} and {@code struct.*}, less what {@code EXCEPT} lists. */
final class Stars {
    /**
     * One column of an expansion.
     *
     * @param source the entry that it passes on, unless it is computed
     */
    record Item(Namespace.@Nullable Entry source, String name, Term term) {}

    private Stars() {}

    static List<Item> expand(NameScope scope, ExpressionNode.Star star) {
        try {
            scope.analyzer().binder().folder().cancellation().check();
            List<Item> items = all(scope, star);
            Set<List<String>> dropped = new HashSet<>();
            for (ExpressionNode.Name name : star.except()) {
                List<String> path =
                        name.parts().stream().map(scope.analyzer()::nameKey).toList();
                boolean within =
                        IntStream.range(1, path.size()).anyMatch(parts -> dropped.contains(path.subList(0, parts)));
                if (within || !dropped.add(path)) {
                    throw new SinterException(
                                    EXCEPT_OVERLAPPING_COLUMNS,
                                    "EXCEPT has left this out already. Remove one of the two.")
                            .at(name.position());
                }
                items = without(items, scope.reference(name.parts()), name.position());
            }
            return items;
        } catch (SinterException error) {
            throw error.at(star.position());
        }
    }

    /** Returns whether a star is {@code table.*}. */
    static boolean isOfTable(NameScope scope, ExpressionNode.Star star) {
        Reference table = scope.reference(star.qualifier());
        return !star.qualifier().isEmpty()
                && scope.names().entries().stream()
                        .anyMatch(entry ->
                                entry.isQualifiedBy(table, table.parts().size()));
    }

    private static List<Item> all(NameScope scope, ExpressionNode.Star star) {
        List<String> qualifier = star.qualifier();
        List<Item> columns = scope.names().entries().stream()
                .filter(entry -> qualifier.isEmpty()
                        ? !entry.hidden()
                        : entry.isQualifiedBy(scope.reference(qualifier), qualifier.size())
                                && entry.reach() != Namespace.Reach.METADATA)
                .map(entry -> new Item(entry, entry.name(), entry.column()))
                .toList();
        if (qualifier.isEmpty() || !columns.isEmpty()) {
            return columns;
        }
        Correlation correlation = scope.analyzer().subqueries().current();
        if (correlation != null
                && isOfTable(correlation.outer(), star)
                && !scope.names().has(qualifier.get(0))) {
            return all(correlation.outer(), star).stream()
                    .map(item -> new Item(null, item.name(), correlation.capture(item.term())))
                    .toList();
        }
        Term struct = scope.findNameOrOuter(new ExpressionNode.Name(qualifier, star.position()));
        if (struct == null || !(struct.type() instanceof StructType)) {
            throw new SinterException(
                    CANNOT_RESOLVE_STAR_EXPAND,
                    "`" + String.join(".", qualifier)
                            + "` is neither a table nor a struct. Put one of those before .*");
        }
        return fields(struct);
    }

    private static List<Item> fields(Term struct) {
        StructType type = (StructType) struct.type();
        return IntStream.range(0, type.size())
                .mapToObj(i -> new Item(null, type.field(i).name(), GetField.of(struct, i)))
                .toList();
    }

    private static List<Item> without(List<Item> items, Reference path, int position) {
        List<Namespace.Entry> entries = items.stream()
                .map(item -> item.source() != null
                        ? item.source()
                        : Namespace.Entry.of(null, Column.of(item.name(), item.term())))
                .toList();
        Namespace.Match match = new Namespace(entries).find(path);
        if (match == null) {
            String name = path.toString();
            throw new SinterException(
                            UNRESOLVED_COLUMN,
                            "There is no column `" + name + "` to leave out."
                                    + Suggestions.didYouMean(
                                            name, items.stream().map(Item::name).toList()))
                    .at(position);
        }
        List<Item> kept = new ArrayList<>();
        Object dropped = match.entry().identity();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (!entries.get(i).identity().equals(dropped)) {
                kept.add(item);
            } else if (match.parts() < path.parts().size()) {
                Term rest = withoutField(item, path.from(match.parts()), position);
                Namespace.Entry source = entries.get(i).withColumn(Column.of(item.name(), rest));
                kept.add(new Item(source, item.name(), rest));
            }
        }
        return kept;
    }

    /** As in Spark, the struct is built anew from its other fields, and so is never null itself. */
    private static Term withoutField(Item item, Reference path, int position) {
        if (!(item.term().type() instanceof StructType struct)) {
            throw new SinterException(
                            EXCEPT_NESTED_COLUMN_INVALID_TYPE,
                            "`" + item.name() + "` is not a struct, so EXCEPT cannot leave out a field of it.")
                    .at(position);
        }
        Accessors.indexOf(struct, path.first(), path.caseSensitive());
        List<Item> kept = without(fields(item.term()), path, position);
        return MakeStruct.of(
                kept.stream().map(Item::name).toList(),
                kept.stream().map(Item::term).toList());
    }
}
