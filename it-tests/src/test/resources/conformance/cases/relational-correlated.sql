SELECT id, (SELECT count(*) FROM orders o WHERE o.customer_id = c.id) AS n FROM customers c
SELECT id, (SELECT count(*) + 1 FROM orders o WHERE o.customer_id < c.referrer) AS n FROM customers c
SELECT id, (SELECT count(*) FROM orders o WHERE o.customer_id = c.id GROUP BY o.customer_id) AS n FROM customers c
SELECT id, (SELECT count(*) FROM orders o WHERE o.customer_id = c.id HAVING count(*) < 2) AS n FROM customers c
SELECT id, (SELECT sort_array(collect_list(status)) FROM orders o WHERE o.customer_id = c.id) AS s FROM customers c
SELECT id, (SELECT coalesce(sum(total), -1) FROM orders o WHERE o.customer_id <=> c.referrer) AS s FROM customers c
SELECT id, (SELECT count(DISTINCT status) FROM orders o WHERE o.address.city = c.address.city OR o.customer_id = c.id) AS n FROM customers c
SELECT id FROM customers c WHERE (SELECT count(*) FROM orders o WHERE o.customer_id = c.id) = 0
SELECT id FROM orders o WHERE total > (SELECT avg(total) FROM orders p WHERE p.customer_id = o.customer_id)
SELECT id, (SELECT name FROM customers c WHERE c.id = o.customer_id) AS name FROM orders o
SELECT id, (SELECT status FROM orders o WHERE o.customer_id = c.id) AS s FROM customers c
SELECT id, (SELECT status FROM orders o WHERE o.customer_id = c.id) AS s FROM customers c WHERE id IN (3, 4, 5)
SELECT count(*) FROM (SELECT (SELECT status FROM orders o WHERE o.customer_id = c.id) FROM customers c)
SELECT id, (SELECT id FROM orders o WHERE o.customer_id = c.id ORDER BY placed DESC, id LIMIT 1) AS latest FROM customers c
SELECT id, (SELECT id FROM orders o WHERE o.customer_id > c.id ORDER BY id LIMIT 1 OFFSET 1) AS second FROM customers c
SELECT id, (SELECT c.id * 2) AS a, (SELECT max(x) FROM VALUES (1), (4), (9) t(x) WHERE x < c.id) AS b FROM customers c
SELECT status, sum((SELECT max(credit) FROM customers c WHERE c.id = o.customer_id)) AS s FROM orders o GROUP BY status
SELECT (SELECT max(vip) FROM customers c WHERE c.id = o.customer_id) AS v, count(*) AS n FROM orders o GROUP BY (SELECT max(vip) FROM customers c WHERE c.id = o.customer_id)
SELECT id FROM customers c WHERE EXISTS (SELECT * FROM orders o WHERE o.customer_id = c.id AND o.total > c.credit / 100)
SELECT id FROM customers c WHERE NOT EXISTS (SELECT * FROM orders o WHERE o.customer_id = c.referrer)
SELECT id FROM customers c WHERE vip OR EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id AND status = 'open')
SELECT id, EXISTS (SELECT max(id) FROM orders o WHERE o.customer_id = c.id) AS a, EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id LIMIT 1 OFFSET 1) AS b FROM customers c
SELECT id FROM customers c WHERE EXISTS (SELECT status FROM orders o WHERE o.customer_id <= c.id GROUP BY status HAVING count(*) > 2)
SELECT id FROM customers c WHERE EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id AND NOT EXISTS (SELECT 1 FROM orders p WHERE p.status = o.status AND p.id > o.id))
SELECT customer_id FROM orders o GROUP BY customer_id HAVING EXISTS (SELECT 1 FROM customers c WHERE c.credit < max(o.total) AND c.credit > 0)
SELECT id FROM customers c WHERE address.city IN (SELECT address.city FROM orders o WHERE o.customer_id = c.id)
SELECT id FROM customers c WHERE address.city NOT IN (SELECT address.city FROM orders o WHERE o.customer_id = c.id)
SELECT id, referrer IN (SELECT customer_id FROM orders o WHERE o.id - 100 > c.id) AS a, referrer NOT IN (SELECT customer_id FROM orders o WHERE o.id - 100 > c.id) AS b FROM customers c
SELECT id FROM customers c WHERE (id, address.zip) NOT IN (SELECT customer_id, address.zip FROM orders o WHERE o.total < c.credit)
SELECT id FROM customers c WHERE 0 IN (SELECT count(*) FROM orders o WHERE o.customer_id = c.id)
SELECT c.id, o.id FROM customers c LEFT JOIN orders o ON o.customer_id = c.id AND EXISTS (SELECT 1 FROM orders p WHERE p.status = o.status AND p.id < o.id)
SELECT c.id, t.* FROM customers c, LATERAL (SELECT id, total FROM orders o WHERE o.customer_id = c.id ORDER BY total DESC, id LIMIT 2) t
SELECT c.id, t.* FROM customers c, LATERAL (SELECT id, rank() OVER (ORDER BY total + c.credit) AS place FROM orders o WHERE o.customer_id >= c.id + 4) t
SELECT c.id, t.* FROM customers c, LATERAL (SELECT address.city FROM orders o WHERE o.customer_id = c.id UNION SELECT c.address.city) t
SELECT c.id, t.* FROM customers c, LATERAL (SELECT status FROM orders o WHERE o.customer_id = c.id EXCEPT SELECT status FROM orders o WHERE o.customer_id = c.referrer) t
SELECT c.id, t.* FROM customers c, LATERAL (SELECT status FROM orders o WHERE o.customer_id < c.id INTERSECT ALL SELECT status FROM orders WHERE total > 10) t
SELECT c.id, t.* FROM customers c, LATERAL (WITH own AS (SELECT id FROM orders o WHERE o.customer_id = c.id) SELECT a.id AS x, b.id AS y FROM own a JOIN own b ON a.id < b.id) t
SELECT c.id, t.* FROM customers c, LATERAL (SELECT p.id, r.name FROM (SELECT * FROM orders o WHERE o.customer_id = c.id) p LEFT JOIN customers r ON r.address.city = p.address.city) t
SELECT t.* FROM VALUES (1, 'a'), (null, 'b') v(x, y), LATERAL (SELECT v.*, x + 1 AS z) t
SELECT id, (SELECT sum(qty * price) FROM inline(items)) AS value, (SELECT count(DISTINCT sku) FROM inline(items)) AS skus FROM orders
SELECT id FROM orders WHERE EXISTS (SELECT 1 FROM inline(items) WHERE price * qty > total / 2)
SELECT id, 'pen' IN (SELECT sku FROM inline(items)) AS a, 'pen' NOT IN (SELECT sku FROM inline(items)) AS b FROM orders
SELECT id, (SELECT sku FROM inline(items) ORDER BY price DESC NULLS FIRST, sku LIMIT 1) AS dearest FROM orders
SELECT id, (SELECT struct(sku, tags) FROM inline(items) ORDER BY weight, sku DESC LIMIT 1 OFFSET 1) AS second FROM orders
SELECT id, (SELECT sku FROM inline(items)) AS sku FROM orders
SELECT id, (SELECT sku FROM inline(items) WHERE qty > 4 AND price < 2) AS sku FROM orders WHERE id < 105
SELECT id, (SELECT max(n) FROM (SELECT count(*) AS n FROM inline(items) i LATERAL VIEW explode(i.tags) AS tag GROUP BY tag)) AS n FROM orders
SELECT id, t.* FROM orders o LEFT JOIN LATERAL (SELECT sku, qty FROM inline(o.items) WHERE qty > 1) t
SELECT id, (SELECT count(*) FROM inline(items) a JOIN inline(items) b ON a.qty < b.qty) AS n FROM orders
SELECT id, (SELECT count(*) FROM inline(items) i WHERE EXISTS (SELECT 1 FROM inline(i.parts) WHERE n > i.qty)) AS n FROM orders
SELECT id FROM orders WHERE EXISTS (SELECT 1 FROM inline(items) WHERE qty IN (SELECT referrer + 1 FROM customers))
SELECT id, (SELECT max(c.name) FROM inline(items) i JOIN customers c ON c.id = i.qty) AS name FROM orders
SELECT id, t.* FROM orders o, LATERAL (SELECT sku, rank() OVER (ORDER BY qty) AS place FROM inline(o.items)) t
SELECT id, (SELECT sum(total + c.credit) FROM orders) FROM customers c
SELECT id, (SELECT sum(c.credit) FROM orders) FROM customers c
SELECT id FROM customers c WHERE EXISTS (SELECT 1 FROM orders WHERE EXISTS (SELECT 1 FROM orders p WHERE p.customer_id = c.id))
SELECT transform(tags, tag -> (SELECT count(*) FROM orders WHERE status = tag)) FROM customers
