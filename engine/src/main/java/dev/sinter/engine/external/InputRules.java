package dev.sinter.engine.external;

import dev.sinter.spi.format.Need;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.types.StructType;
import java.util.List;

/** How a {@code Sinter} reads its callers' objects. */
public record InputRules(MemoryProvider memory, List<InputAdapter> adapters) {
    public RowEncoder newEncoder(StructType schema, Need need) {
        return memory.newEncoder(schema, need, adapters);
    }
}
