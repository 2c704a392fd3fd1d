SELECT k, v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY row_number() OVER (PARTITION BY k ORDER BY v DESC) = 1
SELECT k, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY r < 4
SELECT k, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY r < 4 AND v > 1
SELECT k, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY v > 4
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY v > 4
SELECT * FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY sum(v) OVER (PARTITION BY k) > 3 ORDER BY v LIMIT 2
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) WHERE v > 1 QUALIFY count(*) OVER () = 4 ORDER BY v
SELECT k, rank() OVER (ORDER BY k DESC) AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY v = 1
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY k) = 1
SELECT -k AS j FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY j) = 1
SELECT k, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY max(r) OVER () = r
SELECT k, rank() OVER (ORDER BY k) AS r, r + 1 AS s FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY s = 2
SELECT k AS x, rank() OVER (ORDER BY k) AS x FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY x = 1
SELECT DISTINCT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY row_number() OVER (ORDER BY k, v) <= 3
SELECT DISTINCT k, count(*) OVER () AS n FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY v > 1 AND n > 1
SELECT k, sum(v) AS s FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY s DESC) <= 2
SELECT k, sum(v) AS s FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY sum(v) DESC) <= 2
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY max(v) DESC) <= 2
SELECT k, sum(v) AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY v DESC) = 1
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY k) = 1
SELECT sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY k) = 1
SELECT sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k HAVING sum(v) < 12 QUALIFY rank() OVER (ORDER BY k) = 1
SELECT k, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY sum(v) > 1
SELECT k, sum(v) AS s, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY s > 1 AND r > 1
SELECT k, sum(v) AS s, rank() OVER (ORDER BY k) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY sum(v) > 1
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY v) = 1
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY k) = v
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY sum(v)) = 1
SELECT k, sum(v) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY ROLLUP(k) QUALIFY rank() OVER (ORDER BY k DESC) = 1
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) WINDOW w AS (ORDER BY v) QUALIFY rank() OVER w = 2
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER w = 2 WINDOW w AS (ORDER BY v)
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY v) = nothing
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY v) IN (SELECT 2)
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY k IN (SELECT rank() OVER (ORDER BY id) FROM range(2))
SELECT k FROM (SELECT k, rank() OVER (ORDER BY v) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v)) QUALIFY r = 1
SELECT explode(array(k, -k)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY row_number() OVER (ORDER BY e) = 1
SELECT explode(array(k, -k)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY count(*) OVER () = 10
SELECT explode(array(k, -k)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY count(*) OVER () = 4
SELECT 1 QUALIFY row_number() OVER (ORDER BY 1) = 1
SELECT count_if(r > 0.5) FROM (SELECT rand() AS r FROM range(200) QUALIFY r < 0.5 AND count(*) OVER () > 0)
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY v) = 1 UNION ALL SELECT 7
FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) SELECT k QUALIFY rank() OVER (ORDER BY v) = 1
SELECT * FROM range(1) qualify
SELECT -v AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY v = 1 AND count(*) OVER () > 0
SELECT -k AS k, rank() OVER (ORDER BY v) r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY rank() OVER (ORDER BY k) = 1
SELECT -k AS k, rank() OVER (ORDER BY v) r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY k = 1
SELECT -k AS k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY k = 1 AND count(*) OVER () > 0
SELECT k, count(*) FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY count(*) DESC) = 1
SELECT k, rank() OVER (ORDER BY k) r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY count(*) > 1
SELECT k FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY rank() OVER (ORDER BY max(k) DESC) = 1
SELECT k, sum(v) AS v FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k QUALIFY v > 4 AND count(*) OVER () > 0
SELECT k + 1 FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) GROUP BY k + 1 QUALIFY rank() OVER (ORDER BY k + 1) = 1
SELECT k, row_number() OVER (ORDER BY k, v) AS r, explode(array(1, 2)) AS e FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY r > 8
SELECT k, row_number() OVER (ORDER BY v) AS r FROM VALUES (1, 5), (1, 7), (2, 1), (3, 4), (10, 2) t(k, v) QUALIFY r = 1 OR r = count(*) OVER () ORDER BY r DESC
SELECT * FROM (SELECT g, y, n FROM VALUES ('a', 2020, 1, 10, 1.5), ('a', 2021, 1, 20, 2.5), ('a', 2021, 2, 5, NULL), ('b', 2020, 2, 7, 0.5), ('b', NULL, 1, 3, 1.0), (NULL, 2022, 1, NULL, 4.0) t(g, y, q, n, x)) PIVOT (sum(n) FOR y IN (2020 z)) QUALIFY rank() OVER (ORDER BY z DESC) = 1
