package dev.sinter.format.orc.scan;

import dev.sinter.format.orc.schema.VectorValues;
import dev.sinter.format.orc.skip.Condition;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.Storage;
import dev.sinter.types.StructType;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What all the splits of one scan share.
 *
 * @param condition what rows may be left out by
 * @param nestedInBatches false to read a row at a time if any nested column is needed
 */
public record Scan(Storage storage, StructType schema, Need need, Condition condition, boolean nestedInBatches) {
    static final int MAX_BATCH_ROWS = 1024;

    boolean readsNothing() {
        return !need.isAll() && need.parts().isEmpty();
    }

    int maxBatchRows() {
        for (int i = 0; !nestedInBatches && i < schema.size(); i++) {
            if (!need.part(i).isNothing()
                    && VectorValues.isNested(schema.field(i).type())) {
                return 1;
            }
        }
        return MAX_BATCH_ROWS;
    }

    /** Returns the need for the columns that the condition tests, or for the others. */
    Need columns(boolean tested) {
        BitSet inCondition = new BitSet();
        condition.collectColumns(inCondition);
        Map<Integer, Need> parts = new HashMap<>();
        for (int i = 0; i < schema.size(); i++) {
            if (inCondition.get(i) == tested) {
                parts.put(i, need.part(i));
            }
        }
        return Need.of(parts);
    }
}
