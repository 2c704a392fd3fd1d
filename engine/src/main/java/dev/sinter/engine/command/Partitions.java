package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.INVALID_PARTITION_OPERATION;
import static dev.sinter.ErrorCondition.PARSE_SYNTAX_ERROR;
import static dev.sinter.ErrorCondition.PARTITIONS_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.cast.StoreAssignment;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.PartitionSpec;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The partitions of one table. Each is the list of its values as text, in the spelling that a cast gives. */
final class Partitions {
    /** The values that a {@code PARTITION} clause gives, by the index of their columns among those of the partitions. */
    record Selection(Map<Integer, Literal> values, Map<Integer, @Nullable String> texts)
            implements Predicate<List<@Nullable String>> {
        @Override
        public boolean test(List<@Nullable String> partition) {
            return texts.entrySet().stream()
                    .allMatch(text -> Objects.equals(text.getValue(), partition.get(text.getKey())));
        }
    }

    private final CommandContext context;
    private final Relation.Stored table;
    private final List<ColumnDefinition> columns;

    Partitions(CommandContext context, Relation.Stored table) {
        this.context = context;
        this.table = table;
        TableDefinition definition = table.definition();
        this.columns = definition
                .columns()
                .subList(definition.storedColumns(), definition.columns().size());
    }

    void requireSome() {
        if (columns.isEmpty()) {
            throw new SinterException(
                    INVALID_PARTITION_OPERATION,
                    "`" + table.name() + "` is not partitioned. Create it with PARTITIONED BY.");
        }
    }

    Selection select(PartitionSpec spec) {
        Selection selection = new Selection(new TreeMap<>(), new TreeMap<>());
        for (PartitionSpec.Entry entry : spec.entries()) {
            int index = new Checks(context).indexOf(entry.column(), columns, PARTITIONS_NOT_FOUND);
            ExpressionNode node = entry.value();
            if (node != null) {
                context.resolve(analyzer -> add(analyzer, node, index, selection));
            }
        }
        return selection;
    }

    /** As in Spark, a value passes through text on its way to the column's type. */
    private Selection add(Analyzer analyzer, ExpressionNode node, int index, Selection selection) {
        Binder binder = analyzer.binder();
        Term given = analyzer.analyzeConstant(node);
        if (!given.isConstant()) {
            throw new SinterException(PARSE_SYNTAX_ERROR, "A partition's value must be a literal.").at(node.position());
        }
        Term text = binder.cast(given, DataType.STRING, node.position());
        ColumnDefinition column = columns.get(index);
        Term typed = binder.cast(text, Types.unbounded(column.type()), CastMode.ANSI, node.position());
        Literal value =
                binder.folder().fold(new StoreAssignment(binder, false).assign(typed, column.type(), column.name()));
        selection.values.put(index, value);
        selection.texts.put(index, textOf(value.isNull() ? null : JavaValues.of(value), value.type()));
        return selection;
    }

    /** Returns the one partition that a clause names. */
    List<@Nullable String> whole(PartitionSpec spec) {
        Selection selection = select(spec);
        if (selection.texts.size() < columns.size()) {
            throw new SinterException(
                    INVALID_PARTITION_OPERATION,
                    "Give a value for each of " + table.definition().partitionColumns() + ".");
        }
        return new ArrayList<>(selection.texts.values());
    }

    /** A folder may spell 1 as {@code 01}. One that is no value of its type keeps its text. */
    List<@Nullable String> normalized(List<@Nullable String> partition) {
        List<@Nullable String> texts = new ArrayList<>();
        for (String text : partition) {
            DataType type = Types.unbounded(columns.get(texts.size()).type());
            Object value = text == null ? null : formatContext().cast(text, type);
            texts.add(value == null ? text : textOf(value, type));
        }
        return texts;
    }

    /** An empty string is stored as null. */
    private @Nullable String textOf(@Nullable Object value, DataType type) {
        String text = formatContext().toText(value, type);
        return text == null || text.isEmpty() ? null : text;
    }

    private Formats.Context formatContext() {
        return context.catalog().formats().under(context.settings());
    }

    /** Returns the partitions that are in the table, by the paths of their folders. */
    Map<String, List<@Nullable String>> present() throws IOException {
        Map<String, List<@Nullable String>> found = new TreeMap<>(table.folder().partitions());
        found.replaceAll((path, partition) -> normalized(partition));
        found.values().removeAll(new HashSet<>(table.definition().dropped()));
        return found;
    }

    /** Makes dropped partitions part of the table again. */
    void restore(Predicate<List<@Nullable String>> which) throws IOException {
        List<List<@Nullable String>> left =
                table.definition().dropped().stream().filter(which.negate()).toList();
        if (left.size() < table.definition().dropped().size()) {
            TableCommands.store(context, table, table.definition().withDropped(left));
        }
    }

    SinterException notFound(Selection selection) {
        return new SinterException(
                PARTITIONS_NOT_FOUND,
                "`" + table.name() + "` has no partition of " + selection.texts.values() + ". See SHOW PARTITIONS.");
    }
}
