package dev.sinter.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void theWidestColumnWrapsToFitATerminal() throws IOException {
        StringWriter out = new StringWriter();
        StructType schema = StructType.of(StructField.of("id", DataType.INT), StructField.of("text", DataType.STRING));
        Grid grid = new Grid(out, schema, 22, false);
        grid.draw(List.of(new String[] {"1", "[alpha, beta, gamma]"}, new String[] {"2", "語".repeat(8)}));
        grid.close();
        assertEquals("""
                ┌────┬───────────────┐
                │ id │ text          │
                ├────┼───────────────┤
                │  1 │ [alpha,      …│
                │    │ beta, gamma]  │
                │  2 │ 語語語語語語 …│
                │    │ 語語          │
                └────┴───────────────┘
                """, out.toString());
    }

    @Test
    void widthCountsWhatAReaderSees() {
        assertEquals(4, TerminalText.width("café"));
        assertEquals(4, TerminalText.width("cafe\u0301"));
        assertEquals(6, TerminalText.width("한국어"));
        assertEquals(2, TerminalText.width("👩\u200D👩\u200D👧"));
        assertEquals(2, TerminalText.width("🇵🇹"));
        assertEquals(2, TerminalText.width("a\u200Bb"));
    }

    @Test
    void nothingThatATerminalObeysIsLeftBare() {
        assertEquals("\\u001b[2J\\u009b\\u202e\\t", TerminalText.escape("\u001b[2J\u009b\u202e\t"));
    }
}
