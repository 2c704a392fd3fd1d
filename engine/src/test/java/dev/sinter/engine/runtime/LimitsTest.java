package dev.sinter.engine.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.SinterException;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void aValueMayFillItsLimit() {
        assertEquals(268_435_456, Limits.checkBytes(268_435_456));
        assertThrows(SinterException.class, () -> Limits.checkBytes(268_435_457));
    }
}
