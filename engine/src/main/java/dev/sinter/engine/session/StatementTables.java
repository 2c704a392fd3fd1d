package dev.sinter.engine.session;

import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.optimize.cost.TableStatistics;
import dev.sinter.engine.session.cache.Dependencies;
import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.spi.format.Table;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tables that one statement has opened, and what it has learned of them. */
final class StatementTables implements TableStatistics {
    /** A plan stays right whatever its tables' sizes, but might hold the larger side of a join in memory. */
    private static final double MAX_CHANGE_IN_SIZE = 4;

    private final Session session;
    private final Map<String, Table> opened = new HashMap<>();
    private final Map<String, Dependencies.TableUse> uses = new HashMap<>();

    StatementTables(Session session) {
        this.session = session;
    }

    /** Opens the rows of a relation, and returns their key; or null for a view that has none of its own. */
    @Nullable
    String open(Relation relation) {
        Function<Settings, Table> open;
        if (relation instanceof Relation.Registered registered) {
            open = registered.table()::under;
        } else if (relation instanceof Relation.Stored stored) {
            open = stored.table()::under;
        } else {
            Relation.Cached cached = ((Relation.View) relation).cached();
            if (cached == null) {
                return null;
            }
            open = settings -> cached.rows();
        }
        String key = relation.name().toString();
        // Inferring a schema may read whole files.
        uses.computeIfAbsent(
                key,
                absent -> session.engine()
                        .runs()
                        .compile(cancellation -> cancellation.interrupting(() -> {
                            Table table = open.apply(session.settings());
                            opened.put(key, table);
                            return new Dependencies.TableUse(
                                    table.schema(), table.hiddenColumns(), table.partitionColumns(), -1);
                        })));
        return key;
    }

    Dependencies.TableUse use(String key) {
        return Objects.requireNonNull(uses.get(key));
    }

    /** Returns whether a plan for an earlier table of this key suits the one that is open now. */
    boolean suits(String key, Dependencies.TableUse earlier) {
        if (!use(key).withRows(earlier.rows()).equals(earlier)) {
            return false;
        }
        long rows = earlier.rows() < 0 ? earlier.rows() : estimatedRows(key);
        return earlier.rows() < 0
                || Math.max(rows, earlier.rows()) <= MAX_CHANGE_IN_SIZE * Math.min(rows, earlier.rows());
    }

    @Override
    public ColumnStatistics statistics(String key, int column) {
        return column < use(key).schema().size()
                ? Objects.requireNonNull(opened.get(key)).statistics(column)
                : ColumnStatistics.UNKNOWN;
    }

    @Override
    public long estimatedRows(String key) {
        Dependencies.TableUse use = use(key);
        long rows = use.rows() >= 0
                ? use.rows()
                : Objects.requireNonNull(opened.get(key)).estimatedRows();
        uses.put(key, use.withRows(rows));
        return rows;
    }

    Map<String, Dependencies.TableUse> uses() {
        return Map.copyOf(uses);
    }

    Map<String, Table> opened() {
        return Map.copyOf(opened);
    }
}
