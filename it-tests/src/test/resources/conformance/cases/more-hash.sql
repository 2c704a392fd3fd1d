SELECT hash(-0.0D), hash(-0.0F), hash(double('nan')), xxhash64(-0.0F), xxhash64(float('nan')), hash(true), xxhash64(false), hash(array()), hash(x''), xxhash64(''), hash(INTERVAL '1' DAY), xxhash64(INTERVAL '1' YEAR)
SELECT hash(CAST(v AS DECIMAL(38,0))), xxhash64(CAST(v AS DECIMAL(38,0))) FROM (SELECT explode(array('0', '-1', '127', '128', '-128', '-129', '9223372036854775807', '9223372036854775808', '-9223372036854775808', '-9223372036854775809')) AS v)
SELECT id, hash(repeat('é', id) || 'x'), xxhash64(repeat('éa', id)), crc32(repeat('é', id)) FROM range(0, 35)
SELECT id, hash(array(i, NULL, j), named_struct('a', array(d), 'b', NULL)), xxhash64(array(array(ws), NULL), struct(m, b)) FROM nums
SELECT hash(array(map(1, 2)))
SELECT md5(NULL), md5(''), crc32(''), sha(''), sha2(NULL, 256), sha2('a', '256'), sha2('a', 0), sha2('a', 1)
SELECT md5(1)
