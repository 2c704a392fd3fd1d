package dev.sinter.engine.command;

import dev.sinter.engine.catalog.StorageErrors;
import dev.sinter.engine.statement.DatabaseStatement;
import dev.sinter.engine.statement.RoutineStatement;
import dev.sinter.engine.statement.SettingStatement;
import dev.sinter.engine.statement.ShowStatement;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.TableStatement;
import dev.sinter.engine.statement.VariableStatement;
import dev.sinter.engine.statement.ViewStatement;
import java.io.IOException;

/** Hands a statement to the commands of its kind. */
public final class Commands {
    private Commands() {}

    /** Compiles any statement but a query, {@code EXPLAIN} and {@code EXECUTE}. */
    public static Command compile(StatementNode statement, CommandContext context) {
        try {
            return dispatch(statement, context);
        } catch (IOException e) {
            throw StorageErrors.of(e);
        }
    }

    private static Command dispatch(StatementNode statement, CommandContext context) throws IOException {
        if (statement instanceof SettingStatement setting) {
            return new SettingCommands(context).compile(setting);
        } else if (statement instanceof ShowStatement.OfTable show) {
            return new TableDescriptions(context, show).compile();
        } else if (statement instanceof ShowStatement show) {
            return new Listings(context).compile(show);
        } else if (statement instanceof StatementNode.Maintain maintain) {
            if (maintain.table() != null) {
                context.catalog().get(maintain.table(), context.settings());
            }
            return Command.doing(Command.NOTHING);
        }
        context.catalog().guards().checkChangesAllowed();
        if (statement instanceof StatementNode.Insert insert) {
            return new InsertCommands(context).compile(insert);
        } else if (statement instanceof DatabaseStatement database) {
            return new DatabaseCommands(context).compile(database);
        } else if (statement instanceof TableStatement.Create create) {
            return new CreateTable(context, create).compile();
        } else if (statement instanceof TableStatement.OfPartitions change) {
            return new PartitionCommands(context, change).compile();
        } else if (statement instanceof TableStatement table) {
            return new TableCommands(context).compile(table);
        } else if (statement instanceof ViewStatement view) {
            return new ViewCommands(context).compile(view);
        } else if (statement instanceof RoutineStatement routine) {
            return new RoutineCommands(context).compile(routine);
        }
        return new VariableCommands(context).compile((VariableStatement) statement);
    }
}
