package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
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
