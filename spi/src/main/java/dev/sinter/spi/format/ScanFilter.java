package dev.sinter.spi.format;

import java.util.List;

/**
 * A condition that a scan's rows will have to meet, with SQL's meaning: NaN is the greatest number and equals itself,
 * the zeros are equal, and strings order by their UTF-8 bytes. A format may leave out any row for which it is not true,
 * and need leave out none. There is no negation: the engine has pushed it into the leaves.
 *
 * <p>A path is the index of a column and then of a field at each level of structs. It leads to null wherever a struct
 * on the way is null. A value is never null, and is of the class that {@link dev.sinter.Row#get} gives for the type at
 * the path.
 */
public interface ScanFilter {
    /** How a column is compared with a value. */
    enum Comparison {
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL
    }

    /** All of the conditions hold. With none, every row passes. */
    record And(List<ScanFilter> conditions) implements ScanFilter {}

    /** One of the conditions holds. */
    record Or(List<ScanFilter> conditions) implements ScanFilter {}

    /** The value at the path is not null, and compares so. */
    record Compare(List<Integer> path, Comparison comparison, Object value) implements ScanFilter {}

    /** The value at the path equals one of these, of which there may be thousands, in any order. */
    record In(List<Integer> path, List<Object> values) implements ScanFilter {}

    /** The value at the path, of any type, is null. */
    record IsNull(List<Integer> path) implements ScanFilter {}

    /** The value at the path, of any type, is not null. */
    record IsNotNull(List<Integer> path) implements ScanFilter {}
}
