-- A shared subexpression stays behind its guard, and inside the loop whose element it uses.
SELECT CASE WHEN b <> 0 THEN a / b END, if(b = 0, 0, a / b + a / b), b = 0 OR a / b > 1, coalesce(if(b = 0, 0, NULL), a / b) FROM VALUES (4, 0), (4, 2) t(a, b)
SELECT id FROM range(4) WHERE if(id <> 0, 4 / id > 1 AND 4 / id < 3, false)
SELECT transform(xs, x -> a / b + x), exists(xs, x -> a / b > x) FROM VALUES (array(), 4, 0), (array(1), 4, 2) t(xs, a, b)
SELECT transform(xs, x -> (x + a) * (x + a)), transform(xs, x -> transform(xs, y -> (x + y) * (x + y) + (x + a))) FROM VALUES (array(1, 2, 3), 4) t(xs, a)
-- A nondeterministic input that a construct uses twice is computed once.
SELECT count(*) FROM range(200) WHERE nullif(int(rand() * 2), 1) = 1 OR coalesce(if(rand() < 0.5, 1, NULL), 2) IS NULL
SELECT count(*) FROM range(200) WHERE rand() BETWEEN 0.6 AND 0.4
SELECT count(*) FROM (SELECT rand() AS r FROM range(200)) WHERE r <> r OR array(r)[0] <> r
-- A field that is used only as an index, as a key or in a null test is still read.
SELECT id, get(items, address.zip % 2).sku, attributes[address.city] FROM orders
SELECT id, get(Root.byKey[Root.Label], 0).itemId, get(Teams, Root.Rev % 2).teamName FROM deep
SELECT id, address.city FROM orders WHERE address.geo IS NOT NULL
-- A field is spelled in another letter case, or in two.
SELECT id, root.LABEL, ROOT.label, chain.a.B.c.D, CHAIN.A.b.C.e, teams.TEAMNAME, TEAMS.boss.MID FROM deep
-- An outer generator or a null element makes null what could not be null.
SELECT id, pos, x.a, x.b FROM range(2) LATERAL VIEW OUTER posexplode(filter(array(named_struct('a', 1, 'b', -1.5D)), e -> id = 1)) v AS pos, x
SELECT id, inline(array(named_struct('a', 1, 'b', 2L), if(id = 0, NULL, named_struct('a', 3, 'b', 4L)))) FROM range(2)
-- Both zeros are one key and so are all NaNs, but values are left alone.
SELECT x, array(x), count(*) FROM VALUES (0.0D), (-0.0D), (double('NaN')), (-double('NaN')) t(x) GROUP BY x
SELECT k, min(x), text FROM (SELECT 1 AS k, x, string(array(x)) AS text FROM VALUES (-0.0D) t(x)) GROUP BY k, text
-- Elements do not share one buffer.
SELECT transform(xs, x -> named_struct('a', upper(x), 'b', array(concat(x, x)))), array_sort(transform(xs, x -> reverse(x))) FROM VALUES (array('ab', 'ca', 'éf')) t(xs)
-- No literal or name ends a comment or a string in generated source.
SELECT concat(`*/ "x\`, '*/ throw null; /*', '"); \\u002a\\u002f \n //'), named_struct('"*/\\u000a', `*/ "x\`) FROM VALUES ('a'), ('b') t(`*/ "x\`)
