package dev.sinter.engine.session;

import dev.sinter.Output;
import dev.sinter.SinterException;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.TableSource;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** Compiles the statements that change the catalog or write files. Each does so when it is run. */
record FileCommands(Session session, StatementCatalog catalog) {
    Consumer<Run> createView(StatementNode.CreateView view) {
        Tables tables = session.engine().tables();
        tables.checkChangesAllowed();
        TableSource files =
                tables.sourceAt(view.files().path()).withOptions(view.files().options());
        TableSource source = view.columns() == null ? files : files.withSchema(distinct(view.columns()));
        Format format = tables.formats().named(view.files().format());
        return run ->
                tables.register(view.name(), format, source, session.settings(), view.replaces(), run.cancellation());
    }

    private static StructType distinct(StructType columns) {
        for (StructField column : columns.fields()) {
            if (columns.indexesOf(column.name()).size() > 1) {
                throw new SinterException(
                        "COLUMN_ALREADY_EXISTS", "The column `" + column.name() + "` is declared twice. Remove one.");
            }
        }
        return columns;
    }

    Consumer<Run> insertDirectory(StatementNode.InsertDirectory insert) {
        Tables tables = session.engine().tables();
        tables.checkChangesAllowed();
        Output output = Output.folder(
                        localPath(tables.sourceAt(insert.files().path()).location()))
                .withFormat(insert.files().format())
                .withOverwrite(true);
        for (Map.Entry<String, String> option : insert.files().options().entrySet()) {
            output = output.withOption(option.getKey(), option.getValue());
        }
        Compiled<RowSource> query = new QueryCompiler(session, catalog).compile(insert.plan());
        Writing writing = new Writing(session, output, query.schema(), Writing.sorts(insert.plan()));
        return run -> DeepStack.call(true, () -> {
            writing.write(run, query.code(), new Tally(run));
            return writing;
        });
    }

    private static Path localPath(String location) {
        try {
            return Path.of(location);
        } catch (InvalidPathException e) {
            throw new SinterException("INVALID_OPTIONS", "'" + location + "' is not a path: " + e.getReason() + ".", e);
        }
    }
}
