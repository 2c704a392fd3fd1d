package dev.sinter.engine.compile;

import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The layout of a row of one side of a join: its key, and then the columns that are kept. A struct of which only some
 * fields are needed is taken apart, as the others would each take a word.
 */
final class StoredRow {
    private final List<Slot> fields = new ArrayList<>();
    private final List<Column> columns;

    /** For each column, what emits the reading of it from a stored row. */
    private final List<UnaryOperator<Value>> readers = new ArrayList<>();

    StoredRow(Term key, List<Slot> kept) {
        this.columns = Slot.columns(kept);
        fields.add(Slot.whole("key", key));
        kept.forEach(slot -> readers.add(store(slot.term(), slot.need())));
    }

    private UnaryOperator<Value> store(Term path, Need need) {
        int index = fields.size();
        if (!(path.type() instanceof StructType struct) || need.isAll()) {
            fields.add(new Slot(new Column("kept", path.type()), path, need));
            return row -> row.field(index);
        }
        fields.add(Slot.whole("isNull", IsNull.of(path)));
        Map<Integer, UnaryOperator<Value>> parts = new HashMap<>();
        need.parts().forEach((part, inner) -> parts.put(part, store(GetField.of(path, part), inner)));
        return row -> Value.struct(struct, part -> {
                    UnaryOperator<Value> reader = parts.get(part);
                    return reader == null ? Value.nullOf(struct.field(part).type()) : reader.apply(row);
                })
                .withNull(row.field(index).code());
    }

    List<Slot> fields() {
        return fields;
    }

    List<Column> layout() {
        return Slot.columns(fields);
    }

    /** Adds the kept columns to a scope, from a struct of the {@link #layout}. They are null where {@code absent}. */
    Scope bind(Scope scope, Value row, Expr absent) {
        return scope.bindOnDemand(
                columns,
                i -> Value.unless(
                        scope.code(),
                        absent,
                        columns.get(i).type(),
                        () -> readers.get(i).apply(row)));
    }
}
