-- Loads one day's order lines into a partitioned table. Run it with --hivevar day=2025-03-01.
CREATE TABLE IF NOT EXISTS lines (id INT, product STRING, amount DECIMAL(12, 2), day DATE)
USING parquet PARTITIONED BY (day);

INSERT OVERWRITE lines PARTITION (day = '${day}')
SELECT id, item.product, item.quantity * item.price
FROM orders LATERAL VIEW explode(items) AS item
WHERE placed = DATE '${day}';
