SELECT first(i), last(i), first(i, true), last(str) IGNORE NULLS, first_value(i, false) IGNORE NULLS, last_value(wide) RESPECT NULLS, any_value(dt, true) FROM plain WHERE id BETWEEN 3 AND 7
SELECT status, first(address).city, last(items).sku, first(attributes) FILTER (WHERE id > 102), max_by(items, id)[0].qty FROM orders GROUP BY status
SELECT first(i, flag) FROM plain
SELECT sum(i) IGNORE NULLS FROM plain
SELECT abs(i) IGNORE NULLS FROM plain
SELECT sum(abs(j) RESPECT NULLS) RESPECT NULLS FROM plain
SELECT collect_list(i) RESPECT NULLS, sort_array(collect_set(i) RESPECT NULLS), collect_list(wide), collect_list(flag) FILTER (WHERE id > 4) FROM plain
SELECT collect_list(address).zip, size(collect_list(items)), collect_list(attributes) FROM orders
SELECT collect_list(NULL), collect_set(NULL), first(NULL), max_by(1, NULL), count_if(NULL), bool_or(NULL), bit_and(NULL), median(NULL), stddev(NULL), count(DISTINCT NULL)
SELECT count_if('true'), bool_and('true'), stddev('1'), median('1'), percentile(1, '0.5')
SELECT bit_and('1')
SELECT count_if(1)
SELECT bit_and(t), bit_or(s), bit_xor(l), bit_xor(DISTINCT j) FROM plain
SELECT sort_array(collect_set(x)), count(DISTINCT array(x)), sum(DISTINCT nanvl(x, 1)) FROM VALUES (0D), (-0D), (double('nan')), (double('nan')), (-0D) t(x)
SELECT count(DISTINCT a, b), count(DISTINCT *), count(DISTINCT struct(a, b)), corr(DISTINCT a, b) FROM VALUES (1, 1), (1, 1), (1, NULL), (2, 5), (3, 4) t(a, b)
SELECT id % 3, count(DISTINCT id % 1000), sum(DISTINCT id % 5), avg(DISTINCT CAST(id % 11 AS DECIMAL(30, 2))), max(DISTINCT string(id)) FROM range(5000) GROUP BY 1
SELECT m, count(*) FROM VALUES (map(3, 4, 1, 2)), (map(1, 2, 3, 4)), (map(1, 4, 3, 2)), (NULL) t(m) GROUP BY m
SELECT x, count(*) FROM VALUES (array(struct(map('b', map(2, 0, 1, 0), 'a', NULL)))), (array(struct(map('a', NULL, 'b', map(1, 0, 2, 0))))) t(x) GROUP BY ROLLUP (x)
SELECT count(DISTINCT m), collect_list(DISTINCT m) FROM VALUES (map(3, 4, 1, 2)), (map(1, 2, 3, 4)) t(m)
SELECT collect_set(str_int) FROM maps
SELECT max_by(a, b), min_by(a, b), max_by(a, string(b)), max_by(NULL, b) FROM VALUES (1, 1), (2, 1), (3, NULL) t(a, b)
SELECT max_by(a, b, 2), min_by(a, b, 9), max_by(a, b, 2) FILTER (WHERE b IS NULL) FROM VALUES (1, 1), (NULL, 2), (3, NULL), (4, 5) t(a, b)
SELECT max_by(id, i, 0) FROM plain
SELECT corr(a, b), covar_samp(a, b), var_pop(a + 1e9), corr(a, 1) FROM VALUES (1, 1), (2, 3), (4, 4), (NULL, 9) t(a, b)
SELECT median(x), percentile(x, 0.25), percentile(x, array()), percentile(x, array(0, 1)) FROM VALUES (double('nan')), (1D), (double('inf')), (-1D), (double('inf')) t(x)
SELECT median(x), percentile(x, 0.3), median(y), percentile(y, array(0.3)) FROM VALUES (INTERVAL 1 YEAR, INTERVAL 1 DAY), (INTERVAL 2 YEAR, INTERVAL 2 DAY) t(x, y)
SELECT percentile(id % 7, array(0, 0.1, 0.55, 1), id % 4), percentile(id, 0.5, 0), percentile(id, 0.5, NULL) FROM range(100)
SELECT percentile(id, 1.5) FROM plain
SELECT percentile(id, NULL) FROM plain
SELECT percentile(id, 0.5, -1) FROM plain
SELECT percentile(id, 0.5, 1.5) FROM plain
SELECT percentile_cont(0.3) WITHIN GROUP (ORDER BY id DESC), percentile_disc(0.3) WITHIN GROUP (ORDER BY id), percentile_disc(0.5) WITHIN GROUP (ORDER BY id DESC), percentile_disc(0) WITHIN GROUP (ORDER BY j), percentile_disc(0.25) WITHIN GROUP (ORDER BY id) FILTER (WHERE id > 4) FROM plain
SELECT percentile_cont(0.3) FROM plain
SELECT sum(id) WITHIN GROUP (ORDER BY id) FROM plain
SELECT sum(rand()) FROM plain
SELECT grouping(j), grouping_id(), grouping__id, grouping_id(j), sum(grouping(j)), sum(j) FROM plain WHERE id < 3 GROUP BY ROLLUP (j)
SELECT j, flag, grouping_id() FROM plain WHERE id = 1 GROUP BY flag, j GROUPING SETS ((j), ())
SELECT j, flag, grouping_id() FROM plain WHERE id = 1 GROUP BY GROUPING SETS ((j), (flag, j), ())
SELECT j, flag, id, grouping_id() FROM plain WHERE id = 1 GROUP BY ROLLUP (j, j), flag, CUBE (id, flag)
SELECT j, grouping(j + 1), count(*) FROM plain WHERE id < 4 GROUP BY CUBE (1, j + 1) ORDER BY grouping(j) DESC, 1, 2, 3
SELECT 1 AS a, 'x', count(*) FROM plain GROUP BY ROLLUP (a, 'x')
SELECT count(*), grouping_id() FROM plain WHERE id < 0 GROUP BY GROUPING SETS (())
SELECT count(*) FROM plain WHERE id < 0 GROUP BY GROUPING SETS ((), ())
SELECT * FROM (SELECT status, address.city, count(*) AS n FROM orders GROUP BY CUBE (status, address.city)) WHERE status IS NULL
SELECT j, count(*) FROM plain GROUP BY ROLLUP (j) HAVING grouping(j) = 1
SELECT grouping(i) FROM plain GROUP BY ROLLUP (j)
SELECT grouping_id(flag, j) FROM plain GROUP BY ROLLUP (j, flag)
SELECT j FROM plain WHERE grouping(j) = 1 GROUP BY ROLLUP (j)
SELECT grouping(j) FROM plain
SELECT i FROM plain GROUP BY ROLLUP (j)
