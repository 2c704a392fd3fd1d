SELECT * FROM range(2) a JOIN range(2) b ON a.id
SELECT * FROM range(2) a JOIN range(2) b ON NULL
SELECT * FROM range(2) a JOIN range(2) b ON rand() < 2
SELECT * FROM range(2) a JOIN range(2) b ON sum(a.id) < 2
SELECT * FROM range(2) a JOIN range(2) b ON explode(array(true))
SELECT * FROM range(2) a JOIN range(2) b USING (x)
SELECT * FROM range(2) a JOIN range(2) b USING (id, id)
SELECT b.id FROM range(2) a SEMI JOIN range(2) b ON a.id = b.id
SELECT *, a.*, b.* FROM (SELECT 1 ID, 2 x) a FULL JOIN (SELECT 3 y, 2L id) b USING (Id)
SELECT *, a.*, b.* FROM (SELECT 2 x, 1 ID) a RIGHT JOIN (SELECT 3 y, 2L id) b USING (Id)
SELECT * FROM (SELECT 2 x, 1 ID) a SEMI JOIN (SELECT 3 y, 1L id) b USING (Id)
SELECT * FROM (SELECT 2 x) a NATURAL LEFT JOIN (SELECT 3 y) b
SELECT * FROM (SELECT 2 X, 1 y) a NATURAL FULL JOIN (SELECT 3 x) b
SELECT a.id, b.id, c.id, id FROM range(2) a FULL JOIN range(1, 3) b USING (id) FULL JOIN range(2, 4) c USING (id)
SELECT id, b.id AS other FROM range(4) a LEFT JOIN range(1, 3) b USING (id) ORDER BY b.id, a.id
SELECT DISTINCT id FROM lists JOIN maps USING (id) WHERE maps.id > 3 ORDER BY id LIMIT 2
SELECT * FROM range(2) a, LATERAL explode(array(id, 5))
SELECT id, pos, col FROM lists JOIN LATERAL posexplode(ints) ON col > n
SELECT id, t.* FROM lists LEFT JOIN LATERAL posexplode(ints) t(p, v) ON v > n AND exists(ints2, e -> e < v)
SELECT id, t.sku, t.qty FROM orders LEFT JOIN LATERAL inline(items) t ON qty > 1
SELECT * FROM range(2) a, explode(array(id, 5))
SELECT * FROM range(2) a, LATERAL range(2), LATERAL (SELECT 1 AS one)
SELECT c.id, o.id, l.id FROM customers c, lists l, orders o WHERE o.customer_id = c.id AND l.id + 100 = o.id AND l.n > 0
SELECT p.id, q.id FROM plain p JOIN plain q ON p.j <> 0 AND 10 DIV p.j = q.j
SELECT p.id, q.id FROM plain p JOIN plain q ON p.j = q.j AND p.id + 9 = q.id
SELECT p.id, q.id FROM plain p JOIN plain q ON p.j = q.j AND p.t = q.t
SELECT p.id, q.id FROM plain p JOIN plain q ON p.f = q.f AND p.flag = q.flag AND p.wide = q.wide
SELECT p.id, q.id FROM plain p LEFT JOIN plain q ON p.str = q.str WHERE q.str <=> NULL OR q.id > 5
SELECT p.id, q.id FROM plain p FULL JOIN plain q ON p.l = q.l AND p.id > 3 AND q.id < 9 WHERE coalesce(q.id, 0) < 5
SELECT p.id, q.id FROM plain p FULL JOIN plain q ON p.j = q.id WHERE q.id IS NOT NULL
SELECT c.id, c.address.city, r.id FROM customers c LEFT JOIN range(3, 1000) r ON r.id = c.id AND r.id <> c.referrer + 4
SELECT c.id, c.phones.kind FROM customers c SEMI JOIN range(2, 1000) r ON r.id % 3 = c.referrer
SELECT c.id, size(c.tags) AS n FROM customers c ANTI JOIN range(2, 1000) r ON r.id % 3 = c.referrer
SELECT r.id, q.one, q.one IS NULL AS absent FROM range(3) r FULL JOIN (SELECT id + 2 AS k, 1 AS one FROM range(2)) q ON r.id = q.k
SELECT a, b FROM (SELECT NULL AS a) FULL JOIN (SELECT NULL AS b) ON a = b
SELECT a, b FROM (SELECT NULL AS a) JOIN (SELECT NULL AS b) ON a <=> b
SELECT a, b FROM VALUES (-9223372036854775808), (9223372036854775807), (0) x(a) FULL JOIN VALUES (9223372036854775807), (-9223372036854775808) y(b) ON a = b
SELECT a.id, b.s FROM range(3) a JOIN VALUES ('1'), ('02'), ('x') b(s) ON a.id = b.s
