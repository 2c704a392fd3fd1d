package dev.sinter.benchmarks.workload;

import static dev.sinter.benchmarks.workload.Statements.listed;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * A query on which engines are compared.
 *
 * @param sampled the query whose values are compared in its place, if its result is too large to compare whole
 */
public record Workload(String name, String sql, String sampled) implements Serializable {
    public static final String EXPLODE_FIELDS =
            "SELECT e.category, sum(e.quantity * e.price) FROM orders LATERAL VIEW explode(items) AS e GROUP BY e.category";
    public static final String LAMBDA =
            "SELECT id, aggregate(filter(items, e -> e.quantity > 2), 0D, (a, e) -> a + e.quantity * e.price) FROM orders";

    public Workload(String name, String sql) {
        this(name, sql, overSample(sql));
    }

    /** Returns the queries over the {@link Table}s. The scale is that of the tables. */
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
                new Workload("lambda", LAMBDA),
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
                        """),
                new Workload("function-paths", """
                        SELECT get_json_object(payload, '$.user.id'), get_json_object(payload, '$.amount'),
                               get_json_object(payload, '$.items[0].sku') FROM events
                        """),
                new Workload("function-parse", """
                        SELECT j.user.name, size(j.items) FROM (SELECT from_json(payload,
                            'user STRUCT<id: BIGINT, name: STRING>, amount DOUBLE, trace STRING, items ARRAY<STRUCT<sku: BIGINT>>')
                            AS j FROM events)
                        """),
                new Workload("function-print", """
                        SELECT to_json(named_struct('id', id, 'url', url, 'seen', seen, 'tags', tags)) FROM events
                        """),
                new Workload("function-regex", """
                        SELECT regexp_extract(url, '/p/([0-9]+)', 1), regexp_replace(url, '[?].*', ''),
                               url RLIKE 'shop[12][.]' FROM events
                        """),
                new Workload("function-split", """
                        SELECT split(url, '/')[2], parse_url(url, 'QUERY', 'ref'), concat_ws('|', tags) FROM events
                        """),
                new Workload("function-time", """
                        SELECT to_timestamp(seen_text, 'dd/MM/yyyy HH:mm:ss'), date_trunc('week', seen),
                               date_format(from_utc_timestamp(seen, 'Europe/Paris'), 'yyyy-MM-dd HH') FROM events
                        """),
                new Workload("function-casts", """
                        SELECT double(amount_text), CAST(amount_text AS decimal(12, 2)), string(id / 7), string(seen)
                        FROM events
                        """),
                new Workload("function-sets", """
                        SELECT sort_array(array_distinct(tags)), array_intersect(tags, array('t1', 't5', 't7'))
                        FROM events
                        """),
                new Workload("function-repeats", """
                        SELECT lower(regexp_extract(agent, '[(]([A-Za-z]+);', 1)), int(split(agent, '[/.]')[1])
                        FROM events
                        """));
    }

    private static String overSample(String sql) {
        return sql.replaceAll("FROM range\\(\\d+\\)", "FROM range(5)")
                .replaceAll("FROM (numbers|orders|events)", "FROM (SELECT * FROM $1 WHERE id % 9973 = 7)")
                .replace("FROM mixed", "FROM (SELECT * FROM mixed WHERE id % 997 = 11)")
                .replace("FROM big_arrays", "FROM (SELECT * FROM big_arrays WHERE col = '1')");
    }

    public boolean isOrdered() {
        return sql.toUpperCase(Locale.ROOT).contains("ORDER BY");
    }
}
