-- The launcher runs this once after a build, and archives the classes that it loads.
SET spark.sql.ansi.enabled=true;
SELECT * FROM orders;
SELECT id, customer.name, inline(items) FROM orders WHERE customer.city IN ('Lisbon', 'Oslo') AND id > 1 LIMIT 5;
SELECT item.product, count(*), sum(item.quantity), avg(item.quantity), max(placed)
FROM orders LATERAL VIEW explode(items) AS item
GROUP BY item.product;
SELECT array(id + 1.5D, NULL), map('a', id), named_struct('x', upper(concat('n', cast(id AS STRING)))) FROM range(3);
SELECT size(items), items[0].price, coalesce(notes['gift'], '-'), CASE WHEN id > 2 THEN 'late' END FROM orders WHERE size(items) > 0;
SELECT id, transform(items, item -> item.quantity * item.price) AS totals FROM orders ORDER BY id DESC;
SELECT a.id, count(*) FROM orders a JOIN orders b ON a.customer.city = b.customer.city WHERE b.id > 1 GROUP BY 1;
INSERT OVERWRITE DIRECTORY 'typical/parquet' USING parquet OPTIONS (compression 'zstd') SELECT * FROM orders;
SELECT * FROM parquet.`typical/parquet` WHERE id > 1;
INSERT OVERWRITE DIRECTORY 'typical/json' USING json SELECT * FROM orders;
SELECT * FROM json.`typical/json`;
INSERT OVERWRITE DIRECTORY 'typical/csv' USING csv SELECT id, placed FROM orders;
SELECT * FROM csv.`typical/csv`;
