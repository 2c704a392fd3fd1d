package dev.sinter.engine.term;

import dev.sinter.types.DataType;

/** A column that one operator of a plan produces. Columns are told apart by identity; the name is only for people. */
public final class Column extends Term {
    private final String name;

    public Column(String name, DataType type) {
        super(type);
        this.name = name;
    }

    public String name() {
        return name;
    }

    @Override
    boolean needsRun() {
        return true;
    }
}
