-- Loads one day of reports.revenue: what each product took, less refunds. Run it with --hivevar day=2025-03-01.
SET spark.sql.shuffle.partitions=4;
SET spark.sql.sources.partitionOverwriteMode=dynamic;

CREATE DATABASE IF NOT EXISTS reports;
CREATE TABLE IF NOT EXISTS reports.revenue (product STRING, amount DECIMAL(12, 2), day DATE)
USING parquet PARTITIONED BY (day);

CREATE OR REPLACE TEMP VIEW sold AS
SELECT id, day, inline(items) FROM orders WHERE day = DATE '${day}';

INSERT OVERWRITE reports.revenue PARTITION (day)
SELECT product, sum(quantity * price), day
FROM sold LEFT ANTI JOIN refunds ON sold.id = refunds.order_id
GROUP BY product, day;
