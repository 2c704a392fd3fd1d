package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Values that nest deeper than the caller's stack could follow are read whole, or refused by name. */
public class DeepValuesTest {
    private static final int LEVELS = 1_500;

    public record Chain(Chain next) {}

    private static Row nested(Sinter sinter, String open, String innermost) {
        String sql = "SELECT " + open.repeat(LEVELS) + innermost + ")".repeat(LEVELS) + " AS next";
        return sinter.sql(sql).execute().toList().get(0);
    }

    private static void onSmallStack(Runnable check) {
        CompletableFuture.runAsync(check, task -> new Thread(null, task, "small", 160 * 1024).start())
                .join();
    }

    @OnBothBackends
    void theyAreCopiedComparedAndPrinted(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            for (String open : List.of("array(", "map('next', ", "named_struct('next', ")) {
                Row row = nested(sinter, open, "7");
                onSmallStack(() -> {
                    Object value = row.toMap().get("next");
                    assertEquals(!open.startsWith("named"), row.get(0).equals(value));
                    assertFalse(row.get(0).equals(List.of(List.of(7))));
                    for (int level = 0; level < LEVELS; level++) {
                        value = value instanceof List<?> list ? list.get(0) : ((Map<?, ?>) value).get("next");
                    }
                    assertEquals(7, value);
                    assertEquals(row, row.copy());
                    assertEquals(row.hashCode(), row.copy().hashCode());
                    assertTrue(row.toString().length() > 2 * LEVELS);
                });
            }
            StructType schema = StructType.parse("a " + "STRUCT<a: ".repeat(LEVELS) + "INT" + ">".repeat(LEVELS));
            String path = "a" + ".a".repeat(LEVELS);
            Transform leaf = sinter.expression(schema, path);
            onSmallStack(() -> assertEquals(List.of(path), leaf.inputPaths()));
        }
    }

    @OnBothBackends
    void whatNeedsTheStackSaysSo(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Row chain = nested(sinter, "named_struct('next', ", "NULL");
            Row arrays = nested(sinter, "array(", "7");
            onSmallStack(() -> {
                assertRefused("NESTING_TOO_DEEP", "stack", () -> chain.toRecord(Chain.class));
                assertRefused("NESTING_TOO_DEEP", "stack", () -> sinter.withParameters(List.of(arrays.get(0))));
                assertRefused(
                        "NESTING_TOO_DEEP", "stack", () -> sinter.register("t", arrays.schema(), List.of(arrays)));
            });
        }
    }
}
