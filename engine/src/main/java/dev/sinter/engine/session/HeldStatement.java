package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.write.WriteTarget;
import dev.sinter.types.StructType;
import java.util.function.BiFunction;

/** A statement that a caller holds, and which follows the catalog as that changes. Thread-safe. */
final class HeldStatement {
    private final Session session;
    private final Statement statement;
    private volatile Binding binding;
    /** How many changes the catalog had seen before the binding was made. */
    private long changes;

    HeldStatement(Session session, Statement statement) {
        this.session = session;
        this.statement = statement;
        this.changes = session.engine().catalog().changes();
        this.binding = session.bind(statement);
    }

    String sql() {
        return statement.sql();
    }

    boolean sorts() {
        return statement.parseAnd(
                compiler(), node -> node instanceof StatementNode.Query query && WriteTarget.sorts(query.plan()));
    }

    Binding latest() {
        return binding;
    }

    /** Plans the query again, as compiling keeps no plan and reads no more statistics than its choices need. */
    String explain() {
        QueryCompiler compiler = compiler();
        return statement.parseAnd(
                compiler,
                node -> node instanceof StatementNode.Query query ? compiler.explain(query.plan()) : "Command\n");
    }

    /** Compiles the query again with counters, and hands it over with the tables that it reads. */
    <T> T profiled(BiFunction<QueryCompiler.Profiled, Binding, T> use) {
        StatementCatalog catalog = session.catalog(null);
        QueryCompiler compiler = new QueryCompiler(session, catalog);
        QueryCompiler.Profiled query =
                statement.parseAnd(compiler, node -> compiler.compileProfiled(Statement.queryOf(node)));
        return use.apply(query, Binding.ofQuery(session, query.compiled(), catalog));
    }

    private QueryCompiler compiler() {
        return new QueryCompiler(session, session.catalog(null));
    }

    /** Returns the statement over the tables that are registered now. */
    synchronized Binding current() {
        long now = session.engine().catalog().changes();
        if (now != changes) {
            boolean holds = binding.kind() == Query.Kind.QUERY
                    && Failures.placed(sql(), () -> session.catalog(null).isUnchanged(binding.dependencies()));
            binding = holds ? binding : rebind();
            changes = now;
        }
        return binding;
    }

    /** The caller reads rows by the schema that it was given, so that must stay. */
    private Binding rebind() {
        Binding fresh = session.bind(statement);
        StructType before = binding.compiled().schema();
        StructType after = fresh.compiled().schema();
        if (!after.equals(before)) {
            throw new SinterException(
                    INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS,
                    "Since " + fresh.dependencies().changedFrom(binding.dependencies())
                            + " was defined anew, this query would give " + after + " in place of " + before
                            + ". Compile it again.");
        }
        return fresh;
    }
}
