package dev.sinter.engine.command;

import dev.sinter.Query;
import dev.sinter.engine.catalog.StorageErrors;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.settings.Settings;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled statement that is not a query.
 *
 * @param successor the settings of the next statement, if they change
 */
public record Command(
        Query.Kind kind,
        StructType schema,
        Rows rows,
        @Nullable Settings successor,
        List<String> warnings) {
    /** What gives the statement's rows. */
    public interface Rows {
        List<? extends List<?>> in(Run run) throws IOException;
    }

    /** What the statement does. */
    interface Effect {
        void take(Run run) throws IOException;
    }

    static final Effect NOTHING = run -> {};

    static Command doing(Query.Kind kind, Effect effect) {
        Rows none = run -> {
            effect.take(run);
            return List.of();
        };
        return new Command(kind, StructType.of(), none, null, List.of());
    }

    static Command doing(Effect effect) {
        return doing(Query.Kind.COMMAND, effect);
    }

    /** Returns a statement that gives rows of these columns, which are strings unless they have a type after their name. */
    public static Command giving(Query.Kind kind, String columns, Rows rows) {
        StructType schema = StructType.parse(columns.replaceAll("(?<=^|, )(\\w+)(?=,|$)", "$1 STRING"));
        return new Command(kind, schema, rows, null, List.of());
    }

    static Command listing(Query.Kind kind, String column, StorageErrors.Work<Stream<String>> lines) {
        return giving(kind, column, run -> lines.run().map(List::of).toList());
    }

    Command followedBy(Settings settings) {
        return new Command(kind, schema, rows, settings, warnings);
    }

    Command warning(String text) {
        return new Command(kind, schema, rows, successor, List.of(text));
    }
}
