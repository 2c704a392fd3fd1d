package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Catalog;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.library.MissingFunctions;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.optimize.cost.TableStatistics;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.spi.format.Table;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The catalog as one statement sees it. It remembers the tables that the statement reads, and their schemas. */
final class StatementCatalog implements Catalog, TableStatistics {
    /**
     * A table that a statement was compiled against: a registered one, or the files of a format at a path.
     *
     * @param rows the estimate that joins were planned by, or -1 if none was asked for
     */
    record TableUse(
            @Nullable String format,
            String name,
            StructType schema,
            StructType hiddenColumns,
            List<Integer> partitionColumns,
            long rows) {
        TableUse withRows(long estimate) {
            return new TableUse(format, name, schema, hiddenColumns, partitionColumns, estimate);
        }
    }

    /** A plan stays right whatever its tables' sizes, but might hold the larger side of a join in memory. */
    private static final double MOST_CHANGE_IN_SIZE = 4;

    private final Session session;
    private final @Nullable StructType input;
    private final List<Integer> inputPartitionColumns;

    private final Map<String, Table> opened = new HashMap<>();
    private final Map<String, TableUse> uses = new LinkedHashMap<>();
    private final Map<String, FunctionDefinition> functions = new HashMap<>();

    private boolean inlinesParameters;

    /** With the schema of an input, the catalog has only the table of that. */
    StatementCatalog(Session session, @Nullable StructType input) {
        this(session, input, List.of());
    }

    StatementCatalog(Session session, @Nullable StructType input, List<Integer> inputPartitionColumns) {
        this.inputPartitionColumns = inputPartitionColumns;
        this.session = session;
        this.input = input;
    }

    @Override
    public Source table(List<String> parts, boolean withHiddenColumns) {
        boolean isPath =
                parts.size() == 2 && session.engine().tables().formats().has(parts.get(0));
        String format = isPath ? parts.get(0).toLowerCase(Locale.ROOT) : null;
        String name = isPath ? parts.get(1) : String.join(".", parts).toLowerCase(Locale.ROOT);
        String qualifier = isPath ? null : parts.get(parts.size() - 1);
        if (input != null) {
            if (format != null || !name.equals(Statement.INPUT)) {
                throw new SinterException(
                        "TABLE_OR_VIEW_NOT_FOUND", "A transform cannot read `" + name + "`. Select FROM input.");
            }
            DeepStack.requireFor(input);
            return new Source(Scan.of(name, input, inputPartitionColumns), qualifier, 0);
        }
        TableUse use = use(format, name);
        DeepStack.requireFor(use.schema());
        List<StructField> hidden = withHiddenColumns ? use.hiddenColumns().fields() : List.of();
        StructType schema = hidden.isEmpty()
                ? use.schema()
                : StructType.of(Stream.concat(use.schema().fields().stream(), hidden.stream())
                        .toList());
        return new Source(Scan.of(keyOf(format, name), schema, use.partitionColumns()), qualifier, hidden.size());
    }

    private TableUse use(@Nullable String format, String name) {
        // Inferring a schema may read whole files.
        Runs runs = session.engine().runs();
        return uses.computeIfAbsent(
                keyOf(format, name),
                key -> runs.compile(cancellation -> cancellation.interrupting(() -> open(format, name))));
    }

    private TableUse open(@Nullable String format, String name) {
        Tables tables = session.engine().tables();
        Table table = format == null
                ? tables.named(name, session.settings())
                : tables.atPath(format, name, session.settings());
        opened.put(keyOf(format, name), table);
        return new TableUse(format, name, table.schema(), table.hiddenColumns(), table.partitionColumns(), -1);
    }

    private static String keyOf(@Nullable String format, String name) {
        return format == null ? name.replace("`", "``") : format + ".`" + name + "`";
    }

    @Override
    public FunctionDefinition function(String name, boolean builtIn) {
        FunctionLibrary library = session.engine().functions();
        FunctionDefinition own = builtIn ? null : library.userFunctions().get(name);
        if (own != null) {
            return own;
        }
        FunctionDefinition function = functions.computeIfAbsent(name, library::findBuiltIn);
        if (function == null && MissingFunctions.contains(name)) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    "`" + name
                            + "` is a function of Spark that Sinter does not have. SHOW FUNCTIONS lists those that it has.");
        }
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
        return session.parameters().term(name, index);
    }

    /** Returns a term with the values of its parameters if that makes it constant, and otherwise as it is. */
    Term withValues(Term term, Folder folder) {
        if (!Parameters.areUsedIn(term)) {
            return term;
        }
        Term inlined = Parameters.inline(term, session.parameters().row(), folder);
        inlinesParameters |= inlined.isConstant();
        return inlined.isConstant() ? inlined : term;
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

    @Override
    public ColumnStatistics statistics(String key, int column) {
        return column < Objects.requireNonNull(uses.get(key)).schema().size()
                ? Objects.requireNonNull(opened.get(key)).statistics(column)
                : ColumnStatistics.UNKNOWN;
    }

    @Override
    public long estimatedRows(String key) {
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
