SELECT nvl(1,'2'), nvl2(1,2,3.5), nvl2(null,1,'3'), nullif(1,1L), nullif(1,'1'), nullif(1,2.5), nullif(null,1)
SELECT nullif(map(1,1),map(1,1))
SELECT nullifzero(0), nullifzero(0.0), nullifzero('0'), nullifzero(null), nullifzero(1Y), zeroifnull(null), zeroifnull(1Y), zeroifnull(1.5), zeroifnull('1'),zeroifnull(1F)
SELECT nullifzero(false)
SELECT zeroifnull(interval 1 day)
SELECT nanvl(1,2), nanvl(1F,2F), nanvl(1F,2D), nanvl(1F,null), nanvl(null,1F), nanvl('NaN','1'), nanvl(1F,1), nanvl(1.5,1F), nanvl(null,null), nanvl(double('nan'),null)
SELECT isnan(null), isnan('nan'), isnan(1), isnan(float('nan')), isnan(1.5)
SELECT isnan('x')
SELECT greatest(1)
SELECT greatest(1,'2')
SELECT greatest(null,null), greatest(1,2.5,null), least(1,2F), greatest(0D,-0D), greatest(-0D,0D), least(0D,-0D), least(-0D,0D), greatest(array(1),array(1.5))
SELECT greatest(map(1,1),map(1,1))
SELECT assert_true(true), assert_true(1=1,'x'), typeof(raise_error('x'))
SELECT assert_true(false)
SELECT assert_true(null)
SELECT assert_true(false,null)
SELECT assert_true('true')
SELECT assert_true(1)
SELECT raise_error(null)
SELECT raise_error(1)
SELECT raise_error(array(1))
SELECT raise_error('DIVIDE_BY_ZERO', map('config','x'))
SELECT decode(1,1,'a'), decode(2,1,'a'), decode(null,null,'n','d'), decode(2,1,'a',3), decode(2,'2',1,2.5)
SELECT decode(1)
SELECT decode(1,true,1)
SELECT typeof(1/0), typeof(named_struct('a b',1)), typeof(null), typeof(interval 1 day), typeof(array()), typeof(cast('a' as varchar(3)))
SELECT if(null,1,2), if('true',1,2)
SELECT case when null then 1 else 2 end
SELECT case when 'true' then 1 else 2 end
SELECT 'true' and true
SELECT 'true' and 'true'
SELECT null and null, not null
SELECT 1 is unknown
SELECT id, greatest(str, 'b', null), least(str, 'b'), greatest(f, d, i), least(wide, amount), greatest(dt, ts), greatest(array(i), array(j)), least(struct(i, str), struct(j as i, str)), greatest(flag, null), least(bin, X'61') from plain
SELECT id, decode(i, 100, 'a', 42, 'b', null, 'n', 'z'), decode(i,1,1,2,2,3,3,4,4,5,5,42,6,0), nanvl(f, d), nanvl(d, null), isnan(f), nullif(str, 'apple'), nullif(array(i), array(42)), nvl2(str, i, l) from plain
SELECT typeof(sum(i)), cast(max(null) as int) from plain
