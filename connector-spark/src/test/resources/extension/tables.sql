-- Each is written in both formats. A line that ends with a semicolon ends a statement.
CREATE TABLE facts USING ${format} PARTITIONED BY (p, day) OPTIONS (
    'orc.stripe.row.count' '500', 'orc.rows.between.memory.checks' '500', 'parquet.block.size' '8192') AS
SELECT id,
  if(id % 17 = 0, NULL, int(id % 23)) AS k,
  if(id % 19 = 0, NULL, concat('s', id % 7)) AS s,
  if(id % 5 = 0, 'x', string(id)) AS digits,
  if(id % 11 = 0, NULL, CAST(id % 1000 / 7 AS decimal(7, 2))) AS small,
  if(id % 23 = 3, NULL, CAST(id * 1234567.891 AS decimal(24, 4))) AS wide,
  CAST(repeat('9', 37) AS decimal(38, 0)) * (id % 3 - 1) AS huge,
  elt(int(id % 6 + 1), '-0.0', '0.0', 'NaN', '1.5', '-2.25', NULL)::double AS d,
  id / 8D AS e,
  timestamp_seconds(id * 4001) AS ts,
  if(id % 13 = 0, NULL, transform(sequence(0, int(id % 3)), i -> named_struct('n', id + i, 'tag', md5(string(i))))) AS items,
  map('a', id, 'b', NULL) AS m,
  if(id % 4 = 3, NULL, concat('p:', id % 4)) AS p,
  date_add(DATE '2024-02-28', int(id % 2)) AS day
FROM range(0, 6000, 1, 1);

CREATE TABLE dims USING ${format} AS
SELECT if(id = 7, NULL, int(id % 20)) AS k, concat('s', id % 9) AS s, concat('p:', id % 4) AS p, id * 5 + 1 AS ref,
  elt(int(id % 3 + 1), '0.0', 'NaN', NULL)::double AS d
FROM range(0, 30, 1, 1);
