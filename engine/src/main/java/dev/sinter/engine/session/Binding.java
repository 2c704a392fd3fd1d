package dev.sinter.engine.session;

import dev.sinter.Query;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.cache.Dependencies;
import dev.sinter.spi.format.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A compiled statement with the tables that it reads.
 *
 * @param successor the session of the next statement
 * @param dependencies what its names stood for when it was bound
 */
record Binding(
        Query.Kind kind,
        Session successor,
        Parameters parameters,
        Compiled<RowSource> compiled,
        Map<String, Table> tables,
        Dependencies dependencies,
        List<String> warnings) {
    static Binding ofQuery(Session session, Compiled<RowSource> compiled, StatementCatalog catalog) {
        return new Binding(
                Query.Kind.QUERY,
                session,
                session.parameters(),
                compiled,
                catalog.tables().opened(),
                catalog.dependencies(),
                List.of());
    }

    /** Returns this statement as another runs it, whose names have made its text. */
    Binding within(Session next, Dependencies ofText) {
        Map<Dependencies.Lookup, Dependencies.Found> lookups = new HashMap<>(ofText.lookups());
        lookups.putAll(dependencies.lookups());
        return new Binding(
                kind, next, parameters, compiled, tables, new Dependencies(lookups, dependencies.tables()), warnings);
    }
}
