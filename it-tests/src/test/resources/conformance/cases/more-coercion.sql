SELECT typeof(coalesce(1,1F)),typeof(coalesce(1Y,1F)),typeof(coalesce(1L,1F)),typeof(coalesce(1.5,1F))
SELECT typeof(coalesce(cast(1 as decimal(38,30)),cast(1 as decimal(38,2)))),typeof(coalesce(cast(1 as decimal(38,30)),1L)), typeof(coalesce(1.5,1))
SELECT typeof(coalesce('1',1.5)),typeof(coalesce('1',1Y)),typeof(coalesce('1',1F)),typeof(coalesce('1',date'2020-01-01'))
SELECT typeof(coalesce('1',interval 1 day))
SELECT typeof(coalesce('1',true))
SELECT typeof(coalesce('1',X'31'))
SELECT typeof(coalesce(1,'1',1.5))
SELECT typeof(coalesce(1,date'2020-01-01','1'))
SELECT typeof(coalesce(array(1),array('1')))
SELECT typeof(coalesce(map(1,1),map('1',1)))
SELECT typeof(coalesce(map(1,1),map(1.5,1)))
SELECT typeof(coalesce(named_struct('a',1),named_struct('A',1.5)))
SELECT named_struct('a',1)=named_struct('b',1)
SELECT named_struct('a',1)=named_struct('b',1L)
SELECT array(1)=array(1.5)
SELECT array(1)=array('1')
SELECT array(1)=array(1L)
SELECT 1=true
SELECT 1<true
SELECT 1.0<=>true
SELECT '1.1'=1
SELECT '1.1'=1.1
SELECT '1 day'=interval 1 day
SELECT '1'=X'31'
SELECT date'2020-01-01'=1
SELECT 1 in ('1',2.5)
SELECT '01' in (1,2)
SELECT named_struct('a',1) in (named_struct('b',1))
SELECT named_struct('a',1) in (named_struct('b',1L))
SELECT true in (1)
SELECT not 'true'
SELECT 1 and true
SELECT 16777217=16777216F,16777217L=16777216F
SELECT cast(1 as decimal(38,0))=cast(1.000000001 as decimal(38,30))
SELECT cast(1 as decimal(38,0))<1.4
SELECT cast(1.4 as decimal(38,30))=1L
SELECT typeof(coalesce(1Y,1F)), typeof(coalesce(1.5,1)), typeof(coalesce(cast(1 as decimal(38,30)),1L))
SELECT i < 1.000000000000000000000000000000000001, i = 1.000000000000000000000000000000000001, i >= 1.000000000000000000000000000000000001 from values (1) t(i)
SELECT id, i > 4.5, i >= 4.5, i < -6.5, i <= -6.5, 4.5 < i, i = 5.0, i = 5.5, i <=> 5.0, t > 300, t < -300L, t = 5L, l > 9007199254740992D, l = 9007199254740992D, l > 4.5D, i in (5L, 42.0, null), i in (5L, 4.5), t <= 127.5, t >= 127.5 from plain
SELECT id, amount > 12.335, amount >= 12.345, amount = 12.340, amount = 12.34D, amount < 12.34D, amount <= 12.34D, amount > '12.34', amount = 5, amount < 1e30, amount between 5 and 100, wide > 5, wide = 3.1415926535D, wide < 3.14159265351, amount > double('nan'), amount in (5, 12.34), f = 0.1D, f = 1.5D, f > 0.1, f = 0D, f < double('inf'), i = 16777216F from plain
SELECT if(null,1,2), coalesce(array(),array(1)), coalesce(map(),map(1,2)), array(struct(1 a,'x' b),struct(2L a,null b)), array(array(null),array(1.5)), coalesce(interval 1 day, interval 1 second), interval 1 day = interval 24 hour, coalesce(interval 1 year, interval 1 month)
SELECT (1,2) in ((1,2),(3,4)), struct(1 a) = struct(1 A), array(struct(1 a)) = array(struct(1 b))
SELECT id, dt = '2024-02-29', ts > '2024-02-29', dt < ts, dt in ('2024-02-29', date'2000-01-01'), ts in (dt), str = bin from plain
SELECT array_contains(array(16777217),16777216F), array_position(array(16777217),16777216F), array_remove(array(1),2F), array_append(array(1),2F), array_union(array(1),array(2F)), concat(array(1),array(2F)), array_insert(array(1),1,2F), array_prepend(array(1),2F), map_zip_with(map(1,1),map(2F,1),(k,a,b)->a)
SELECT element_at(map(16777217,1),16777216F), map_contains_key(map(16777217,1),16777216F), map_contains_key(map(1,1),1.5), array_contains(array(1),1.5), map_zip_with(map(1,1),map(2.5,1),(k,a,b)->a)
SELECT element_at(map(1,1),1.5)
SELECT try_element_at(map(1.5,1),10.25)
SELECT array_position(array(1),1.5)
SELECT array_remove(array(1),1.5)
SELECT array_append(array(1),1.5)
SELECT array_prepend(array(1),1.5)
SELECT array_insert(array(1),1,1.5)
SELECT array_union(array(1.5),array(10.25))
SELECT array_except(array(1.5),array(10.25))
SELECT array_intersect(array(1.5),array(10.25))
SELECT arrays_overlap(array(1.5),array(10.25))
