package dev.sinter.engine.analyze;

import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.term.Literal;
import java.util.List;
import java.util.Map;

/**
 * How the columns of a query become those of a table.
 *
 * @param fixed the values of static partition columns, by the columns' indexes
 * @param listed the indexes of the columns that the statement lists, if it lists any
 */
public record InsertTarget(
        List<ColumnDefinition> columns, Map<Integer, Literal> fixed, List<Integer> listed, boolean byName) {}
