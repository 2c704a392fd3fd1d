package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** An aggregate with an object for its state gives the same on one thread, on several, and when its groups spill. */
class SummaryStatesTest {
    /** Some 6,000 rows from several morsels. One of the groups has a third of them. */
    private static final String ROWS = """
            (SELECT id, if(id % 3 = 0, 0, id % 401) AS g, nullif(pmod(hash(id), 30), 7) AS n, string(pmod(hash(id, 1), 90)) AS s
             FROM range(400000) WHERE id % 67 = 0)""";

    private static final List<String> AGGREGATES = List.of(
            "approx_count_distinct(id), approx_count_distinct(DISTINCT s, 0.2), percentile_approx(n, array(0.1, 0.8)), mode(n), mode(s)",
            "listagg(s, ','), listagg(DISTINCT n, '') WITHIN GROUP (ORDER BY n DESC), sort_array(collect_union(array(n, 1)))",
            "histogram_numeric(n, 30), md5(count_min_sketch(s, 0.3D, 0.9D, 1)), vector_sum(array(float(n), 1F)), "
                    + "bitmap_count(bitmap_construct_agg(n)), bitmap_count(bitmap_and_agg(binary(s)))",
            "round(skewness(n) + 9, 6), round(kurtosis(n) + 9, 6), round(regr_r2(n, id), 6), transform(vector_avg(array(float(n))), x -> round(x + 0.0123))",
            "hll_sketch_estimate(hll_sketch_agg(s)), md5(theta_sketch_agg(id, 5)), kll_sketch_get_n_bigint(kll_sketch_agg_bigint(n))",
            "tuple_sketch_summary_integer(tuple_sketch_agg_integer(s, n)), sort_array(approx_top_k(n, 40))");

    /** Each group's sketches are made again from those of its parts. */
    private static final String UNIONS = """
            SELECT g, hll_sketch_estimate(hll_union_agg(h)), md5(theta_union_agg(t)), md5(theta_intersection_agg(t)),
                   tuple_sketch_summary_double(tuple_union_agg_double(u)), tuple_sketch_summary_double(tuple_intersection_agg_double(u)),
                   kll_sketch_get_n_bigint(kll_merge_agg_bigint(k)), sort_array(approx_top_k_estimate(approx_top_k_combine(f), 40))
            FROM (SELECT g, hll_sketch_agg(n) h, theta_sketch_agg(n) t, tuple_sketch_agg_double(n, 1) u, kll_sketch_agg_bigint(n) k,
                         approx_top_k_accumulate(n) f FROM\s""" + ROWS + " GROUP BY g, id % 2) GROUP BY g";

    @OnBothBackends
    void threadsAndSpillingChangeNothing(String backend, @TempDir Path folder) {
        List<String> statements = new ArrayList<>(List.of(UNIONS));
        AGGREGATES.forEach(list -> statements.add("SELECT g, " + list + " FROM " + ROWS + " GROUP BY g"));
        try (Sinter single = Sinter.builder()
                        .backend(backend)
                        .threads(1)
                        .spillLimit(0)
                        .build();
                Sinter parallel = Sinter.builder()
                        .backend(backend)
                        .threads(3)
                        .spillLimit(0)
                        .build();
                Sinter small = Sinter.builder()
                        .backend(backend)
                        .threads(3)
                        .memoryBudget(192 << 10)
                        .spillFolder(folder)
                        .build()) {
            for (String sql : statements) {
                List<String> expected = sorted(single, sql);
                assertEquals(expected, sorted(parallel, sql), sql);
                assertEquals(expected, sorted(small, sql), sql);
            }
            assertTrue(small.sql(UNIONS).forEachReusedRow(row -> {}).bytesSpilled() > 0);
        }
    }

    @OnBothBackends
    void mergedQuantileSummariesKeepTheirBound(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(3).build()) {
            String sql =
                    "SELECT abs(percentile_approx(id * 7919 % 600000, 0.3, 1000) - 180000) <= 600 FROM range(600000)";
            assertEquals(List.of("true"), Answers.rows(sinter, sql));
        }
    }

    @OnBothBackends
    void aStateThatOutgrowsTheBudgetIsRefused(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .memoryBudget(256 << 10)
                .spillLimit(0)
                .build()) {
            for (String aggregate :
                    List.of("mode(id)", "theta_sketch_agg(id, 20)", "approx_count_distinct(id, 0.0005)")) {
                assertEquals(
                        "MEMORY_BUDGET_EXCEEDED",
                        Answers.error(sinter, "SELECT " + aggregate + " FROM range(900000)")
                                .condition(),
                        aggregate);
            }
        }
    }

    private static List<String> sorted(Sinter sinter, String sql) {
        return Answers.rows(sinter, sql).stream().sorted().toList();
    }
}
