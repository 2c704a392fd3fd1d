package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Catalog;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Table;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The catalog as one statement sees it. It remembers the tables that the statement reads, and their schemas. */
final class StatementCatalog implements Catalog {
    /**
     * A table that a statement was compiled against: a registered one, or the files of a format at a path.
     *
     * @param rows the estimate that joins were planned by, or -1 if none was asked for
     */
    record TableUse(
            @Nullable String format, String name, StructType schema, Map<String, Integer> charLengths, long rows) {
        TableUse withRows(long estimate) {
            return new TableUse(format, name, schema, charLengths, estimate);
        }
    }

    /** A plan stays right whatever its tables' sizes, but might hold the larger side of a join in memory. */
    private static final double MOST_CHANGE_IN_SIZE = 4;

    private final Session session;
    private final @Nullable StructType input;
    private final Map<String, Integer> inputCharLengths;
    private final Map<String, Table> opened = new HashMap<>();
    private final Map<String, TableUse> uses = new LinkedHashMap<>();
    private final Map<String, FunctionDefinition> functions = new HashMap<>();

    private boolean usesParameters;
    private boolean inlinesParameters;

    /** With the schema of an input, the catalog has only the table of that. */
    StatementCatalog(Session session, @Nullable StructType input, Map<String, Integer> inputCharLengths) {
        this.session = session;
        this.input = input;
        this.inputCharLengths = inputCharLengths;
    }

    @Override
    public Relation table(String name) {
        return scan(null, name.toLowerCase(Locale.ROOT));
    }

    @Override
    public Relation files(String format, String path) {
        return scan(format, path);
    }

    private Relation scan(@Nullable String format, String name) {
        if (input != null) {
            if (format != null || !name.equals(Statement.INPUT)) {
                throw new SinterException(
                        "TABLE_OR_VIEW_NOT_FOUND", "A transform cannot read `" + name + "`. Select FROM input.");
            }
            return Scan.of(name, input, inputCharLengths);
        }
        TableUse use = use(format, name);
        return Scan.of(keyOf(format, name), use.schema(), use.charLengths());
    }

    private TableUse use(@Nullable String format, String name) {
        return uses.computeIfAbsent(keyOf(format, name), key -> {
            Tables tables = session.engine().tables();
            Table table = format == null
                    ? tables.named(name, session.settings())
                    : tables.atPath(format, name, session.settings());
            opened.put(key, table);
            return new TableUse(format, name, table.schema(), table.charLengths(), -1);
        });
    }

    private static String keyOf(@Nullable String format, String name) {
        return format == null ? name.replace("`", "``") : format + ".`" + name + "`";
    }

    @Override
    public FunctionDefinition function(String name) {
        FunctionLibrary library = session.engine().functions();
        FunctionDefinition function = functions.computeIfAbsent(name, library::find);
        if (function == null) {
            throw new SinterException(
                    "UNRESOLVED_ROUTINE",
                    "There is no function `" + name + "`." + Suggestions.didYouMean(name, library.names())
                            + " SHOW FUNCTIONS lists them all.");
        }
        checkAllowed(name);
        return function;
    }

    @Override
    public void checkAllowed(String function) {
        if (!session.engine().functions().allows(function)) {
            throw new SinterException(
                    "FUNCTION_NOT_ALLOWED",
                    "Statements may not use `" + function
                            + "` here. Do without it, or add it to Sinter.Builder.allowFunctions.");
        }
    }

    @Override
    public Term parameter(@Nullable String name, int index) {
        Parameters parameters = session.parameters();
        Term term = parameters.term(name, index);
        usesParameters = true;
        return inlinesParameters
                ? Parameters.inline(
                        term, parameters.row(), new Folder(session.engine().memory()))
                : term;
    }

    /** Has parameters given as their values from now on. Returns false if that would change nothing. */
    boolean startInliningParameters() {
        boolean changes = usesParameters && !inlinesParameters;
        inlinesParameters |= changes;
        return changes;
    }

    boolean inlinesParameters() {
        return inlinesParameters;
    }

    /** Opens the tables that a statement was compiled against, and returns whether the plan still suits them. */
    boolean stillHas(List<TableUse> earlier) {
        return earlier.stream()
                .allMatch(table ->
                        use(table.format(), table.name()).withRows(table.rows()).equals(table) && hasLikeSize(table));
    }

    private boolean hasLikeSize(TableUse table) {
        if (table.rows() < 0) {
            return true;
        }
        long rows = estimatedRows(keyOf(table.format(), table.name()));
        return Math.max(rows, table.rows()) <= MOST_CHANGE_IN_SIZE * Math.min(rows, table.rows());
    }

    /** Returns roughly how many rows the table of a scan has. */
    long estimatedRows(String key) {
        TableUse use = Objects.requireNonNull(uses.get(key));
        long rows = use.rows() >= 0
                ? use.rows()
                : Objects.requireNonNull(opened.get(key)).estimatedRows();
        uses.put(key, use.withRows(rows));
        return rows;
    }

    List<TableUse> uses() {
        return List.copyOf(uses.values());
    }

    Map<String, Table> opened() {
        return Map.copyOf(opened);
    }
}
