SELECT 1 AS current_date, typeof(current_date)
SELECT 1 AS user, typeof(user)
SELECT 1 AS session_user, typeof(session_user)
SELECT typeof(current_date) FROM (SELECT 1 AS current_date)
SELECT typeof((SELECT current_user)) FROM (SELECT 1 AS current_user)
SELECT typeof((SELECT x.current_user)) FROM (SELECT 1 AS current_user) x
SELECT typeof((SELECT `current_user`)) FROM (SELECT 1 AS current_user) x
SELECT typeof(z) FROM (SELECT 1 AS user) x, LATERAL (SELECT user AS z)
SELECT typeof(z) FROM (SELECT array(1) AS user) x, LATERAL explode(array(user)) e(z)
SELECT transform(array(1), user -> typeof(user))
SELECT transform(array(1), current_date -> typeof(current_date))
SELECT a AS user FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY user DESC LIMIT 1
SELECT a AS user, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY user
SELECT a AS current_date, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY current_date
SELECT a AS user, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING typeof(user) = 'int'
SELECT max(a) AS user FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) HAVING typeof(user) = 'int'
SELECT count(*) FROM (SELECT 1 AS user) GROUP BY user HAVING typeof(user) = 'int'
SELECT b FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) ORDER BY user DESC, b DESC LIMIT 1
SELECT max(b) FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) GROUP BY user ORDER BY user DESC LIMIT 1
SELECT a FROM (SELECT -b AS user, a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) GROUP BY a HAVING typeof(max(user)) = 'int'
SELECT a AS user FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) QUALIFY rank() OVER (ORDER BY b) > 0 AND typeof(user) = 'int'
SELECT a AS user, rank() OVER (ORDER BY b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) QUALIFY typeof(user) = 'int'
SELECT rank() OVER (ORDER BY b) FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) QUALIFY typeof(user) = 'int'
SELECT 1 AS grouping__id, grouping__id
SELECT named_struct('q', 1) AS user, user.q
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)), a
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY EXISTS (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) SORT BY EXISTS (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) DISTRIBUTE BY EXISTS (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) DISTRIBUTE BY (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT a, a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) AS x FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY x
SELECT a, a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) AS x FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a, a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) AS x FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY max(b IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY max(b) IN (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY max(b) + (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT a, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) ORDER BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 1
SELECT count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT a, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT a, EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT a, EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a)
SELECT a, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a)
SELECT a, a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a)
SELECT a, sum((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT sum((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT count_if(EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) > 1
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)) > 1
SELECT explode(array((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT explode(array((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT explode(array(a IN (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT explode(array(a IN (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL explode(array((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))))
SELECT * FROM explode(array(EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))))
SELECT sum((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)) OVER () FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT rank() OVER (ORDER BY a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT rank() OVER (PARTITION BY (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) ORDER BY b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) QUALIFY rank() OVER (ORDER BY b) IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT transform(array(1), x -> x + (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))
SELECT transform(array(1), x -> x IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))
SELECT transform(array(1), x -> x + (SELECT 1))
SELECT transform(array(1), x -> x + (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT transform((SELECT collect_list(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)), x -> x + 1)
SELECT transform((SELECT collect_list(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a), x -> x + 1) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT aggregate(array(1), (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)), (x, y) -> x + y)
SELECT filter(array(a), x -> EXISTS (SELECT 1 FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) AS m, transform(array(1), x -> x + m)
SELECT array_sort((SELECT collect_list(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a AND f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a AND f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON a IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f) WHERE f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON a IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f) WHERE f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON a + c IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON a + c IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) FULL JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON a + c IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON (SELECT max(e) FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a AND f = d) > 0
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON (SELECT max(e) FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) = c
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON (SELECT max(e) FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) = c
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON (SELECT max(e) FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) = 1
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON (SELECT max(e) FROM VALUES (1, 10), (2, 7) w(e, f)) = c
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a AND f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) ON EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) ON a IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) ON a = (SELECT min(e) FROM VALUES (1, 10), (2, 7) w(e, f))
SELECT * FROM VALUES ((SELECT 1))
SELECT (SELECT * FROM VALUES (a)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (VALUES (a))
SELECT * FROM VALUES (count(1))
SELECT a, (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (2, 7) w(e, f) ON (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (e IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE d = b)) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON e NOT IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (2, 7) w(e, f) ON (e IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL OR a = e
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (2, 7) w(e, f) ON (e + a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) FULL JOIN VALUES (1, 10), (2, 7) w(e, f) ON (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON ((a, b) IN (SELECT c, d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT a + rand() * 0)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT rand() * 0 FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM (SELECT 1 AS a), LATERAL (SELECT a + rand() * 0)
SELECT * FROM (SELECT max(a) AS a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)), LATERAL (SELECT a + rand() * 0)
SELECT * FROM (SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LIMIT 1), LATERAL (SELECT a + rand() * 0)
SELECT * FROM VALUES (1) t(a), LATERAL (SELECT a + rand() * 0)
SELECT * FROM range(1), LATERAL (SELECT id + rand() * 0)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL explode(array(a + rand() * 0))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN LATERAL (SELECT a AS z) ON z > rand() * 0
SELECT (SELECT a + rand() * 0) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c - a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY c - a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(c) + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(c), a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY d HAVING d > a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY d HAVING max(c) >= a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT DISTINCT c + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT (SELECT max(c) + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT (SELECT max(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE EXISTS (SELECT max(c) + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE a IN (SELECT max(c) + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE a IN (SELECT c + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE EXISTS (SELECT a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY c + a LIMIT 1) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY c + a LIMIT 1)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c + a AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY z LIMIT 1)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT sum(c + a) OVER () FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT sum(c) OVER (PARTITION BY a) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT sum(c) OVER (), a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(array(a, c)) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(array(a)) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(array(c)) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(array(1)) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT (SELECT max(z) FROM explode(array(a, b)) q(z)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT (SELECT max(z) FROM (SELECT explode(array(a, b)) AS z)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) LEFT JOIN (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) ON c = e)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) RIGHT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON c = e)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) FULL JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON c = e)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) SEMI JOIN (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) ON c = e)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ANTI JOIN (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) ON c = e)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON c = e AND e = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) SEMI JOIN VALUES (1, 10), (2, 7) w(e, f) ON c = e AND e = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE EXISTS (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) LEFT JOIN (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) ON c = e)
SELECT (SELECT count(*) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) LEFT JOIN (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) ON c = e) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXCEPT SELECT e FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a GROUP BY ROLLUP(c))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) TABLESAMPLE (100 PERCENT))
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) > 0 ORDER BY count(*)
SELECT a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) > 0 ORDER BY count(*)
SELECT a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) > 0 ORDER BY max(b)
SELECT a, count(*) AS n FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING n > 0 ORDER BY max(b)
SELECT a, count(*) AS n FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING max(b) > 0 ORDER BY count(*)
SELECT a, count(*) AS n FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING max(b) > 0 ORDER BY n
SELECT a, count(*) + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) > 0 ORDER BY count(*) + 1
SELECT a, count(*) + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) + 1 > 0 ORDER BY count(*) + 1
SELECT a, count(*) > 0 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) > 0 ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum(b) > 0 ORDER BY sum(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING max(b) > 0 ORDER BY sum(b)
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING a > 0 ORDER BY sum(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING a > 0 ORDER BY sum(b)
SELECT a AS z, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING a > 0 ORDER BY sum(b)
SELECT a AS z, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING z > 0 ORDER BY sum(b)
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING a > 0 ORDER BY a
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING max(b) > 0 ORDER BY a + 1
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 HAVING max(b) > 0 ORDER BY a + 1
SELECT a + 1, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 HAVING max(b) > 0 ORDER BY a + 1
SELECT a + 1, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 HAVING a + 1 > 0 ORDER BY a + 1
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 HAVING a + 1 > 0 ORDER BY a + 1
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 HAVING sum(b) > 0 ORDER BY a + 1
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) HAVING max(b) > 0 ORDER BY sum(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING true ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum(b) > (SELECT 1) ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING max(b) > (SELECT 1) ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) HAVING max(b) > 0 ORDER BY sum(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) HAVING sum(b) > 0 ORDER BY sum(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) HAVING max(b) > 0 ORDER BY grouping(a)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) HAVING grouping(a) = 0 ORDER BY sum(b)
SELECT a, sum(b), rank() OVER (ORDER BY a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) ORDER BY grouping(a)
SELECT a, sum(b), rank() OVER (ORDER BY a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY sum(b)
SELECT a, sum(b) AS s, rank() OVER (ORDER BY sum(b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY count(*)
SELECT sum(b), rank() OVER (ORDER BY sum(b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY a
SELECT a + 1, rank() OVER (ORDER BY sum(b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 ORDER BY a + 1
SELECT a + 1, rank() OVER (ORDER BY sum(b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY a + 1
SELECT a, sum(b) AS s FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a QUALIFY rank() OVER (ORDER BY a) > 0 ORDER BY sum(b)
SELECT a, explode(array(1)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY sum(b)
SELECT a, sum(b) AS s, s + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY sum(b)
SELECT a, sum(b) AS s, s + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY max(b)
SELECT a, sum(b) AS s, s + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY count(*)
SELECT sum(b) AS s, s + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 ORDER BY a + 1
SELECT a, sum(b) AS s, s + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum(b) > 0 ORDER BY max(b)
SELECT DISTINCT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY sum(b)
SELECT DISTINCT a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY count(*)
SELECT DISTINCT a + 1, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a + 1 ORDER BY a + 1
SELECT DISTINCT a + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a + 1
SELECT DISTINCT a AS z FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a SORT BY sum(b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a DISTRIBUTE BY a SORT BY sum(b)
SELECT a FROM (SELECT -b AS user, a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) GROUP BY a ORDER BY max(user) DESC, a LIMIT 1
SELECT 1 AS a, a + 1 AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY z
SELECT c AS a, a + 1 AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY c, z
SELECT c AS a, a + 1 AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY c, 2
SELECT c AS a, a + 1 AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY a
SELECT c AS a, a + 1 AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY ALL
SELECT c AS a, a + count(*) AS z FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY ALL
SELECT count(*) AS a, a + 1 AS z, c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY ALL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a, b, 1
SELECT a, t.* FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 1, b
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT a + count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT b, a + count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT 1, a + count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY GROUPING SETS (())
SELECT count(*), grouping_id() FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY GROUPING SETS ((), ())
SELECT count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY GROUPING SETS (()) HAVING grouping_id() = 0
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) HAVING sum(b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING a - 1
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING 'true'
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING 'x'
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING 0.5
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING current_date()
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING array(a)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING now()
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING a IN (1, 2) AND 1
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE 'true'
SELECT explode(array(1, 2)), explode(array(3)), count(*)
SELECT explode(array(1, 2)), explode(array(3)), a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT explode(array(1, 2)) AS x, x + 1, count(*)
SELECT explode(array(1, 2)) AS x, x + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT array(1) AS x, explode(x), count(*)
SELECT array(a) AS x, explode(x) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT 1 AS x, x + 1, explode(array(1)), count(*)
SELECT 1 AS x, explode(array(5)) AS x, x
SELECT explode(array(a, b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT explode(array(a, b)), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT explode(array(a, 1)), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT explode(array(a + 1, count(*))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT explode(array(a % 1)), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT stack(2, a % 1, count(*)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT explode(array(1, 2)), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT explode(array(a % 1)), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 1
SELECT posexplode(array(a)), b, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a, 2
SELECT posexplode(array(a)), b, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a, 3
SELECT explode(array(1, 2)), a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 1
SELECT explode(array(1, 2)), a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 2
SELECT s.x, x FROM (SELECT named_struct('x', 1) AS s)
SELECT s.y.x, x FROM (SELECT named_struct('y', named_struct('x', 1)) AS s)
SELECT s['x'], x FROM (SELECT named_struct('x', 1) AS s)
SELECT (s).x, x FROM (SELECT named_struct('x', 1) AS s)
SELECT s.x, x FROM (SELECT array(named_struct('x', 1)) AS s)
SELECT s.x, 5 AS x, x FROM (SELECT named_struct('x', 1) AS s)
SELECT s.x, x, count(*) FROM (SELECT named_struct('x', 1) AS s) GROUP BY s
SELECT s.*, x FROM (SELECT named_struct('x', 1) AS s)
SELECT 1 AS x, x, x
SELECT * FROM (SELECT 1 AS k, 2 AS k, 3 AS m) NATURAL JOIN (SELECT 1 AS k, 5 AS k, 3 AS m)
SELECT * FROM (SELECT 1 AS k, 2 AS k, 3 AS m) NATURAL JOIN (SELECT 1 AS k, 3 AS m)
SELECT * FROM (SELECT 1 AS k, 3 AS m) NATURAL FULL JOIN (SELECT 1 AS k, 5 AS k, 3 AS m)
SELECT * FROM (SELECT 1 AS k, 2 AS k, 3 AS m) NATURAL FULL JOIN (SELECT 1 AS k, 5 AS k, 3 AS m)
SELECT * FROM (SELECT 1 AS k, 2 AS k, 3 AS m) JOIN (SELECT 1 AS k, 3 AS m) USING (k)
SELECT * FROM (SELECT 1 AS k, 3 AS m) JOIN (SELECT 1 AS k, 3 AS m) USING (k, k)
SELECT * FROM (SELECT 1 AS k, 2 AS K) NATURAL JOIN (SELECT 1 AS K)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL OR a = e
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) FULL JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) RIGHT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) SEMI JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (5 IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL AND a = e
SELECT * FROM (SELECT 5 AS a) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM (SELECT 5 AS a) LEFT JOIN (SELECT 1) ON (a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))) IS NULL
SELECT * FROM (SELECT 5 AS a) LEFT JOIN (SELECT 1) ON (a IN (SELECT CAST(NULL AS INT))) IS NULL
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (2, 7) w(e, f) ON (a IN (SELECT CAST(NULL AS INT))) IS NULL
SELECT (a IN (SELECT CAST(NULL AS INT))) IS NULL FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) AND EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) OR EXISTS (SELECT 1 FROM VALUES (1, 10), (2, 7) w(e, f) WHERE f = d)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE a + c IN (SELECT e FROM VALUES (1, 10), (2, 7) w(e, f))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LATERAL VIEW explode(array(EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))) z
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LATERAL VIEW explode(array((SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a))) z
SELECT a, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a), rank() OVER (ORDER BY a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT a AS k, k + 1, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT a, sum(b) + (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT DISTINCT (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(c) AS m, m + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY c ORDER BY c + a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY c + a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c + a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY 1)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c, a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) LATERAL VIEW explode(array(a)) z)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT 1 LATERAL VIEW explode(array(a)) z)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d), explode(array(a)) z)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) LEFT JOIN explode(array(a)) z ON c = col)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT a AS p), LATERAL (SELECT p + 1))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) JOIN LATERAL (SELECT c + 1 AS p) ON p = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT sum(a) OVER () FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT lag(a) OVER (ORDER BY c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT rank() OVER (ORDER BY a + 1) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT c, d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) PIVOT (sum(d) FOR c IN (1)))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT c, d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) UNPIVOT (v FOR n IN (c, d)))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a GROUP BY GROUPING SETS ((c)))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT count(DISTINCT c), count(DISTINCT d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(array(a)) UNION ALL SELECT 1)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT count(*) FILTER (WHERE c = a) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a AND rand() < 2)
SELECT * FROM (SELECT 1 AS a UNION ALL SELECT 2), LATERAL (SELECT a + rand() * 0)
SELECT * FROM (SELECT 1 AS a WHERE true), LATERAL (SELECT a + rand() * 0)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT uuid() IS NULL)
SELECT * FROM unnest(array(1), array('a','b'), NULL)
SELECT * FROM unnest(array(1), array('a','b'), CAST(NULL AS ARRAY<INT>)) WITH ORDINALITY
SELECT * FROM unnest(array(4, NULL, 6)) WITH ORDINALITY AS z(v, n)
SELECT * FROM unnest(array(), array(named_struct('p', 1)))
SELECT * FROM unnest(array())
SELECT * FROM unnest(array(named_struct('p', 1, 'q', 2)))
SELECT * FROM unnest(NULL)
SELECT * FROM unnest(map(1, 2))
SELECT * FROM unnest()
SELECT * FROM unnest(array(1)) z(a, b)
SELECT * FROM (SELECT array(1) AS x), unnest(x)
SELECT * FROM (SELECT array(1) AS x) WHERE EXISTS (SELECT * FROM unnest(x))
SELECT a, z.* FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL unnest(array_repeat(b, a), sequence(1, 2)) WITH ORDINALITY z
SELECT a, z.* FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN LATERAL unnest(array_repeat(b, a - 1)) WITH ORDINALITY z ON ordinality > 0
SELECT * FROM range(1) z(a, b)
SELECT * FROM explode(array(1)) z(a, b)
SELECT b, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) APPROX NEAREST 2 BY DISTANCE abs(a - c)
SELECT b, d FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) APPROX NEAREST BY DISTANCE abs(b - d)
SELECT b, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST 5 BY SIMILARITY a - c
SELECT t.b, u.d FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST 2 BY SIMILARITY d * b WHERE d > 10
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) LEFT JOIN (SELECT * FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c > 9) EXACT NEAREST BY SIMILARITY d
SELECT count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST 2 BY SIMILARITY rand()
SELECT a, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) CROSS JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST BY SIMILARITY a - c
SELECT a, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN LATERAL (SELECT a AS c) EXACT NEAREST BY SIMILARITY a - c
SELECT a, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST BY SIMILARITY max(c)
SELECT a, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST BY SIMILARITY NULL
SELECT a, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST BY SIMILARITY map(a, c)
SELECT a, c FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST 0 BY SIMILARITY c
SELECT a, d FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) EXACT NEAREST BY SIMILARITY CAST(d AS STRING)
SELECT a, e FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f)) EXACT NEAREST BY SIMILARITY e
SELECT * FROM (SELECT 1) exact
SELECT k, session_window(ts, '5 minutes').start, count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY ALL
SELECT k, session_window(ts, '40 minutes'), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY ALL
SELECT count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY session_window(ts, '5 minutes').start
SELECT session_window(ts, '5 minutes') AS w, count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY w
SELECT session_window(ts, '5 minutes') AS w, count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY 1
SELECT session_window(ts, '5 minutes'), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY session_window
SELECT session_window.start, k % 1 AS z, count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY z, session_window(ts, '40 minutes')
SELECT hour(session_window(ts, '5 minutes').start), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY 1
SELECT count(window(ts, '10 minutes', '5 minutes')) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k)
SELECT window_time(window(ts, '10 minutes')) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k)
SELECT window_time(window(ts, '10 minutes')), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY 1
SELECT window_time(window), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY window(ts, '10 minutes')
SELECT max(window_time(window)), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY window(ts, '10 minutes')
SELECT window(window(ts, '10 minutes', '5 minutes'), '20 minutes'), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY 1
SELECT window(window(ts, '10 minutes', '5 minutes'), '20 minutes') FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k)
SELECT rank() OVER (ORDER BY window(ts, '10 minutes').start) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k)
SELECT minute(window(ts, '10 minutes').start), count(*) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY window(ts, '10 minutes')
WITH z AS (SELECT 1) (SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a LIMIT 9) ORDER BY sum(b)
WITH z AS (SELECT 1) (SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY a) ORDER BY sum(b)
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT (SELECT min(n) FROM r)) SELECT * FROM r LIMIT 2
SELECT DISTINCT s.x FROM (SELECT named_struct('x', 1) AS s) ORDER BY s.x
SELECT DISTINCT t.a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY t.a
SELECT DISTINCT a AS a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY t.a
SELECT DISTINCT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY -a
SELECT DISTINCT a, sum(b) AS s FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a ORDER BY s + a
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a CLUSTER BY sum(b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a DISTRIBUTE BY sum(b)
SELECT 1 AS p, posexplode(array(5)) AS (p, v), p
SELECT 1 + explode(array(1))
SELECT explode(explode(array(array(1))))
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> EXTEND t.*
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> ORDER BY a LIMIT 1
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> LIMIT 1 OFFSET 1
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> AS x-y
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> AGGREGATE count(*) AS n GROUP BY a |> ORDER BY n, a
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> SELECT DISTINCT a |> ORDER BY a
SELECT explode(collection => array(a)), count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum(b) / count(*) > 1 ORDER BY 2
SELECT a, avg(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING avg(b) > 1 ORDER BY avg(b) + 1
SELECT a, try_sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING try_sum(b) > 1.5 ORDER BY max(b)
SELECT a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(1) > 0 ORDER BY max(b)
SELECT a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) BETWEEN 1 AND 5 ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING CASE sum(b) WHEN 10 THEN true END ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY CUBE(a) HAVING a > 0 ORDER BY max(b)
SELECT a, grouping(a) AS g, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY CUBE(a) HAVING g = 0 ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING EXISTS (SELECT 1 FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) ORDER BY max(b)
SELECT sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING EXISTS (SELECT 1 FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) ORDER BY max(b)
SELECT a, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) + rank() OVER (ORDER BY a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT a AS k, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = k) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT a, sum(b) AS s, s + (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a
SELECT window.start FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY window(window(ts, '1 minute'), '5 minutes')
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 4) SELECT * FROM r LIMIT ALL
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> JOIN (SELECT 1) JOIN (SELECT 2)
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> JOIN (SELECT 1 AS one) ON a = one |> JOIN (SELECT 2 AS two)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN (SELECT 1) PIVOT (sum(b) FOR a IN (1, 2)) JOIN (SELECT 2)
SELECT a, EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY CUBE(a)
SELECT a, EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY GROUPING SETS ((a))
SELECT a, EXISTS (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a), b
SELECT a, a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE d = 10) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a)
SELECT DISTINCT y.a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN (SELECT 1 AS a) y USING (a) ORDER BY y.a
SELECT DISTINCT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) JOIN (SELECT 1 AS a) y USING (a) ORDER BY t.a
SELECT DISTINCT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) FULL JOIN (SELECT 1 AS a) y USING (a) ORDER BY a
SELECT DISTINCT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY t.b
SELECT DISTINCT t.a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY t.a, b ORDER BY t.a
SELECT DISTINCT t.a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(t.a) ORDER BY t.a
SELECT DISTINCT(a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a
SELECT DISTINCT a + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY 1
SELECT DISTINCT a, a + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a + 1
SELECT DISTINCT a + 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY ALL
SELECT DISTINCT s FROM (SELECT named_struct('x', 1) AS s) ORDER BY s.x
SELECT DISTINCT s.x FROM (SELECT named_struct('x', 1) AS s) ORDER BY x
SELECT DISTINCT CAST(a AS STRING) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY a
SELECT s.x, rank() OVER (ORDER BY count(*)) FROM (SELECT named_struct('x', 1) AS s) GROUP BY s.x ORDER BY s.x
SELECT s.x FROM (SELECT named_struct('x', 1) AS s) GROUP BY s.x HAVING count(*) > 0 ORDER BY s.x
SELECT s.x FROM (SELECT named_struct('x', 1) AS s) GROUP BY s HAVING count(*) > 0 ORDER BY s.x
SELECT window.start FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY window(ts, '10 minutes') HAVING count(*) > 0 ORDER BY window.start
SELECT window.start, rank() OVER (ORDER BY count(*)) FROM VALUES (TIMESTAMP'2024-03-01 10:01:00', 1), (TIMESTAMP'2024-03-01 10:04:00', 1), (TIMESTAMP'2024-03-01 10:31:00', 2), (NULL, 2) s(ts, k) GROUP BY window(ts, '10 minutes') ORDER BY window.end
SELECT a AS z, rank() OVER (ORDER BY sum(b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) ORDER BY t.a
SELECT sum(b) AS z, grouping(a) AS g, rank() OVER (PARTITION BY grouping(a) ORDER BY sum(b)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ROLLUP(a) ORDER BY CASE WHEN g = 0 THEN a END
SELECT a AS z FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY z HAVING count(*) > 0 ORDER BY a
SELECT a AS z FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL HAVING count(*) > 0 ORDER BY a
SELECT a + 1 AS z FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY z HAVING count(*) > 0 ORDER BY z
SELECT a, sum(b) AS b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum(b) > 0 ORDER BY max(a)
SELECT a, count(DISTINCT b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(DISTINCT b) > 0 ORDER BY count(DISTINCT b)
SELECT a, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING count(*) > 1 OR a IS NULL ORDER BY count(*) DESC
SELECT a, round(avg(b), 1) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING round(avg(b), 1) > 1 ORDER BY count(*) DESC
SELECT a, count(*) AS n, n + 1 AS m FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING m > 1 ORDER BY max(b)
SELECT a, rand() * 0 AS r FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING r < 1 ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING sum(b) IN (SELECT d FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) ORDER BY max(b)
SELECT a, sum(b) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY a HAVING nvl(sum(b), 0) > 0 ORDER BY max(b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE EXISTS (SELECT 1 FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a GROUP BY c HAVING count(*) > 0)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE EXISTS (SELECT a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY c)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE EXISTS (SELECT DISTINCT a FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ORDER BY 1)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT max(p) FROM (SELECT c + a AS p FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT a AS p FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) GROUP BY c)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT a + c AS p, rank() OVER (ORDER BY c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM (SELECT * FROM VALUES (1, 10), (2, 7) w(e, f) WHERE e = a) LEFT JOIN VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) ON c = e)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(array(a, b)) AS z ORDER BY z DESC LIMIT 1)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT explode(p) FROM (SELECT array(a, b) AS p))
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM explode(array(a)) x(p) LATERAL VIEW explode(array(b)) y)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM explode(array(a)) x(p), LATERAL explode(array(p)) y)
SELECT * FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b), LATERAL (SELECT * FROM explode(array(a)) x(p) LEFT JOIN explode(array(b)) y ON p = col)
SELECT (SELECT sum(p * a) FROM explode(array(b)) x(p)) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) WHERE a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) ORDER BY a
SELECT * FROM (SELECT a, a IN (SELECT c FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)) AS x FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) ORDER BY x
SELECT a, (SELECT max(d) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) ORDER BY 2
SELECT sort_array((SELECT collect_list(c) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d)))
SELECT 'a' LIKE ANY ('a', 'b') AND (SELECT true)
SELECT (SELECT 'a') LIKE ANY ('a', 'b')
SELECT array_compact((SELECT array(1, NULL)))
SELECT (SELECT transform(array(c), x -> x + 1) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT (SELECT transform(array(c), x -> x + a) FROM VALUES (1, 10), (3, 20), (NULL, 7) u(c, d) WHERE c = a) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT b FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) x ORDER BY x.user DESC, b DESC LIMIT 1
SELECT * FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) ORDER BY user DESC, b DESC LIMIT 1
SELECT user, count(*) FROM (SELECT a AS user FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) GROUP BY user ORDER BY user DESC LIMIT 1
SELECT a AS user, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 1 HAVING user > 1
SELECT user, rank() OVER (ORDER BY b) FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) QUALIFY user = 1
SELECT b FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) QUALIFY row_number() OVER (PARTITION BY user ORDER BY b) = 1
SELECT user, b FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) QUALIFY row_number() OVER (PARTITION BY user ORDER BY b) = 1
SELECT b, rank() OVER (ORDER BY b) FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) QUALIFY row_number() OVER (PARTITION BY user ORDER BY b) = 1
SELECT b FROM (SELECT a AS user, b FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) WHERE user = 1
SELECT a FROM (SELECT b AS user, a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) GROUP BY a HAVING count(DISTINCT user) > 1
SELECT user, count(DISTINCT user) FROM (SELECT b AS user FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) UNION ALL SELECT NULL) GROUP BY user ORDER BY count(DISTINCT user) LIMIT 1
SELECT count(*) FROM (SELECT b AS user FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)) GROUP BY user HAVING user = 10
SELECT * FROM (SELECT 1 AS user) JOIN (SELECT 1 AS z) ON user = z
SELECT * FROM (SELECT array(1) AS user) LATERAL VIEW explode(user) z
SELECT * FROM (SELECT 1 AS user) JOIN (SELECT 1 AS user) USING (user)
SELECT s.user, typeof(user) FROM (SELECT named_struct('user', 1) AS s)
SELECT s.x, x FROM (SELECT named_struct('x', 1) AS s, 2 AS x)
SELECT (SELECT max(q) FROM (SELECT s.a, a AS q FROM (SELECT named_struct('a', 7) AS s))) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b)
SELECT s.x, x + 1, count(*) FROM (SELECT named_struct('x', 1) AS s) GROUP BY s.x
SELECT s.x, count(*) FROM (SELECT named_struct('x', 1) AS s) GROUP BY x
SELECT a AS k, k + 1 AS z, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY k
SELECT a AS k, k + 1 AS z, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY k + 1, k
SELECT a AS k, sum(b) AS s, s + k FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL
SELECT a, 1 FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY 1, 2
SELECT 1, count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL HAVING a > 1
SELECT count(*) FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) GROUP BY ALL HAVING a > 1
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> ORDER BY ALL |> SELECT *
FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) |> ORDER BY 2 DESC |> LIMIT 1
SELECT a, a FROM VALUES (1, 10), (2, 20), (2, 25), (NULL, 30) t(a, b) UNION ALL SELECT 1, 2 ORDER BY a
SELECT * EXCEPT (s.x, s.x.y) FROM (SELECT named_struct('x', named_struct('y', 1), 'z', 2) AS s)
SELECT * EXCEPT (s.x.y, s.z) FROM (SELECT named_struct('x', named_struct('y', 1, 'v', 3), 'z', 2) AS s)
