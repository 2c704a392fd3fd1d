package dev.sinter.spi.format;

import dev.sinter.types.StructType;

/**
 * What a query wants of a table.
 *
 * @param schema the table's schema when the query was compiled, which the vectors follow
 * @param need what is needed of that struct; it covers every path of the filter
 * @param filter which rows may be left out; a format ignores a kind of filter that it does not know
 * @param parallelism how many splits can be read at once
 */
public record ScanRequest(StructType schema, Need need, ScanFilter filter, int parallelism) {
    /** Creates a request for as many readers as there are processors. */
    public ScanRequest(StructType schema, Need need, ScanFilter filter) {
        this(schema, need, filter, Runtime.getRuntime().availableProcessors());
    }
}
