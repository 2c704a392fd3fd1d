package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.PARTITIONS_ALREADY_EXIST;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.statement.TableStatement;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds, drops, renames and empties partitions. As in Spark, a table with a location keeps the files of one that is dropped. */
final class PartitionCommands {
    private final CommandContext context;
    private final TableStatement.OfPartitions statement;
    private final Relation.Stored table;
    private final Partitions partitions;

    PartitionCommands(CommandContext context, TableStatement.OfPartitions statement) {
        this.context = context;
        this.statement = statement;
        this.table = new Checks(context).table(statement.name());
        this.partitions = new Partitions(context, table);
    }

    Command compile() {
        Command.Effect effect = effect();
        return Command.doing(run -> {
            try {
                effect.take(run);
            } finally {
                context.catalog().changed(table.name());
            }
        });
    }

    private Command.Effect effect() {
        if (statement instanceof TableStatement.Truncate truncate) {
            return truncate(partitions.select(truncate.partition()));
        }
        partitions.requireSome();
        if (statement instanceof TableStatement.AddPartitions add) {
            return add(add.partitions().stream().map(partitions::whole).toList(), add.ifAbsent());
        } else if (statement instanceof TableStatement.DropPartitions drop) {
            return drop(drop.partitions().stream().map(partitions::select).toList(), drop.ifExists());
        } else if (statement instanceof TableStatement.RenamePartition rename) {
            partitions.whole(rename.from());
            return rename(partitions.select(rename.from()), partitions.whole(rename.to()));
        }
        return run -> partitions.restore(any -> true);
    }

    private Command.Effect truncate(Partitions.Selection selection) {
        if (!table.isManaged()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "`" + table.name() + "` has a location, so Spark would not truncate it. Use INSERT OVERWRITE.");
        }
        return run -> {
            if (!selection.texts().isEmpty()
                    && partitions.present().values().stream().noneMatch(selection)) {
                throw partitions.notFound(selection);
            }
            table.folder().truncate(partition -> selection.test(partitions.normalized(partition)));
        };
    }

    private Command.Effect add(List<List<@Nullable String>> added, boolean ifAbsent) {
        return run -> {
            Set<List<@Nullable String>> present =
                    new HashSet<>(partitions.present().values());
            for (List<@Nullable String> partition : added) {
                if (!ifAbsent && present.contains(partition)) {
                    throw exists(partition);
                }
            }
            for (List<@Nullable String> partition : added) {
                if (!present.contains(partition)) {
                    table.folder().add(partition);
                }
            }
            partitions.restore(added::contains);
        };
    }

    private Command.Effect drop(List<Partitions.Selection> selections, boolean ifExists) {
        return run -> {
            Collection<List<@Nullable String>> present = partitions.present().values();
            Set<List<@Nullable String>> dropped = new LinkedHashSet<>();
            for (Partitions.Selection selection : selections) {
                if (!ifExists && present.stream().noneMatch(selection)) {
                    throw partitions.notFound(selection);
                }
                present.stream().filter(selection).forEach(dropped::add);
            }
            if (table.isManaged()) {
                table.folder().drop(partition -> dropped.contains(partitions.normalized(partition)));
            } else {
                TableCommands.store(
                        context,
                        table,
                        table.definition()
                                .withDropped(Lists.concat(table.definition().dropped(), dropped)));
            }
        };
    }

    private Command.Effect rename(Partitions.Selection from, List<@Nullable String> to) {
        return run -> {
            Map<String, List<@Nullable String>> present = partitions.present();
            if (present.containsValue(to)) {
                throw exists(to);
            }
            String path = present.entrySet().stream()
                    .filter(partition -> from.test(partition.getValue()))
                    .findFirst()
                    .orElseThrow(() -> partitions.notFound(from))
                    .getKey();
            table.folder().rename(path, to);
        };
    }

    private SinterException exists(List<@Nullable String> partition) {
        return new SinterException(
                PARTITIONS_ALREADY_EXIST,
                "`" + table.name() + "` has a partition of " + partition + ". Drop it first.");
    }
}
