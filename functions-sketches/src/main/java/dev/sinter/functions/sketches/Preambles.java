package dev.sinter.functions.sketches;

import dev.sinter.functions.sketches.shaded.common.Family;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks the first bytes of a sketch, before the library reads it. */
final class Preambles {
    private static final int FAMILY_BYTE = 2;
    private static final int COUNT_OFFSET = 8;

    /** The top two bits of the first byte are flags. */
    private static final int PREAMBLE_LONGS_MASK = 0x3F;

    private Preambles() {}

    /** Returns whether bytes say that they are a sketch, and of another family than this. */
    static boolean isOtherThan(Family expected, byte[] bytes) {
        return bytes.length > FAMILY_BYTE
                && bytes[FAMILY_BYTE] != expected.getID()
                && Stream.of(Family.values()).anyMatch(family -> family.getID() == bytes[FAMILY_BYTE]);
    }

    /** Throws if a Tuple or top-k sketch claims more entries than it has room for: the library would allocate them first. */
    static Memory withCheckedCount(byte[] bytes) {
        Memory memory = Memory.wrap(bytes);
        if ((memory.getByte(0) & PREAMBLE_LONGS_MASK) > 1) {
            Objects.checkIndex(memory.getInt(COUNT_OFFSET), bytes.length / Long.BYTES);
        }
        return memory;
    }
}
