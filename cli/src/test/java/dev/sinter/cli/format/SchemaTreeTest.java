package dev.sinter.cli.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.types.StructType;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SchemaTreeTest {
    @Test
    void aSchemaMayNestDeeperThanTheStack() {
        int levels = 2_000;
        StructType schema =
                StructType.parse("a " + "STRUCT<a: ".repeat(levels) + "INT" + ">".repeat(levels) + ", b INT");
        String drawn = CompletableFuture.supplyAsync(
                        () -> SchemaTree.draw(schema.fields()),
                        task -> new Thread(null, task, "small", 160 * 1024).start())
                .join();
        assertEquals(levels + 2, drawn.lines().count());
        assertEquals("└─ a: int\nb: int\n", drawn.substring(drawn.lastIndexOf('└')));
    }
}
