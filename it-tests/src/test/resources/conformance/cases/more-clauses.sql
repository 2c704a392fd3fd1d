SELECT time_bucket(INTERVAL 15 MINUTES, TIMESTAMP '1969-12-31 23:50:01'), time_bucket(INTERVAL 3 MONTHS, TIMESTAMP '2024-05-17 10:00:00')
SELECT avg(t), sum(t) FROM VALUES (TIMESTAMP '1970-01-01 00:00:01.5'), (TIMESTAMP '1970-01-01 00:00:03') x(t)
SELECT window.start, window.end, count(*) FROM (SELECT timestamp_seconds(id * 70) AS t FROM range(5)) GROUP BY window(t, '2 minutes', '1 minute')
SELECT session_window.start, session_window.end, count(*) FROM (SELECT timestamp_seconds(id * id * 10) AS t FROM range(5)) GROUP BY session_window(t, '40 seconds'), t < TIMESTAMP '2000-01-01'
FROM range(9) |> EXTEND id % 3 AS k |> WHERE id > 0 |> AGGREGATE sum(id) AS total GROUP BY k |> SET total = total * 2 |> ORDER BY total |> LIMIT 2 |> DROP k
SELECT count(*), sum(id) FROM (SELECT id FROM range(100)) TABLESAMPLE (10 ROWS)
SELECT /*+ REPARTITION(3) */ id FROM range(4) DISTRIBUTE BY id % 2 SORT BY id
