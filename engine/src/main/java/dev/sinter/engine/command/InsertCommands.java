package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_OVERWRITE;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.analyze.InsertTarget;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.function.cast.StoreAssignment;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.statement.Insertion;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.write.WriteTarget;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.spi.format.WriteRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code INSERT}. Each insertion is one commit. */
record InsertCommands(CommandContext context) {
    Command compile(StatementNode.Insert insert) {
        List<Command.Effect> effects = insert.insertions().stream()
                .map(insertion -> insertion instanceof Insertion.IntoTable table
                        ? intoTable(table)
                        : intoDirectory((Insertion.IntoDirectory) insertion))
                .toList();
        return Command.doing(Query.Kind.INSERT, run -> {
            for (Command.Effect effect : effects) {
                effect.take(run);
            }
        });
    }

    private Command.Effect intoDirectory(Insertion.IntoDirectory insert) {
        WriteTarget target = new WriteTarget(
                context.catalog().formats().named(insert.format()),
                context.catalog().guards().storageFor(insert.path()),
                insert.path(),
                List.of(),
                WriteTarget.sorts(insert.query()),
                request -> request.withOptions(insert.options()).withOverwrite(true),
                partition -> {});
        PreparedQuery rows = context.prepare(analyzer -> analyzer.analyzeQuery(insert.query()));
        return run -> rows.write(run, target);
    }

    private Command.Effect intoTable(Insertion.IntoTable insert) {
        Relation.Stored table = new Checks(context).table(insert.table());
        Partitions partitions = new Partitions(context, table);
        Partitions.Selection fixed = partitions.select(insert.partition());
        InsertTarget target = columnsOf(insert, table.definition(), fixed);
        PreparedQuery rows = context.prepare(analyzer -> analyzer.analyzeInsert(insert.query(), target));
        int keys = table.definition().partitionColumns().size();
        boolean isStatic = fixed.texts().size() == keys;
        boolean onlyWritten =
                !isStatic && context.settings().get(Setting.OVERWRITE_MODE).equals("DYNAMIC");
        if (insert.overwrites() && !onlyWritten && rows.relations().contains(table.name())) {
            throw new SinterException(
                    UNSUPPORTED_OVERWRITE,
                    "Spark cannot overwrite `" + table.name()
                            + "` while it reads it. Write to another table first, or set "
                            + Setting.OVERWRITE_MODE.key() + " to DYNAMIC.");
        }
        return run -> {
            if (insert.ifAbsent() && partitions.present().values().stream().anyMatch(fixed)) {
                return;
            }
            Set<List<@Nullable String>> written = ConcurrentHashMap.newKeySet();

            if (isStatic) {
                written.add(new ArrayList<>(fixed.texts().values()));
            }

            Predicate<List<@Nullable String>> replaced =
                    partition -> written.contains(partition) || (!onlyWritten && fixed.test(partition));
            try {
                rows.write(
                        run,
                        targetOf(
                                context,
                                table,
                                insert.query(),
                                request -> request.replacing(partition ->
                                        insert.overwrites() && replaced.test(partitions.normalized(partition))),
                                partition -> written.add(partitions.normalized(partition))));
                if (isStatic && keys > 0) {
                    table.folder().add(new ArrayList<>(fixed.texts().values()));
                }
                partitions.restore(written::contains);
            } finally {
                context.catalog().changed(table.name());
            }
        };
    }

    private InsertTarget columnsOf(Insertion.IntoTable insert, TableDefinition table, Partitions.Selection partition) {
        Checks checks = new Checks(context);
        Map<Integer, Literal> fixed = new HashMap<>();
        partition.values().forEach((key, value) -> fixed.put(table.storedColumns() + key, value));
        checks.requireDistinct(insert.columns(), COLUMN_ALREADY_EXISTS);
        List<Integer> listed = insert.columns().stream()
                .map(name -> checks.indexOf(name, table.columns(), UNRESOLVED_COLUMN))
                .toList();
        if (listed.stream().anyMatch(fixed::containsKey)) {
            throw StoreAssignment.incompatible(
                    "A column that has a value in PARTITION is listed too. Remove it from the list.");
        }
        return new InsertTarget(table.columns(), fixed, listed, insert.byName());
    }

    static WriteTarget targetOf(
            CommandContext context,
            Relation.Stored table,
            PlanNode query,
            UnaryOperator<WriteRequest> request,
            Consumer<List<@Nullable String>> onPartition) {
        Map<String, String> options = table.format()
                .optionsFor(
                        true,
                        table.definition().options(),
                        context.catalog().formats().under(context.settings()));
        return new WriteTarget(
                table.format(),
                table.storage(),
                table.location(),
                table.definition().partitionColumns(),
                WriteTarget.sorts(query),
                plain -> request.apply(plain.withOptions(options)),
                onPartition);
    }
}
