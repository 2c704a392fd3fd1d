-- A line is the operators that Sinter must run in a plain session, a colon, and a statement that must give Spark's rows
-- or error. Rows count in their order where there is an ORDER BY at the end. The default build runs the lines with a star.

-- Scans, filters, projections, generators
Scan: SELECT * FROM facts
Scan: SELECT count(*) FROM facts
Scan: SELECT p, day FROM facts WHERE p IS NULL OR day = DATE '2024-02-29'
* Scan: SELECT id, spark_partition_id(), monotonically_increasing_id(), input_file_name(), input_file_block_start() FROM facts WHERE id % 9 = 0
Scan: SELECT id, rand(7), upper(s) FROM facts WHERE k > 20
* Generate Filter: SELECT id, pos, item.n FROM facts LATERAL VIEW OUTER posexplode(items) AS pos, item WHERE s IN ('s1', 's2') AND e > 3
Generate: SELECT id, explode(m) FROM facts WHERE id % 1000 IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, NULL)
Generate: SELECT id, inline(items) FROM facts WHERE ts < TIMESTAMP '1970-02-01'
Generate: SELECT id, explode(array(named_struct('a', 1.5, 'b', map('x', array(X'00'))), NULL)) FROM facts WHERE id < 3
Project: SELECT aggregate(filter(items, x -> x.n % 2 = 0), 0L, (a, x) -> a + x.n * size(transform(items, y -> y.n - x.n))), items.tag, m['a'] FROM facts
Project: SELECT small * wide, wide / 3, -small, round(wide, 1), try_divide(id, k), CAST(ts AS string), hour(ts), date_trunc('day', ts) FROM facts
* Project: SELECT id + (SELECT max(ref) FROM dims), (SELECT min(s) FROM dims), (SELECT k FROM dims WHERE ref < 0) FROM facts WHERE k < (SELECT avg(k) FROM dims)
Project: SELECT id * 2, array(id, NULL) FROM range(5)
Project: SELECT int(digits) FROM facts WHERE id BETWEEN 1 AND 9 AND p = 'p:1' AND day = DATE '2024-02-29' LIMIT 1
Filter: SELECT id FROM facts WHERE upper(s) = 'S1' AND id < (SELECT max(ref) FROM dims) AND (k > 3 AND p = 'p:1' OR k < 9 AND p IS NULL)
* : SELECT id FROM facts WHERE rand(3) < 0.5 AND id > 4000
: SELECT input_file_name(), id FROM facts WHERE _metadata.file_size > id
: SELECT _metadata.file_name, id FROM facts
: SELECT if(upper(digits) = 'X', 0, n) FROM (SELECT digits, int(digits) AS n FROM facts)

-- Errors
Project: SELECT 1 / (id - 4000) FROM facts
* Project: SELECT int(digits) FROM facts
Project: SELECT date(s) FROM facts
Project: SELECT boolean(s) FROM facts
Project: SELECT items[2] FROM facts
Project: SELECT element_at(items, 0) FROM facts
Project: SELECT id * 9223372036854775807 FROM facts
Project: SELECT tinyint(id) FROM facts
Project: SELECT CAST(wide AS decimal(5, 2)) FROM facts
Project: SELECT map(k, 1) FROM facts
Project: SELECT map(id, 1, id, 2) FROM facts
HashAggregate: SELECT sum(id + 9223372036854000000) FROM facts
HashAggregate: SELECT sum(abs(id % 2) + huge) FROM facts WHERE id % 3 = 2
HashAggregate: SELECT k, count(raise_error(s)) FROM facts GROUP BY k

-- Aggregates. upper keeps one phase with Spark, which must then agree with Sinter on the states.
HashAggregate: SELECT k, count(*), count(s, d), sum(id), sum(small), sum(wide), avg(small), avg(wide), avg(k), avg(e), min(d), max(ts), bit_xor(id) FROM facts GROUP BY k
* HashAggregate: SELECT k, sum(wide), avg(wide), avg(e), sum(small), count(upper(s)) FROM facts GROUP BY k
* HashAggregate: SELECT k, sum(wide), avg(wide), avg(e), upper(string(sum(small))) FROM facts GROUP BY k
HashAggregate: SELECT count(*), sum(id), sum(wide), avg(wide), avg(e), min(k), first(k) FROM facts WHERE e < -1
HashAggregate: SELECT count(*), sum(wide), avg(wide) FROM facts WHERE p = 'none'
HashAggregate: SELECT s, sum(wide) FILTER (WHERE k = 3), avg(small) FILTER (WHERE id < 0), count(*) FILTER (WHERE d > 0) FROM facts GROUP BY s
HashAggregate: SELECT d, array(d), count(*) FROM facts GROUP BY 1, 2
HashAggregate: SELECT d, upper(string(count(*))) FROM facts GROUP BY d
HashAggregate: SELECT DISTINCT s, p FROM facts
HashAggregate: SELECT s, count(DISTINCT k), sum(DISTINCT k), avg(wide), sum(wide) FROM facts GROUP BY s
* Expand: SELECT s, p, grouping_id(), count(DISTINCT k), count(DISTINCT d), sum(wide) FROM facts GROUP BY CUBE (s, p)
Scan: SELECT k, min(s), max(items), first(s), last(k, true) FROM facts WHERE id < 23 GROUP BY k ORDER BY k
Scan: SELECT id % 100, first(k), last(small, true), first(e) FILTER (WHERE id > 50) FROM facts WHERE id < 100 GROUP BY 1
Scan: SELECT k, stddev(e) > 1, size(collect_list(s)) FROM facts GROUP BY k

-- Joins
BroadcastHashJoin: SELECT f.id, d.ref FROM facts f JOIN dims d ON f.k = d.k AND f.id < d.ref * 9
BroadcastHashJoin: SELECT f.id, d.ref FROM dims d RIGHT JOIN facts f ON f.s = d.s AND f.d = d.d WHERE f.id < 500
BroadcastHashJoin: SELECT f.id, d.s FROM facts f LEFT JOIN dims d ON f.id = d.ref * 1000003 - 1000000
BroadcastHashJoin: SELECT f.id, d.s FROM facts f JOIN dims d ON f.k <=> d.k
BroadcastHashJoin: SELECT f.id, d.s FROM facts f LEFT JOIN (SELECT * FROM dims WHERE ref < 0) d ON f.k = d.k
BroadcastHashJoin: SELECT id FROM facts f WHERE EXISTS (SELECT 1 FROM dims d WHERE d.k = f.k AND d.s <> f.s)
BroadcastHashJoin: SELECT id FROM facts f WHERE NOT EXISTS (SELECT 1 FROM dims d WHERE d.k = f.k)
BroadcastHashJoin: SELECT id FROM facts f WHERE e < 9 OR k IN (SELECT k FROM dims WHERE ref > 100)
* BroadcastHashJoin: SELECT n FROM (SELECT id, int(digits) AS n FROM facts) JOIN dims ON id = ref
BroadcastHashJoin: SELECT f.p, count(*) FROM facts f JOIN dims d ON f.p = d.p WHERE d.ref = 6 GROUP BY f.p
Scan: SELECT id FROM facts WHERE k NOT IN (SELECT k FROM dims WHERE ref < 20)
BroadcastNestedLoopJoin: SELECT f.id, d.ref FROM facts f LEFT JOIN dims d ON f.id BETWEEN d.ref AND d.ref + 7 WHERE f.id < 300
BroadcastNestedLoopJoin: SELECT count(*) FROM facts, dims
* SortMergeJoin: SELECT /*+ MERGE(d) */ f.id, d.ref FROM facts f FULL JOIN dims d ON f.k = d.k AND f.s = d.s
SortMergeJoin: SELECT /*+ MERGE(d) */ d.ref, f.id FROM dims d LEFT JOIN facts f ON f.id = d.ref AND f.k > d.k
SortMergeJoin: SELECT /*+ MERGE(f) */ ref FROM dims d LEFT SEMI JOIN facts f ON f.d = d.d AND f.id = d.ref
SortMergeJoin: SELECT /*+ MERGE(f) */ ref FROM dims d LEFT ANTI JOIN facts f ON f.k = d.k AND f.id < d.ref
SortMergeJoin: SELECT /*+ MERGE(b, c) */ a.id, c.ref FROM facts a JOIN facts b ON a.id = b.id JOIN dims c ON a.id = c.ref AND upper(c.s) <> b.s
SortMergeJoin: SELECT /*+ MERGE(d) */ f.k, median(d.ref), max(f.s) FROM facts f JOIN dims d ON f.k = d.k GROUP BY f.k
ShuffledHashJoin: SELECT /*+ SHUFFLE_HASH(d) */ f.id, d.ref FROM facts f RIGHT JOIN dims d ON f.id = d.ref * 50

-- Sorts and windows
Sort: SELECT id, d, s FROM facts ORDER BY d DESC NULLS FIRST, s NULLS LAST, wide, id
Sort: SELECT id FROM facts ORDER BY items, -id
Scan: SELECT id, s FROM facts ORDER BY s DESC, id LIMIT 7
Sort: SELECT id FROM facts ORDER BY k, id OFFSET 5990
* Window: SELECT id, rank() OVER w, dense_rank() OVER w, cume_dist() OVER w, sum(wide) OVER w, count(*) OVER (PARTITION BY s) FROM facts WINDOW w AS (PARTITION BY s ORDER BY k DESC)
Window: SELECT id, row_number() OVER w, ntile(7) OVER w, lag(s, 2, 'z') OVER w, lead(k) IGNORE NULLS OVER w, first(small, true) OVER w FROM facts WINDOW w AS (PARTITION BY d ORDER BY id)
Window: SELECT id, avg(wide) OVER w, max(s) OVER w, sum(id) OVER w FROM facts WINDOW w AS (PARTITION BY p ORDER BY id ROWS BETWEEN 3 PRECEDING AND 1 FOLLOWING)
Window: SELECT id, n FROM (SELECT id, row_number() OVER (PARTITION BY k ORDER BY e DESC) AS n FROM facts) WHERE n < 3
Window: SELECT id, sum(id) OVER (PARTITION BY k ORDER BY id), sum(id) OVER (PARTITION BY k ORDER BY id RANGE 100 PRECEDING) + 1, min(id) OVER (PARTITION BY k) FROM facts
Window: SELECT k, sum(sum(small)) OVER (ORDER BY k) FROM facts GROUP BY k ORDER BY k
