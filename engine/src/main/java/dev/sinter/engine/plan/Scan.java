package dev.sinter.engine.plan;

import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;

/**
 * Reads a table.
 *
 * @param table the key under which a run finds the table
 * @param need what is needed of the struct of all its columns
 * @param conjuncts conditions that the operator above tests, by which the format may skip rows
 */
public record Scan(String table, StructType schema, List<Column> columns, Need need, List<Term> conjuncts)
        implements Relation.Leaf {
    public static Scan of(String table, StructType schema, Map<String, Integer> charLengths) {
        List<Column> columns = schema.fields().stream()
                .map(field -> new Column(field.name(), field.type(), charLengths.getOrDefault(field.name(), 0)))
                .toList();
        return new Scan(table, schema, columns, Need.ALL, List.of());
    }

    @Override
    public Scan prune(Needs needs) {
        return withNeed(needs.ofAll(columns));
    }

    /** Returns what to ask of the table in a run that has these values for the parameters. */
    public ScanRequest request(Slice parameters, Folder folder) {
        List<Term> known = conjuncts.stream()
                .map(conjunct ->
                        Parameters.areUsedIn(conjunct) ? Parameters.inline(conjunct, parameters, folder) : conjunct)
                .toList();
        return new ScanRequest(schema, need, ScanFilters.of(withConjuncts(known)));
    }

    public Scan withNeed(Need newNeed) {
        return new Scan(table, schema, columns, newNeed, conjuncts);
    }

    public Scan withConjuncts(List<Term> newConjuncts) {
        return new Scan(table, schema, columns, need, newConjuncts);
    }

    @Override
    public String describe() {
        String skipping = conjuncts.isEmpty() ? "" : " skipping by " + PlanPrinter.list(conjuncts);
        return "Scan " + table + " " + PlanPrinter.pruned(schema, need) + skipping;
    }
}
