SELECT concat(), concat(NULL), concat(X'61', NULL), concat(X'61', 'b'), concat(1, 2.0, true, DATE'2020-01-01'), concat(X'61')
SELECT concat(struct(1), 'a')
SELECT id, concat(s, CAST(1 / (id - 4) AS INT)) FROM texts
SELECT id, transform(split(csv, ','), x -> x || '-' || upper(x)), aggregate(split(csv, ','), '', (all, x) -> concat(x, all, x)) FROM texts
SELECT upper('straße ǆ ŉ ɐ ᾳ'), lower('İ ΑΣ ΑΣΑ Σ ẞ Α.Σ ΑΣ.Α Α1Σ'), initcap('ßa ǆa ŉa ΑΣ ﬁx İİ a-b c\td  1a ᾳ ᾷ ᾲ ა')
SELECT id, CAST(upper(bn) AS BINARY), CAST(initcap(bn) AS BINARY), length(string(bn)), CAST(substr(string(bn), 2) AS BINARY), ascii(bn) FROM texts
SELECT substr(NULL, 1), substr(X'616263', -5, 3), substr(X'616263', 0, 2), substr(123, '2', 1.9), repeat(X'61', 2), length(NULL), length(true), substr('abc', -2147483648)
SELECT left(X'616263', 2), right(X'616263', 2), right('abc', NULL), right(NULL, 0), right('abc', 2147483647), right('abc', -2147483648), left(DATE'2020-01-01', 4), reverse(X'616263'), reverse(NULL)
SELECT id, lpad(bn, n), rpad(bn, k, X'0102'), lpad(bn, 8, X''), lpad(X'61', k, 'x'), lpad(bn, 3, NULL), lpad(s, 2147483647, '') FROM texts
SELECT overlay('abcdef', 'X', 0), overlay('abcdef', 'X', -2), overlay('abcdef', 'X', 2, -5), overlay('abcdef', 'XY', -2147483648, 1), overlay('abcdef', 'XY', 2, 2147483647), overlay(123, 4, 1)
SELECT overlay(X'616263', 'a', 1)
SELECT id, btrim(s), btrim(s, t), btrim(s, 'aé😀c'), rtrim('トスé', s), trim('', s), btrim(121, k) FROM texts
SELECT id, instr(s, t, n), instr(s, t, n, 2), instr(s, t, -1), instr(s, t, -1, 2), instr(s, t, 1, 3), instr(s, '', n) FROM texts
SELECT id, instr(s, t, 1, k) FROM texts
SELECT contains('é', X'a9'), instr('é', X'a9'), contains(true, 'ru'), locate('', 'abc', 10), locate(NULL, NULL, NULL), locate('a', NULL, 0), position('b', 'abc', 2.5), find_in_set('a,b', 'a,b')
SELECT id, substring_index(s, t, 2), substring_index(s, t, -2), substring_index(s, t, -2147483648), split_part(s, t, -2), split_part(s, t, 3), split_part(s, '', -1), split_part(csv, ',', -2147483648) FROM texts
SELECT id, split_part(s, t, n) FROM texts
SELECT id, split(s, ''), split(s, '', k), split(csv, ',', n), split(s, '[^a-z]+'), split(s, '(?=a)'), split(s, '$'), split(s, '\\.') FROM texts
SELECT id, piece FROM texts LATERAL VIEW explode(split(s, ' ')) AS piece WHERE size(split(csv, ',')) > 1
SELECT id, split(csv, ',')[0], get(split(csv, ','), 1) || get(split(csv, ','), 2), str_to_map(concat('k:', t, ',j'))['k'] FROM texts
SELECT str_to_map(''), str_to_map('a:1:2,b,:'), str_to_map('abc', '', ''), str_to_map('ab,cd', ',', ''), str_to_map(NULL), str_to_map('a', NULL)
SELECT str_to_map(1)
SELECT concat_ws(NULL, 'a'), concat_ws(','), concat_ws(',', array(1, 2), 3), concat_ws(',', array()), concat_ws(',', array(NULL), '', 'a'), concat_ws(1, X'61', CAST(NULL AS ARRAY<STRING>))
SELECT concat_ws(',', array(array(1)))
SELECT elt(1, X'61', 'b'), elt('1', 1, 2), elt(NULL, 'a'), elt(1, NULL), elt(1.9, 'a')
SELECT id, elt(id % 2 + 1, s, string(1 / (id % 2))) FROM texts
SELECT elt(1)
SELECT chr(-1), chr(256), chr(200), chr(65.9), char('66'), ascii(1), space(-1), space('2'), translate('aba', 'aa', '12'), translate('a😀', '😀a', 'x😁'), translate('éè', 'ééè', 'xy')
SELECT levenshtein('abc', 'abc', -1), levenshtein('', 'abc', 2), levenshtein('a', 'b', NULL), levenshtein('abc', 'x', 2147483647), levenshtein('é', 'è'), soundex('b-b'), soundex('bwb'), soundex('byb'), soundex('éa')
SELECT mask(NULL), mask('aA1-éÉ٣😀𝐀ªⅠⓐǅʰ'), mask('aA1-😀', '😀', 'l', 'd', '*'), mask('aA1-', NULL, NULL, NULL, NULL)
SELECT mask(123)
SELECT mask(s, t) FROM texts
SELECT id, luhn_check(card), luhn_check(code), luhn_check('١٨') FROM texts_codes
SELECT base64(repeat('a', 57)), base64(repeat('a', 58)), base64(repeat('a', 114)), base64(''), unbase64('Y Q=='), unbase64('YQ==!'), unbase64('!!'), unbase64('YWI==')
SELECT unbase64('YQ=')
SELECT encode('', 'UTF-16'), encode(X'61ff', 'utf-8'), encode(X'61ff', 'utf-16'), encode(1, 'utf-8'), encode(NULL, 'x'), decode(X'FFFE6100', 'utf-16'), decode(X'0000FEFF00000061', 'utf-32'), decode('é', 'utf-8')
SELECT encode('é', 'us-ascii')
SELECT decode(X'61', 'utf-16')
SELECT decode(X'61', 'utf8')
SELECT url_encode('a b*-._~+é😀'), url_encode(X'ff'), url_decode('%ff+%C3%a9é'), try_url_decode('%'), try_url_decode('%4'), try_url_decode('%-1'), try_url_decode('%41')
SELECT id, try_parse_url(url, 'QUERY', 'x'), try_parse_url(url, 'QUERY', 'q'), try_parse_url(url, 'QUERY', '[xy]+'), parse_url(url, 'HOST', 'x'), try_parse_url(url, part, 'x') FROM texts_codes
SELECT id, parse_url(url, 'QUERY', 'x') FROM texts_codes
SELECT parse_url('http://a', 'FILE'), parse_url('http://a_b/c', 'HOST'), parse_url('http://a/?', 'QUERY'), parse_url('http://a?=1', 'QUERY', ''), parse_url('http://1.2.3.4:5/x#', 'REF'), parse_url('http://a.1b/', 'HOST')
SELECT '%' LIKE '%%' ESCAPE '%', 'a' LIKE '__' ESCAPE '_', '😀' LIKE '_', 'éa' LIKE 'ééa' ESCAPE 'é', like('a', 'a', 'x'), 1 LIKE 1, string(X'e282') LIKE '_', '%' ILIKE 'X%' ESCAPE 'x'
SELECT id, s LIKE '%a_', s LIKE '_%_%c', s LIKE '%_😀_', s LIKE 'a%a%a', s LIKE ANY (t || '%', '%' || t), s ILIKE ALL ('%A%', '%E%'), s NOT LIKE ANY ('a%', NULL) FROM texts
SELECT id, s LIKE '\\a' FROM texts WHERE id > 100
SELECT like('a', 'a', 'xy')
SELECT regexp_instr('😀😀a', 'a'), regexp_instr('abc', 'b', NULL), regexp_extract('abc', 'x', -1), regexp_extract_all('', '', 0), regexp_count('😀', ''), regexp_substr('abc', 'x*'), regexp_extract(1, 1, 0L)
SELECT regexp_replace('😀ab', '.', '-', 2), regexp_replace('', '', '-'), regexp_replace('a', '$', '-', 2), regexp_replace('ab', '(?<=a)b', '-', 2), regexp_replace('a', 'x', '$9'), regexp_replace('a', 'a', 'b', NULL), regexp_replace('a', '(a)', '$10$01'), regexp_replace('a', '(x)?a', '[$1]')
SELECT id, regexp_replace(s, '(?<v>[aeiou])', '<$' || '{v}>'), regexp_replace(s, '\\s*', ''), regexp_replace(s, '[^a-z]', '$0\\\\'), CAST(regexp_replace(bn, 'a', '') AS BINARY) FROM texts
SELECT regexp_replace('a', 'a', '$' || '{x}')
SELECT regexp_replace('a', 'a', '\\')
SELECT regexp_replace(s, 'a', 'b', n) FROM texts
SELECT format_string('%s %s %s %s %s %s %s %s', 1.50, 1e10, 1.5F, DATE'2020-01-01', 0.00000001, true, 3Y, NULL), format_string('%x %x %x %c%n', -1Y, -1S, -1, 65), format_string(NULL, 1), format_string('%s %1$s %<s %s', 'a', 'b')
SELECT format_string('%5d|%-5d|%05d|%x|%.2f|%b|%c|%,d|%5%', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL), format_string('%f %5.1f %e %,.2f', 1.5F, 2.25D, 1234.5D, 1234567.891D)
SELECT id, format_string(concat('%', id, 's|%d'), csv, n) FROM texts
SELECT format_string('%d', 'a')
SELECT format_string('%s %s', 'a')
SELECT format_string('100%')
SELECT id, concat(s, NULL, t), concat(concat(s, '-'), concat(t, '-')), concat_ws(NULL, s), elt(n % 1 + 1, NULL, s), format_string('%s', NULL) FROM texts
SELECT id, concat_ws(s, string(1 / (id - 4))) FROM texts
SELECT 'a${v}b', '${a b}', '${other:x}', '${hivevar:x}', 1${x}2, '${spark.sql.session.timeZone}'
