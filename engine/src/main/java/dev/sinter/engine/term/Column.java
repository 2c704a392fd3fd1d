package dev.sinter.engine.term;

import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** A column that one operator of a plan produces. Columns are told apart by identity; the name is only for people. */
public final class Column extends Term {
    private final String name;
    private final int charLength;

    public Column(String name, DataType type) {
        this(name, type, 0);
    }

    public Column(String name, DataType type, int charLength) {
        super(type);
        this.name = name;
        this.charLength = charLength;
    }

    /** Returns a new column for the values of a term. */
    public static Column of(String name, Term term) {
        return new Column(name, term.type(), term instanceof Column column ? column.charLength : 0);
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

    /** Returns n if the values come unchanged from a table's {@code CHAR(n)} column, and otherwise 0. */
    public int charLength() {
        return charLength;
    }

    @Override
    boolean needsRun() {
        return true;
    }
}
