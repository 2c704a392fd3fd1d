package dev.sinter.spi.memory;

import dev.sinter.Row;

/** A row that is a movable view. It serves one thread at a time. */
public interface ReusableRow extends Row {
    /** Moves the view to bytes that Sinter wrote. They are neither copied nor checked. */
    void pointTo(byte[] bytes, int offset, int length);

    /** Points to another row in the same array. */
    void moveTo(int offset, int length);
}
