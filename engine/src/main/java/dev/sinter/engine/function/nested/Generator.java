package dev.sinter.engine.function.nested;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;

/**
 * Marks a call that gives rows. Its one argument is an array or a map, and each element makes a row; its type is the
 * struct of the columns. The analyzer turns it into an operator, so it has no lowering.
 *
 * @param outer whether a null or empty collection gives one row of nulls
 * @param withPosition whether the first column is the element's position
 * @param inline whether the elements are structs whose fields are the columns
 * @param givesOneRow whether the collection always has exactly one element, so that it is not needed to count rows
 */
public record Generator(String label, boolean outer, boolean withPosition, boolean inline, boolean givesOneRow)
        implements Operation.Lifted {
    public Generator(String label, boolean outer, boolean withPosition, boolean inline) {
        this(label, outer, withPosition, inline, false);
    }

    /** Returns the call for a collection, with the columns under Spark's default names. */
    public Call of(Term collection, int position) {
        List<StructField> columns = new ArrayList<>();
        if (withPosition) {
            columns.add(StructField.of("pos", DataType.INT));
        }
        if (collection.type() instanceof MapType map) {
            columns.add(StructField.of("key", map.keyType()));
            columns.add(StructField.of("value", map.valueType()));
        } else if (inline) {
            columns.addAll(((StructType) Types.elementOf(collection.type())).fields());
        } else {
            columns.add(StructField.of("col", Types.elementOf(collection.type())));
        }
        return new Call(this, StructType.of(columns), List.of(collection), position);
    }

    /** Returns those of its columns that come from the element, which are all but the position. */
    public List<Column> elementColumns(List<Column> columns) {
        return columns.subList(withPosition ? 1 : 0, columns.size());
    }

    public Generator asOuter() {
        return new Generator(label, true, withPosition, inline, givesOneRow);
    }
}
