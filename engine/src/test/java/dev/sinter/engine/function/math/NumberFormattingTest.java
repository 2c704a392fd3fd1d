package dev.sinter.engine.function.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Slice;
import org.junit.jupiter.api.Test;

class NumberFormattingTest {
    private final NumberFormatting formatting = new NumberFormatting();

    @Test
    void aRefusedPatternLeavesNoTraceOnLaterRows() {
        assertEquals("1234.50", format("0.00"));
        assertThrows(SinterException.class, () -> format("0%;0.0.0'"));
        assertEquals("1234.50", format("0.00"));
        assertEquals("1.23E3", format("0.00E0"));
        assertThrows(SinterException.class, () -> format("0.0.0"));
        assertEquals("1.23E3", format("0.00E0"));
    }

    private String format(String pattern) {
        return NumberFormatting.ofDouble(1234.5, Slice.of(pattern), new Slice(), formatting)
                .toString();
    }
}
