package dev.sinter.spi.format;

import dev.sinter.types.DataType;

/** Spark's rules for the values of CSV cells, under some options. Only Sinter implements it. It serves one thread. */
public interface CsvValues {
    /** Returns a parser of an atomic type other than a string or a binary. It takes fewer spellings than a cast does. */
    TextParser newParser(DataType type);

    /** Returns the type of a column once it has another cell, which is not null. It is void before the first. */
    DataType widen(DataType soFar, byte[] text, int start, int length);

    /** Returns the type of a column that has these types in two files. */
    DataType common(DataType a, DataType b);
}
