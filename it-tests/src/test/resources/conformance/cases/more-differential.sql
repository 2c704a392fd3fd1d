-- Random statements on which Sinter once differed from Spark, shrunk.
SELECT id, forall(array_append(Teams.Boss, get(Teams, 1).Boss), x -> false) FROM deep
SELECT id, if(id > 2, CAST(NULL AS struct<a:array<int>,m:map<int,int>>), NULL).a[0], size(get(array(CAST(NULL AS map<int,int>)), id % 2)) FROM deep
SELECT soundex(1.5)
SELECT array_join(array('a'), 1)
SELECT array_join(array('a'), ',', DATE'2024-01-01')
SELECT array_compact(NULL), array_join(array('a'), NULL, NULL), soundex(NULL)
