package dev.sinter.benchmarks.workload;

import java.util.Locale;

/** The tables that the benchmarks read. Their values are hashes of the row's number, so they are the same every time. */
public enum Table {
    NUMBERS(200_000, """
            SELECT id, cast(pmod(xxhash64(id), 1000000) AS int) AS i, pmod(xxhash64(id, 1), 1000000) / 8D AS d
            FROM input
            """),
    MIXED(20_000, """
            SELECT id, if(id % 11 = 0, NULL, cast(pmod(xxhash64(id), 10000) AS int)) AS i,
                   pmod(xxhash64(id, 1), 1000000) AS l, pmod(xxhash64(id, 2), 1000000) / 8D AS d,
                   concat('item-', pmod(xxhash64(id, 3), 5000)) AS s
            FROM input
            """),
    NESTED(131_072, """
            SELECT transform(sequence(0, 4), i -> named_struct('_1', x + i, '_2', repeat(s, 5))) AS col1,
                   map(s, named_struct('_1', x * 0.1D, '_2', named_struct('_1', x, '_2', repeat(s, 100))),
                       repeat(s, 2), named_struct('_1', x * 0.2D, '_2', named_struct('_1', x, '_2', repeat(s, 200))),
                       repeat(s, 3), named_struct('_1', x * 0.3D, '_2', named_struct('_1', x, '_2', repeat(s, 300)))) AS col2
            FROM (SELECT x, cast(x AS string) AS s FROM (SELECT xxhash64(id) DIV 2 AS x FROM input))
            """),
    BIG_ARRAYS(32, """
            SELECT cast(id AS string) AS col,
                   transform(transform(sequence(1, 60000), i -> pmod(xxhash64(id, i), 1000000007) / 1000000007D),
                       r -> named_struct('_1', string(r), '_2', string(r + 1), '_3', string(r + 2), '_4', string(r + 3))) AS arr
            FROM input
            """),
    ORDERS(1_000_000, """
            SELECT id, pmod(xxhash64(id), 100000) AS customer_id,
                   named_struct('city', concat('city-', pmod(xxhash64(id, 1), 300)), 'street', md5(string(id)),
                                'zip', cast(pmod(xxhash64(id, 2), 99999) AS int)) AS address,
                   transform(transform(sequence(0, cast(pmod(xxhash64(id, 3), 9) AS int)), i -> abs(xxhash64(id, i, 4) DIV 2)),
                       h -> named_struct('sku', h % 50000, 'quantity', cast(h DIV 7 % 9 + 1 AS int), 'price', h DIV 11 % 20000 / 100D,
                                         'category', concat('category-', h DIV 13 % 40), 'title', md5(string(h)),
                                         'note', repeat(hex(h), 3), 'tags', array(concat('t', h % 17), concat('u', h % 29)))) AS items,
                   map('channel', concat('c', id % 5), 'campaign', concat('k', pmod(xxhash64(id, 5), 1000))) AS attributes
            FROM input
            """),
    LINES(4_000_000, """
            SELECT id DIV 4 AS order_id, cast(h % 50 + 1 AS decimal(12, 2)) AS quantity,
                   cast(h DIV 3 % 10000000 / 100 AS decimal(12, 2)) AS price,
                   cast(h DIV 5 % 11 / 100 AS decimal(12, 2)) AS discount, cast(h DIV 7 % 9 / 100 AS decimal(12, 2)) AS tax,
                   substring('ANR', cast(h DIV 11 % 3 + 1 AS int), 1) AS flag, substring('FO', cast(h DIV 13 % 2 + 1 AS int), 1) AS status,
                   date_add(DATE '1992-01-01', cast(h DIV 17 % 2526 AS int)) AS shipped
            FROM (SELECT id, abs(xxhash64(id) DIV 2) AS h FROM input)
            """),
    EVENTS(1_000_000, """
            SELECT id, seen, date_format(seen, 'dd/MM/yyyy HH:mm:ss') AS seen_text, string(h % 10000000 / 100D) AS amount_text,
                   concat('https://shop', h % 40, '.example.com/p/', h DIV 3 % 90000, '?ref=r', h DIV 5 % 300, '&q=w', h DIV 7 % 9000) AS url,
                   concat('Browser/', h DIV 9 % 30 + 90, '.0 (', elt(cast(h % 3 + 1 AS int), 'Linux', 'Windows', 'Phone'), '; x64)') AS agent,
                   to_json(named_struct('user', named_struct('id', h % 100000, 'name', concat('Zoë ', hex(h % 70000))),
                                        'amount', h % 9000 / 100D, 'trace', md5(string(id)),
                                        'items', transform(sequence(0, cast(h % 3 AS int)), i -> named_struct('sku', h DIV 11 % 5000 + i)))) AS payload,
                   transform(sequence(0, cast(h % 12 AS int)), i -> concat('t', pmod(xxhash64(id, i), 20))) AS tags
            FROM (SELECT id, h, timestamp_seconds(1700000000 + h % 40000000) AS seen
                  FROM (SELECT id, abs(xxhash64(id) DIV 2) AS h FROM input))
            """);

    private final int usualRows;
    private final String query;

    Table(int usualRows, String query) {
        this.usualRows = usualRows;
        this.query = query;
    }

    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the query that gives a share of the usual rows. */
    public String scaled(double scale) {
        return withRows(Math.max(2, Math.round(usualRows * scale)));
    }

    /** Returns the query that gives so many rows, in two partitions. */
    public String withRows(long rows) {
        return query.replace("FROM input", "FROM range(0, " + rows + ", 1, 2)");
    }
}
