package dev.sinter.files.format;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.files.skip.Condition;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * What a scan wants of each file. Partition columns are never needed or tested here.
 *
 * @param schema the table's stored columns, of which a file may lack some or have narrower types
 * @param need what is needed of that struct; it lists its parts, and is never {@link Need#ALL}
 * @param condition what rows may be left out by; every path that it tests is needed
 */
public record FileScan(StructType schema, Need need, Condition condition) {
    private static final int FEW_COLUMNS = 16;

    /** Takes from a request what concerns its first {@code stored} columns, but for those that are constant. */
    public static FileScan of(ScanRequest request, int stored, Set<Integer> constant) {
        Map<Integer, Need> needs = new HashMap<>();
        for (int column = 0; column < stored; column++) {
            if (!constant.contains(column)) {
                needs.put(column, request.need().part(column));
            }
        }
        return new FileScan(
                StructType.of(request.schema().fields().subList(0, stored)),
                Need.of(needs),
                Condition.of(request.filter(), request.schema()).ignoring(constant));
    }

    /** Returns whether only the number of rows is wanted. */
    public boolean readsNothing() {
        return need.parts().isEmpty();
    }

    /** Returns the most rows that a batch should have: as many as keep its vectors in the processor's cache. */
    public int batchRows() {
        return need.parts().size() > FEW_COLUMNS || needsNested() ? 1024 : 4096;
    }

    public boolean needsNested() {
        return need.parts().keySet().stream()
                .anyMatch(column -> NestedTypes.isNested(schema.field(column).type()));
    }
}
