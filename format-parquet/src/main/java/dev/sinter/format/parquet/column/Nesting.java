package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.schema.FileColumn;

/**
 * The levels of the nearest array or map above a column, which tell the entries that start one of its slots. Both are 0
 * where there is none, and the slots are the rows.
 *
 * @param repetition the greatest repetition level of such an entry
 * @param definition its least definition level
 */
record Nesting(int repetition, int definition) {
    static final Nesting ROWS = new Nesting(0, 0);

    static Nesting within(FileColumn.Collection collection) {
        return new Nesting(collection.repetitionLevel(), collection.definitionLevel() + 1);
    }

    /** Returns 1 if an entry starts a slot, and otherwise 0, with no branch to mispredict. */
    int starts(int repetitionLevel, int definitionLevel) {
        return ~((repetition - repetitionLevel) | (definitionLevel - definition)) >>> 31;
    }

    static void checkSlots(int found, int expected, String column) throws DamageException {
        if (found != expected) {
            throw new DamageException("column " + column + " disagrees with the lengths of its arrays or maps");
        }
    }
}
