package dev.sinter.engine.term;

import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** A column that one operator of a plan produces. Columns are told apart by identity; the name is only for people. */
public final class Column extends Term {
    private final String name;

    public Column(String name, DataType type) {
        super(type);
        this.name = name;
    }

    /** Returns a new column for the values of a term. */
    public static Column of(String name, Term term) {
        return new Column(name, term.type());
    }

    /** Returns a new column that is like this one. */
    public Column copy() {
        return of(name, this);
    }

    public static List<Column> allOf(StructType schema) {
        return schema.fields().stream()
                .map(field -> new Column(field.name(), field.type()))
                .toList();
    }

    public static StructType structOf(List<Column> columns) {
        return StructType.of(columns.stream()
                .map(column -> StructField.of(column.name, column.type()))
                .toList());
    }

    public String name() {
        return name;
    }

    @Override
    boolean needsRun() {
        return true;
    }
}
