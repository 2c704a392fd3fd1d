SELECT id, j IN (SELECT n FROM lists) a, NOT (j IN (SELECT n FROM lists)) b, (j IN (SELECT n FROM lists)) IS NULL c FROM plain
SELECT id FROM plain WHERE j NOT IN (SELECT n FROM lists) OR id = 1
SELECT id FROM plain WHERE NOT (j IN (SELECT n FROM lists) AND id < 9)
SELECT id FROM plain WHERE NOT (j NOT IN (SELECT n FROM lists) OR id = 1)
SELECT id FROM plain WHERE (j IN (SELECT n FROM lists)) = false
SELECT NULL IN (SELECT 1) a, 1 IN (SELECT NULL) b, 1 NOT IN (SELECT NULL) c, NULL IN (SELECT 1 WHERE false) d, NULL NOT IN (SELECT 1 WHERE false) e
SELECT a, b, (a, b) IN (SELECT * FROM VALUES (1, 'x'), (null, 'y')) AS present, (a, b) NOT IN (SELECT * FROM VALUES (1, 'x'), (null, 'y')) AS absent FROM VALUES (1, 'x'), (1, 'y'), (2, 'x'), (null, 'x'), (null, 'z'), (null, null), (3, null) t(a, b)
SELECT id FROM plain WHERE d IN (SELECT -d FROM plain) OR amount IN (SELECT j FROM plain)
SELECT id FROM orders WHERE address IN (SELECT address FROM customers)
SELECT id FROM plain WHERE id IN (SELECT string(n) FROM lists)
SELECT 1 WHERE (1, 2) IN (SELECT 1)
SELECT 1 WHERE 1 IN (SELECT array(1))
SELECT 1 WHERE map(1, 1) IN (SELECT map(1, 1))
SELECT * FROM range((SELECT 2))
SELECT * FROM range(3) LIMIT (SELECT 2)
SELECT * FROM explode((SELECT array(1, 2)))
SELECT id + (SELECT 1) AS k, count(*) AS n FROM range(2) GROUP BY id + (SELECT 1)
SELECT CASE WHEN id > 5 THEN (SELECT id FROM range(3)) END AS v FROM range(2)
SELECT /* needs the optimizer */ id FROM (SELECT id, (SELECT id FROM range(3)) AS unused FROM range(2))
SELECT id FROM range(2) WHERE EXISTS (SELECT 1 / 0) AND EXISTS (SELECT max(id) FROM range(0))
SELECT sum(int(id IN (SELECT 1))) AS a, count(*) FILTER (WHERE id IN (SELECT 1)) AS b FROM range(3) HAVING count(*) IN (SELECT 3)
SELECT (SELECT (SELECT max(id) FROM maps) + min(id) FROM lists WHERE id IN (SELECT j FROM plain)) AS v, (SELECT wide FROM plain WHERE id = 1) AS w
SELECT c.id, o.id FROM customers c LEFT JOIN orders o ON o.customer_id = c.id AND o.total > (SELECT avg(total) FROM orders)
SELECT 1 AS v UNION ALL SELECT 2.5 UNION ALL SELECT '1' AS v
SELECT 1.10 AS v UNION SELECT 2 UNION ALL SELECT 2 UNION ALL SELECT 1.5D
SELECT 1 AS v UNION ALL SELECT 1 UNION SELECT 2 UNION ALL SELECT 2 UNION ALL SELECT NULL
SELECT 1 AS v UNION ALL SELECT true
SELECT 1 AS v UNION ALL SELECT 'a' AS v
SELECT DATE '2024-01-01' AS v UNION SELECT TIMESTAMP '2024-01-01 00:00:00'
SELECT map(1, 1) AS v INTERSECT ALL SELECT map(1, 1)
SELECT named_struct('a', 1) AS v UNION SELECT named_struct('b', 1)
SELECT array(named_struct('a', 1)) AS v EXCEPT SELECT array(named_struct('b', 1))
SELECT id, id FROM range(2) UNION SELECT 5, 6
SELECT t.id FROM range(2) t UNION ALL SELECT 5 ORDER BY t.id DESC
SELECT j FROM plain EXCEPT ALL SELECT 2 EXCEPT ALL SELECT NULL INTERSECT SELECT n FROM lists
SELECT count(*) AS n FROM (SELECT id, address FROM orders UNION ALL SELECT id, address FROM customers)
SELECT a.zip FROM (SELECT id, address AS a FROM orders UNION ALL (SELECT id, address FROM customers ORDER BY id LIMIT 3)) WHERE id % 2 = 0 AND a.city <> 'Leeds'
WITH t(a, b) AS (SELECT 1) SELECT * FROM t
WITH t AS (SELECT nope) SELECT 1
WITH t AS (SELECT 1 / 0 AS a) SELECT 1 AS a
WITH t AS (SELECT * FROM t) SELECT * FROM t
WITH orders AS (SELECT id FROM orders WHERE id < 103) SELECT Orders.id, (WITH orders AS (SELECT 2) SELECT * FROM orders) AS two FROM ORDERS
WITH t AS (SELECT id, uuid() AS u FROM range(50)) SELECT count(*) AS n FROM t a JOIN t b ON a.u = b.u
WITH t AS (SELECT * FROM customers ORDER BY id LIMIT 6) SELECT a.address.city, b.address.zip, size(b.tags) AS n FROM t a JOIN t b ON a.referrer = b.id WHERE a.id IN (SELECT id + 2 FROM t)
WITH t AS (SELECT status, count(*) AS n FROM orders GROUP BY status), u AS (SELECT max(n) AS n FROM t) SELECT status FROM t WHERE n = (SELECT n FROM u) UNION ALL SELECT string(n) FROM u
