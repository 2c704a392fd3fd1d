package dev.sinter.engine.session.cache;

import dev.sinter.engine.catalog.Relation;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a statement found in the catalog.
 *
 * @param tables those that it reads, by the keys under which a run finds them
 */
public record Dependencies(Map<Lookup, Found> lookups, Map<String, TableUse> tables) {
    public static final Dependencies NONE = new Dependencies(Map.of(), Map.of());

    /** Returns these without the functions and variables. */
    public Dependencies ofRelations() {
        Map<Lookup, Found> relations = new HashMap<>(lookups);
        relations.keySet().removeIf(lookup -> lookup.kind != Kind.RELATION);
        return new Dependencies(relations, tables);
    }

    /** Names what stands for something else than it did earlier. */
    public String changedFrom(Dependencies earlier) {
        return earlier.lookups.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(lookups.get(entry.getKey())))
                .map(entry -> "`" + String.join(".", entry.getKey().name) + "`")
                .sorted()
                .collect(Collectors.joining(", "));
    }

    /** What can be looked up. */
    public enum Kind {
        RELATION,
        ROUTINE,
        VARIABLE
    }

    /** A name, and the database that was current. */
    public record Lookup(Kind kind, List<String> name, String database) {}

    /** See {@link Relation#version} and {@link Relation#shape}. */
    public record Found(Object version, Object shape) {}

    /**
     * A table that a statement was compiled against.
     *
     * @param rows the estimate that joins were planned by, or -1 if none was asked for
     */
    public record TableUse(StructType schema, StructType hiddenColumns, List<Integer> partitionColumns, long rows) {
        public TableUse withRows(long estimate) {
            return new TableUse(schema, hiddenColumns, partitionColumns, estimate);
        }
    }
}
