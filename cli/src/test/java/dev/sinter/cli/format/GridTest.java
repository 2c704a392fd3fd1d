package dev.sinter.cli.format;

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
}
