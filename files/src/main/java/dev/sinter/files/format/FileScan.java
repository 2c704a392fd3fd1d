package dev.sinter.files.format;

import dev.sinter.files.skip.Condition;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;

/**
 * What a scan wants of each file. Partition columns are never needed or tested here.
 *
 * @param schema the table's stored columns, of which a file may lack some or have narrower types
 * @param need what is needed of that struct; it lists its parts, and is never {@link Need#ALL}
 * @param condition what rows may be left out by; every path that it tests is needed
 */
public record FileScan(StructType schema, Need need, Condition condition) {
    /** Returns whether only the number of rows is wanted. */
    public boolean readsNothing() {
        return need.parts().isEmpty();
    }
}
