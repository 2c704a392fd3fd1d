package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import java.util.List;

/**
 * One use of a common table.
 *
 * @param sources for each column, the column of the table's plan that it stands for
 */
public record CommonRows(Subplan.AllRows table, List<Column> columns, List<Column> sources) implements Relation.Leaf {
    public static CommonRows of(Subplan.AllRows table, List<Column> sources) {
        return new CommonRows(table, sources.stream().map(Column::copy).toList(), sources);
    }

    @Override
    public Relation prune(Needs needs) {
        for (int i = 0; i < columns.size(); i++) {
            needs.require(sources.get(i), needs.of(columns.get(i)));
        }
        return this;
    }

    @Override
    public String describe() {
        return "Read " + table.name();
    }
}
