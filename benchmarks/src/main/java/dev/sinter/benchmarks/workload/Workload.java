package dev.sinter.benchmarks.workload;

import static dev.sinter.benchmarks.workload.Statements.listed;

import java.io.Serializable;
import java.util.List;

/** A query on which Sinter is compared with Spark. */
public record Workload(String name, String sql) implements Serializable {
    public static final String EXPLODE_FIELDS =
            "SELECT e.category, sum(e.quantity * e.price) FROM orders LATERAL VIEW explode(items) AS e GROUP BY e.category";

    /** Returns every workload. The scale is that of the tables. */
    public static List<Workload> all(double scale) {
        return List.of(
                new Workload(
                        "array-pair",
                        "SELECT array(id + 1.1D, id + 2.2D) FROM range(" + Math.round(40_000_000 * scale) + ")"),
                new Workload("array-int", "SELECT array(" + listed(1500, ", ", n -> "i + " + n) + ") FROM numbers"),
                new Workload(
                        "array-double", "SELECT array(" + listed(1500, ", ", n -> "d + " + n + "D") + ") FROM numbers"),
                new Workload(
                        "array-map", "SELECT map(" + listed(200, ", ", n -> n + ", d + " + n + "D") + ") FROM numbers"),
                new Workload("nested-sizes", "SELECT sum(size(col1)), sum(size(col2)) FROM nested"),
                new Workload("nested-leaves", "SELECT max(col1[2]._1), sum(map_values(col2)[1]._1) FROM nested"),
                new Workload("nested-whole", "SELECT * FROM orders"),
                new Workload("explode-big", """
                        SELECT col, st.col AS col1, explode(st.arr) AS e
                        FROM (SELECT col, struct(col, arr) AS st FROM big_arrays)
                        """),
                new Workload("explode-fields", EXPLODE_FIELDS),
                new Workload("wide-1000", Statements.wide(1000, "mixed")),
                new Workload("wide-5000", Statements.wide(5000, "mixed")),
                new Workload(
                        "wide-case",
                        "SELECT CASE " + listed(2000, " ", n -> "WHEN i % 4000 = " + n + " THEN d + " + n)
                                + " END FROM numbers"),
                new Workload("lambda", """
                        SELECT id, aggregate(filter(items, e -> e.quantity > 2), 0D, (a, e) -> a + e.quantity * e.price)
                        FROM orders
                        """),
                new Workload("flat-filter", """
                        SELECT sum(price * discount) FROM lines
                        WHERE shipped >= DATE '1994-01-01' AND shipped < DATE '1995-01-01'
                          AND discount BETWEEN 0.05 AND 0.07 AND quantity < 24
                        """),
                new Workload("flat-group", """
                        SELECT flag, status, sum(quantity), sum(price), sum(price * (1 - discount)),
                               sum(price * (1 - discount) * (1 + tax)), avg(quantity), avg(discount), count(*)
                        FROM lines WHERE shipped <= DATE '1998-09-02' GROUP BY flag, status ORDER BY flag, status
                        """),
                new Workload("flat-join", """
                        SELECT o.address.city, sum(l.price) AS total FROM lines l JOIN orders o ON l.order_id = o.id
                        WHERE l.flag = 'R' GROUP BY o.address.city ORDER BY total DESC LIMIT 10
                        """));
    }

    /** Returns the query over a sample of its input, for a result that is too large to compare whole. */
    public String sampled() {
        return sql.replaceAll("FROM range\\(\\d+\\)", "FROM range(5)")
                .replaceAll("FROM (numbers|orders)", "FROM (SELECT * FROM $1 WHERE id % 9973 = 7)")
                .replace("FROM mixed", "FROM (SELECT * FROM mixed WHERE id % 997 = 11)")
                .replace("FROM big_arrays", "FROM (SELECT * FROM big_arrays WHERE col = '1')");
    }

    public boolean isOrdered() {
        return sql.contains("ORDER BY");
    }
}
