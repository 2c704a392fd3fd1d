package dev.sinter.it.function;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Functions that providers add are found, listed and guarded as built-in ones are. */
class ProvidedFunctionsTest {
    @Test
    void theyAreListedAndDescribed() {
        try (Sinter sinter = Sinter.builder().build()) {
            assertEquals(List.of("hll_union", "hll_union_agg"), column(sinter, "SHOW SYSTEM FUNCTIONS LIKE 'hll_u*'"));
            assertTrue(column(sinter, "DESCRIBE FUNCTION theta_union")
                    .get(1)
                    .startsWith("Usage: theta_union(binary, binary"));
            SinterException misspelt = assertThrows(SinterException.class, () -> sinter.sql("SELECT hll_unoin(1)"));
            assertTrue(misspelt.problem().contains("hll_union"), misspelt.problem());
        }
    }

    @Test
    void theGuardCoversThem() {
        try (Sinter sinter = Sinter.builder()
                .allowFunctions(List.of("hll_sketch_agg", "hll_sketch_estimate"))
                .build()) {
            assertEquals(List.of("1"), column(sinter, "SELECT hll_sketch_estimate(hll_sketch_agg('a'))"));
            assertEquals(
                    List.of("hll_sketch_agg", "hll_sketch_estimate"),
                    column(sinter, "SHOW FUNCTIONS LIKE 'hll*|theta*'"));
            assertEquals(
                    "FUNCTION_NOT_ALLOWED",
                    assertThrows(SinterException.class, () -> sinter.sql("SELECT theta_sketch_agg(1)"))
                            .condition());
        }
    }

    @Test
    void aSketchThatClaimsMoreThanItHoldsIsRefused() {
        try (Sinter sinter = Sinter.builder().build()) {
            Map.of(
                            "theta_sketch_estimate(X'02030300001acc93ffffff7f0000803f')",
                            "THETA_INVALID_INPUT_SKETCH_BUFFER",
                            "tuple_sketch_estimate_double(X'020309010008cc93ffffff7f00000000')",
                            "TUPLE_INVALID_INPUT_SKETCH_BUFFER")
                    .forEach((call, condition) -> assertEquals(
                            condition,
                            assertThrows(SinterException.class, () -> column(sinter, "SELECT " + call))
                                    .condition()));
        }
    }

    private static List<String> column(Sinter sinter, String sql) {
        return sinter.sql(sql).execute().toList().stream()
                .map(row -> String.valueOf(row.get(0)))
                .toList();
    }
}
