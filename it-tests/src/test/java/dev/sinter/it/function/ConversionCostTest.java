package dev.sinter.it.function;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.util.ArrayList;
import java.util.List;

/** Conversions must not stand in the way of skipping and pruning. */
class ConversionCostTest {
    @OnBothBackends
    void aScanSkipsByAComparisonWithAWiderConstant(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String plan = sinter.sql("SELECT id FROM orders WHERE total < 300.555 AND customer_id IN (1L, 2L)")
                    .explain();
            assertTrue(plan.contains("skipping by [(total < 300.56), in(customer_id, 1, 2)]"), plan);
        }
    }

    @OnBothBackends
    void pruningSeesThroughACast(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String plan = sinter.sql(
                            "SELECT CAST(address AS STRUCT<a: STRING, b: STRING, c: BIGINT, d: STRUCT<x: FLOAT, y: DOUBLE>>).d.x FROM orders")
                    .explain();
            assertTrue(plan.contains("struct<address:struct<geo:struct<lat:double>>>"), plan);
        }
    }

    /** The twin of each constant depends on the row, so its comparison is always made in the wider type. */
    @OnBothBackends
    void aNarrowedConstantComparesAsTheWideOneDoes(String backend) {
        List<String> constants = List.of(
                "5L",
                "4.5",
                "-6.5",
                "127.5",
                "-128.5",
                "12.335",
                "12.34D",
                "0.1D",
                "-0D",
                "2147483648L",
                "9007199254740992D",
                "99999999.995",
                "1e300",
                "double('NaN')");
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String column : List.of("t", "i", "l", "f", "amount", "wide")) {
                List<String> checks = new ArrayList<>();
                for (String constant : constants) {
                    for (String operator : List.of("=", "<", "<=", ">", ">=")) {
                        checks.add("(%1$s %2$s %3$s) <=> (%1$s %2$s if(id > 0, %3$s, NULL))"
                                .formatted(column, operator, constant));
                    }
                }
                try (Result result = sinter.sql("SELECT " + String.join(", ", checks) + " FROM plain")
                        .execute()) {
                    for (Row row : result) {
                        for (int i = 0; i < checks.size(); i++) {
                            assertEquals(true, row.get(i), checks.get(i));
                        }
                    }
                }
            }
        }
    }
}
