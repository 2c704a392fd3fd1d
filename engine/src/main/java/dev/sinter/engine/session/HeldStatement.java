package dev.sinter.engine.session;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** A statement that a caller holds, and which follows its tables when they are registered anew. Thread-safe. */
final class HeldStatement {
    private final Session session;
    private final Statement statement;
    private volatile Binding binding;
    /** How many registrations there had been before the binding was made. */
    private long registrations;

    HeldStatement(Session session, Statement statement) {
        this.session = session;
        this.statement = statement;
        this.registrations = session.engine().tables().registrations();
        this.binding = session.bind(statement);
    }

    String sql() {
        return statement.sql();
    }

    boolean sorts() {
        return statement.parseAnd(Writing::sorts);
    }

    Binding latest() {
        return binding;
    }

    /** Plans the query again, as compiling keeps no plan and reads no more statistics than its choices need. */
    String explain() {
        QueryCompiler compiler = new QueryCompiler(session, session.catalog(null));
        return statement.parseAnd(
                node -> node instanceof StatementNode.Query query ? compiler.explain(query.plan()) : "Command\n");
    }

    /** Compiles the query again with counters, and hands it over with the tables that it reads. */
    <T> T profiled(BiFunction<QueryCompiler.Profiled, Binding, T> use) {
        StatementCatalog catalog = session.catalog(null);
        QueryCompiler.Profiled query = statement.parseAnd(
                node -> new QueryCompiler(session, catalog).compileProfiled(Statement.queryOf(node)));
        return use.apply(query, new Binding(Query.Kind.QUERY, session, query.compiled(), catalog.opened()));
    }

    /** Returns the statement over the tables that are registered now. */
    synchronized Binding current() {
        Tables tables = session.engine().tables();
        long now = tables.registrations();
        if (now != registrations) {
            Set<String> registered = tables.registeredAfter(registrations);
            List<String> replaced = binding.compiled().tables().stream()
                    .filter(use -> use.format() == null)
                    .map(StatementCatalog.TableUse::name)
                    .filter(registered::contains)
                    .toList();
            if (!replaced.isEmpty() || binding.kind() != Query.Kind.QUERY) {
                binding = rebind(replaced);
            }
            registrations = now;
        }
        return binding;
    }

    /** The caller reads rows by the schema that it was given, so that must stay. */
    private Binding rebind(List<String> replaced) {
        Binding fresh = session.bind(statement);
        StructType before = binding.compiled().schema();
        StructType after = fresh.compiled().schema();
        if (!after.equals(before)) {
            throw new SinterException(
                    "INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS",
                    "Since `" + String.join("`, `", replaced) + "` was registered anew, this query would give " + after
                            + " in place of " + before + ". Compile it again.");
        }
        return fresh;
    }
}
