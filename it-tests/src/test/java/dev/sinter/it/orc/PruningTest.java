package dev.sinter.it.orc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each scan is asked for, as EXPLAIN shows it. */
class PruningTest {
    private static final Map<String, String> READ = Map.of(
            "SELECT size(items) FROM orders WHERE address IS NOT NULL",
            "address:struct<>,items:array<_>",
            "SELECT map_keys(attributes) FROM orders",
            "attributes:map<string,_>",
            "SELECT e.sku FROM orders LATERAL VIEW OUTER explode(items) AS e",
            "items:array<struct<sku:string>>",
            "SELECT t FROM orders LATERAL VIEW inline(items) v LATERAL VIEW explode(tags) AS t",
            "items:array<struct<tags:array<string>>>",
            "SELECT transform(filter(items, e -> e.qty > 1), e -> e.sku) FROM orders",
            "items:array<struct<sku:string,qty:int>>",
            "SELECT s.a.city FROM (SELECT struct(address AS a, items) AS s FROM orders LIMIT 3)",
            "address:struct<city:string>",
            "SELECT (SELECT max(qty) FROM inline(items) WHERE sku > status) FROM orders",
            "status:string,items:array<struct<sku:string,qty:int>>",
            "SELECT a.zip FROM customers c, LATERAL (SELECT address AS a FROM orders WHERE customer_id < c.id LIMIT 1)",
            "customer_id:int,address:struct<zip:int>",
            "WITH RECURSIVE r(a, n) AS (SELECT address, 1 FROM orders UNION ALL SELECT a, n + 1 FROM r WHERE n < 3)"
                    + " SELECT a.city FROM r",
            "address:struct<city:string>",
            "SELECT count(*) FROM orders",
            "");

    private static String scanned(Sinter sinter, String sql) {
        return sinter.sql(sql).explain().replaceFirst("(?s).*Scan orders struct<(\\S*)>.*", "$1");
    }

    @OnBothBackends
    void onlyTheNeededPathsAreRead(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            READ.forEach((sql, read) -> assertEquals(
                    Set.of(read.split(",")), Set.of(scanned(sinter, sql).split(",")), sql));
        }
    }

    @OnBothBackends
    void eitherSettingHasWholeElementsRead(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String whole = scanned(sinter, "SELECT items FROM orders");
            for (String setting : List.of("expression.nestedPruning", "nestedSchemaPruning")) {
                Sinter off = sinter.with("spark.sql.optimizer." + setting + ".enabled", "false");
                assertEquals(whole, scanned(off, "SELECT e.sku FROM orders LATERAL VIEW explode(items) AS e"));
            }
        }
    }
}
