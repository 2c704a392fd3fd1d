-- Random statements on which Sinter once differed from Spark, shrunk.
SELECT id, forall(array_append(Teams.Boss, get(Teams, 1).Boss), x -> false) FROM deep
SELECT id, if(id > 2, CAST(NULL AS struct<a:array<int>,m:map<int,int>>), NULL).a[0], size(get(array(CAST(NULL AS map<int,int>)), id % 2)) FROM deep
SELECT soundex(1.5)
SELECT array_join(array('a'), 1)
SELECT array_join(array('a'), ',', DATE'2024-01-01')
SELECT array_compact(NULL), array_join(array('a'), NULL, NULL), soundex(NULL)
SELECT parse_url(1, 'PATH')
SELECT try_parse_url('http://a/?1=2', 'QUERY', 1)
SELECT sort_array(array(1), 'true')
SELECT element_at(array(1), 1L)
SELECT try_element_at(array(1), id) FROM range(1, 2)
SELECT element_at(array(1), 1Y), sort_array(array(1), NULL), parse_url(NULL, NULL)
