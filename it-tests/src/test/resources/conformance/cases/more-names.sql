-- ORDER BY reads the items, and the input if they cannot serve the whole key
SELECT x.k, y.k FROM (SELECT 1 k) x, (SELECT 2 k) y ORDER BY k
SELECT k FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s) ORDER BY s.z
SELECT k AS x, v AS x FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY x
SELECT k, -k AS k, -v AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY k * 100 + v
SELECT k, -k AS k, -v AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY k, v
SELECT k, -k AS k, -v AS w FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY k + w
SELECT k AS s FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s) ORDER BY s.z
SELECT k AS a FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY a.z
SELECT k AS s FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s) ORDER BY s['x']
SELECT k AS s FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s) ORDER BY (s).x + 1
SELECT size(r) AS r, i FROM VALUES (array(2), 0), (array(1, 0), 1) t(r, i) ORDER BY r[i]
SELECT DISTINCT k, -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY k
SELECT DISTINCT k, k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY k DESC
SELECT k, -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k ORDER BY k DESC
SELECT k, -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) UNION SELECT 0, 0 ORDER BY k
SELECT k, k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) UNION SELECT 0, 99 ORDER BY k
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k > 1 ORDER BY k
(SELECT v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY v LIMIT 4) ORDER BY k DESC
((SELECT v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY v LIMIT 4) ORDER BY k DESC LIMIT 3) ORDER BY t.k
(SELECT v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY k) ORDER BY k + v
(SELECT sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k ORDER BY k LIMIT 3) ORDER BY k DESC
(SELECT DISTINCT v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY v LIMIT 3) ORDER BY k
(SELECT v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY v LIMIT 3) ORDER BY 10 DIV (k - 1), 1
(SELECT explode(array(v, -v)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY e LIMIT 3) ORDER BY v
(SELECT v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) ORDER BY v LIMIT 3) ORDER BY ALL DESC
SELECT count(*) AS n FROM (SELECT k AS all, v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)) GROUP BY v ORDER BY ALL
SELECT k % 2 AS all, v > 0 AS p, count(*) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ALL
SELECT k % 2 AS all, count(*) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ALL
SELECT DISTINCT v FROM (SELECT k AS all, v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)) ORDER BY ALL
-- Columns that are selected twice
SELECT a FROM (SELECT k AS a, k AS a FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v))
SELECT k FROM (SELECT k, k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v))
SELECT k FROM (SELECT k, K FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v))
SELECT k FROM (SELECT k, t.k, * FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v))
SELECT k FROM (SELECT DISTINCT k, k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) LIMIT 9)
SELECT * FROM (SELECT id, id FROM range(2) UNION ALL SELECT 5L, 6L)
SELECT id FROM (SELECT * FROM (SELECT id, id FROM range(2) UNION ALL SELECT 5L, 6L))
SELECT b FROM (SELECT id, id FROM range(2) UNION ALL SELECT 5L, 6L) u(a, b)
SELECT id FROM (SELECT id, id FROM range(3) EXCEPT SELECT 1L, 1L)
WITH w AS (SELECT id, id FROM range(2) UNION ALL SELECT 5L, 6L) SELECT id, w.* FROM w
WITH w AS (SELECT k, v, k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)) SELECT * FROM w WHERE k > 2
SELECT * EXCEPT (k) FROM (SELECT k, v, k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v))
SELECT * FROM (SELECT k, v, k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)) JOIN (SELECT 2 AS k) USING (k)
SELECT x FROM (SELECT s.x, s.x FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s))
SELECT k AS a, v AS a FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY a, v
SELECT v AS a, k AS a FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY a, v
-- HAVING reads the keys before the items
SELECT k + 10 AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k + 10 HAVING k + 10 > 12
SELECT k + 10 AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k + 10 HAVING 10 + k > 12 AND k < 20
SELECT k + 10 AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k + 10 HAVING k + 10 + k > 24
SELECT k + 10 AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY 1 HAVING k + 10 > 12
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING exists(array(1, 2), x -> x = k)
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k IN (SELECT 2)
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING CASE k WHEN 2 THEN true END OR k BETWEEN 9 AND 11
SELECT named_struct('x', 9) AS s FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s) GROUP BY s HAVING s.x = 1
SELECT max(s) AS s FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s) GROUP BY k HAVING s.x = 1
SELECT sum(v) AS x, max(v) AS x FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING x > 1
SELECT -k AS k, sum(v) AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ALL HAVING k < -2
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING grouping_id() = 0 AND k > 2
SELECT k, 10 DIV (sum(v) - 1) AS q FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING sum(v) <> 1 AND q > 1
SELECT count_if(s >= 1.5) FROM (SELECT id, rand() AS r, r + 1 AS s FROM range(300) GROUP BY id HAVING r < 0.5)
SELECT count_if(r >= 0.5) FROM (SELECT rand() AS r FROM range(300) GROUP BY 1 HAVING r < 0.5)
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2 AND sum(v) > 0L
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2L
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING abs(k) = k
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2 AND count(*) > 0
SELECT -k AS k, count(*) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2 AND count(*) > 0
SELECT -k AS k, sum(v) s FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2 AND s > 0
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k > 2L AND sum(v) > 0
SELECT -k AS k, sum(v) s, s + 1 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k > 2
SELECT -k AS k, count(*) OVER () FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k > 2
SELECT -k AS k, explode(array(1)) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k > 2
SELECT -k AS k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) HAVING k > 2 AND sum(v) > 0
-- Generators beside groups, windows and aliases
SELECT k, explode(array(1, 2)) AS e, count(*) OVER () AS n FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING e > 1
SELECT k, explode(array(1, 2)) AS e, count(*) OVER () AS n FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING e > 1 AND k > 1
SELECT k, explode(array(1, 2)) AS e, sum(e) OVER () AS n FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k
SELECT k, rank() OVER (ORDER BY k) AS r, explode(array(r, 0)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k
SELECT k, rank() OVER (ORDER BY k) AS r, explode(array(r, 0)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)
SELECT k, explode(array(1, 2)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING e > 1 OR k = 3
SELECT explode(array(1, 2)) AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING k > 2
SELECT explode(array(1, 2)) AS e, sum(e) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k
SELECT explode(array(k, -k)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k ORDER BY e
SELECT explode(array(array(k), array(1, 2))) AS e, explode(e) AS f FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)
SELECT count(DISTINCT u) FROM (SELECT id, uuid() AS u, explode(array(1, 2)) FROM range(30) GROUP BY id)
SELECT count(DISTINCT u) FROM (SELECT id, uuid() AS u, explode(array(1, 2)) FROM range(30))
-- Keys match as Spark's canonical forms do
SELECT k + (v + 1) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY 1 + v + k
SELECT k + v + 1 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v + 1
SELECT k - v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v - k
SELECT k * 2 * v, k ^ v, k | v | 8 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v * k * 2, v ^ k, 8 | v | k
SELECT k = v, k <=> v, k <> v, k >= v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v = k, v <=> k, v <= k
SELECT NOT k < v, NOT k >= 2 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v <= k, 2 > k
SELECT k > 1 AND v > 1 AND k < 9 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k < 9 AND (v > 1 AND k > 1)
SELECT (k > 1 AND v > 1) AND k < 9 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v > 1 AND k > 1, k < 9
SELECT least(k, least(v, 3)) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY least(3, v, k)
SELECT k IN (v, 1, 2) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k IN (2, v, 1)
SELECT k IN (v, 1) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY v IN (k, 1)
SELECT p + q, p * q, i + p, i * d, p + 1 FROM VALUES (1, 2.5, 0.25, 1.5D), (2, 1.5, 0.75, 2D) t(i, p, q, d) GROUP BY q + p, q * p, p + i, d * i, 1 + p
SELECT p + q + i FROM VALUES (1, 2.5, 0.25, 1.5D), (2, 1.5, 0.75, 2D) t(i, p, q, d) GROUP BY i + q + p
SELECT concat(k, v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY concat(v, k)
SELECT abs(k + v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY abs(v + k)
SELECT DATE'2020-01-01' + k, INTERVAL 1 DAY * k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k + DATE'2020-01-01', k * INTERVAL 1 DAY
SELECT k + v, grouping(v + k), grouping_id(v + k) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k + v)
SELECT k + v, grouping_id() FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY CUBE(k + v, v + k)
SELECT k, int(k), +k, grouping_id() FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY GROUPING SETS ((k), (int(k)), (+k))
SELECT CAST(k AS INT) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k)
SELECT k, round(k), coalesce(k) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY GROUPING SETS ((k), (round(k)), (coalesce(k)))
-- Each random call draws for itself
SELECT count(*) FROM (SELECT 1 FROM range(400) GROUP BY rand() < 0.5, rand() < 0.5)
SELECT count_if(a = b) FROM (SELECT rand(7) AS a, rand(7) AS b FROM range(30) GROUP BY 1, 2)
SELECT count_if(a = b) FROM (SELECT DISTINCT rand() AS a, rand() AS b FROM range(30))
SELECT count_if(r > 0.5) > 0 FROM (SELECT rand() AS r FROM range(1000) ORDER BY rand() LIMIT 100)
-- Stars in count, and VALUES
SELECT count(DISTINCT t.*) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)
SELECT count(t.*, 1), count(DISTINCT *) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)
SELECT count(s.*) FROM VALUES (1, named_struct('x', 2, 'y', 1)), (2, named_struct('x', 1, 'y', 5)) t(k, s)
SELECT * FROM (VALUES (1, 2)) t(a)
SELECT * FROM VALUES (1) t(a, b)
SELECT * FROM VALUES (1), ('2')
SELECT * FROM (VALUES (1), (2) t(a) LEFT JOIN range(2) ON a = id) j WHERE j.a > 0
SELECT * FROM (VALUES (1), (2) t(a) ORDER BY a DESC LIMIT 1)
SELECT * FROM (VALUES (1) UNION ALL VALUES (2))
SELECT * FROM ((VALUES (1), (2) t(a)) JOIN VALUES (1) u(b) ON a = b)
-- An aggregate computes a value only if it keeps it
SELECT first(10 DIV (2 - id)), any_value(10 DIV (1 - id)) FROM range(0, 4, 1, 1)
SELECT id % 2, first(10 DIV (2 - id)) FROM range(0, 4, 1, 1) GROUP BY 1
SELECT first(10 DIV (2 - id), true) FROM range(0, 4, 1, 1)
SELECT last(10 DIV (2 - id)) FROM range(0, 4, 1, 1)
SELECT id % 2, min_by(10 DIV (2 - id), id) FROM range(0, 4, 1, 1) GROUP BY 1
SELECT max_by(10 DIV (2 - id), nullif(id, 2)) FROM range(0, 4, 1, 1)
SELECT max_by(10 DIV (2 - id), id) FROM range(0, 4, 1, 1)
SELECT first(string(10 DIV (2 - id))), min_by(array(10 DIV (2 - id)), id) FROM range(0, 4, 1, 1)
