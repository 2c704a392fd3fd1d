package dev.sinter.cli.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SchemaTreeTest {
    @Test
    void aSchemaMayNestDeeperThanTheStack() {
        int levels = 2_000;
        String ddl = "STRUCT<a: ".repeat(levels) + "INT" + ">".repeat(levels);
        String drawn = CompletableFuture.supplyAsync(
                        () -> SchemaTree.draw("a", ddl), task -> new Thread(null, task, "small", 160 * 1024).start())
                .join();
        assertEquals(levels + 1, drawn.lines().count());
        assertEquals("└─ a: int\n", drawn.substring(drawn.lastIndexOf('└')));
    }

    @Test
    void aColumnOfTextKeepsItsLength() {
        assertEquals("code: char(3)\n", SchemaTree.draw("code", "char(3)"));
        assertEquals("name: varchar(20)\n", SchemaTree.draw("name", "varchar(20)"));
    }
}
