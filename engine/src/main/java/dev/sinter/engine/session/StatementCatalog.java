package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Catalog;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.FunctionLibrary;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.spi.format.Table;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The catalog as one statement sees it. It remembers the tables that the statement reads, and their schemas. */
final class StatementCatalog implements Catalog {
    /** A table that a statement was compiled against: a registered one, or the files of a format at a path. */
    record TableUse(@Nullable String format, String name, StructType schema, Map<String, Integer> charLengths) {}

    private final Session session;
    private final Map<String, Table> opened = new HashMap<>();
    private final Map<String, TableUse> uses = new LinkedHashMap<>();
    private final Map<String, FunctionDefinition> functions = new HashMap<>();

    StatementCatalog(Session session) {
        this.session = session;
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
            return new TableUse(format, name, table.schema(), table.charLengths());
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
        return function;
    }

    /** Opens the tables that a statement was compiled against, and returns whether their schemas are still the same. */
    boolean stillHas(List<TableUse> earlier) {
        return earlier.stream()
                .allMatch(table -> use(table.format(), table.name()).equals(table));
    }

    List<TableUse> uses() {
        return List.copyOf(uses.values());
    }

    Map<String, Table> opened() {
        return Map.copyOf(opened);
    }
}
