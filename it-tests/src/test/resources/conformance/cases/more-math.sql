-- Operand types
SELECT NULL + NULL, NULL / NULL, NULL % NULL, -NULL, +NULL, abs(NULL), pmod(NULL, NULL), NULL div NULL, NULL & NULL, ~NULL
SELECT NULL + 1, NULL * 1Y, NULL / 1, NULL % 1S, NULL + 1.5, NULL div 1, NULL / 1.5, 1.5 / NULL, 1.5 div NULL, NULL & 1Y
SELECT '1' + 1, '1' + 1Y, '1' + 1.5, '1' + 1F, '1' / 2, '3' % 2, -'1', +'1', abs('1'), sign('1')
SELECT '1' + '2', '1' / '2', '1' + NULL
SELECT '7' div 2, '1' & 1
SELECT '1.5' / 2
SELECT ~'1'
SELECT 1.5 & 1
SELECT true + 1
SELECT id, i + f, bi - f, ti * f, f / f, f % 2F, m + f, ti / 3Y, ti div 3Y, ti + si, ti & si, ~ti FROM nums WHERE id <= 10
SELECT try_add('a', 1), try_add(127Y, 1Y), try_divide(1, 0), try_mod(1, 0), try_add(NULL, NULL), try_multiply(1e308, 10), try_divide('a', 1), try_mod(5, '0')
SELECT id, try_add(bi, bi), try_subtract(bi, -bi div 2), try_multiply(bi, j), try_multiply(ti, ti), try_subtract(si, 2S) FROM nums WHERE id <> 14
SELECT id, i * 1000L, i + 1L, ti * 1000, i % 100 * 1000, bi % 1000 + 1, bi div 2, i div -1, d % 7, pmod(d, 7), pmod(f, -2F) FROM nums
SELECT id, bi div -1 FROM nums
SELECT pmod(-7, -3), pmod(7, -3), pmod(-7.5D, 2), pmod(-1, -2147483648), pmod(-127Y, -128Y), pmod(-0.0D, 1), pmod(-7.5, -2), -2147483648 % -1
-- Chains with a constant are regrouped
SELECT /* needs the optimizer */ id, i + 1 + -1, bi * 2 * 0, ti + 100Y + -100Y, try_add(i + 1, j), try_multiply(i * i, 2) FROM nums WHERE id <> 14
SELECT id, try_add(i + i, j) FROM nums
-- The divisor is evaluated first
SELECT id, (i + 2147483647) / if(id > 0, NULL, 1), (i + 2147483646) % if(id > 0, NULL, 1), pmod(i + 2147483645, if(id > 0, NULL, 1)) FROM nums
SELECT id, i / (j - j), i div (j - j) FROM nums WHERE i IS NULL
-- Rounding
SELECT round(25, -1), bround(25, -1), round(25Y, -1), round(2.5F), round('2.5'), round(NULL), round(1.5, NULL), round(1.005D, 2), round(0.285F, 2), round(-0.4D), round(1e300, -299), round(1.5D, 400), round(1L, -30), round(1.7e308, -308)
SELECT round(1.5, '1'), round(1.55, 1L), round(1.5, -40), round(1.5, 40), round(0.5), round(0.05, 1), round(123.456, -1), bround(4999999999999999999L, -19)
SELECT round(5000000000000000000L, -19)
SELECT ceil(1), ceil(1.5F), ceil('1.5'), ceil(NULL), ceil(double('nan')), ceil(0.5), ceil(15BD), floor(-0.5), ceil(-9223372036854775808D)
SELECT ceil(9223372036854775807D)
SELECT ceil(1.5D, 0), ceil(1.5F, 0), ceil(1Y, 0), ceil(15, -1), ceil(15L, -1), ceil('1.5', 0), ceil(NULL, 0), floor(1.55, 5), ceil(1.5, -37), floor(1.5, -50)
SELECT ceil(1.5, -38)
SELECT ceil(1.5, 1L)
SELECT width_bucket(10, 0, 10, 5), width_bucket(0, 10, 0, 5), width_bucket(10, 10, 0, 5), width_bucket(5, 0, 10, 0), width_bucket(double('inf'), 0, 10, 5), width_bucket(1, 0, double('inf'), 5), width_bucket('1', '0', '10', '5'), width_bucket(1e308, -1.7e308, 1.7e308, 10)
SELECT width_bucket(INTERVAL '1' YEAR, INTERVAL '0' YEAR, INTERVAL '10' YEAR, 10), width_bucket(INTERVAL '1' DAY, INTERVAL '0' HOUR, INTERVAL '10' DAY, 10)
SELECT width_bucket(INTERVAL '1' YEAR, 0, 10, 10)
-- Logarithms and trigonometry
SELECT acosh(1e200), acosh(1.0000001D), acosh(-1e200), asinh(-1e200), asinh(1e-10), asinh(-0.0D), asinh(-5.5D), asinh(double('-inf')), atanh(1e-20), atanh(-0.0D), atanh(1)
SELECT ln(0), ln(double('nan')), log1p(-1), log(1, 1), log(1, 2), log(0, 2), log(10, 1000), log('8'), cot(0), csc(-0.0D), atan2(-0.0D, -1), pow(1, double('nan')), factorial(20), factorial(21), factorial(2.9)
-- Bits and bases
SELECT 1Y << 1, 1L << 65, 1.5 << 1, '1' << 40, NULL << 1, 1D >> 1L, -1Y >>> 1, bit_count(NULL), bit_count(-1Y), bit_get(NULL, 1), bit_get(5, '2')
SELECT bit_get('5', 0)
SELECT bin(1.9), bin('13'), bin(0), hex(1.9), hex('a'), hex(NULL), hex(-1Y), hex(0), hex(x'0aff'), hex(true), unhex('1'), unhex('123'), unhex('g'), unhex(''), unhex('é'), unhex(12)
SELECT conv('', 10, 2), conv(' 12 ', 10, 2), conv('z', 10, 2), conv('-', 10, 2), conv('-0', 10, -2), conv('-1', 10, 16), conv('12z3', 10, 10), conv('1', -10, 10), conv('1', 10, -37), conv('zZ', 36, 10)
SELECT conv('-9223372036854775809', 10, 10), conv('-9223372036854775809', 10, -10), conv('-9223372036854775808', 10, -10), conv('18446744073709551615', 10, -10), conv('18446744073709551615', 10, 2)
SELECT conv('18446744073709551616', 10, 10), conv('-18446744073709551616', 10, -10)
-- format_number
SELECT id, format_number(d, 2), format_number(f, 9), format_number(m, 1), format_number(bi, k), format_number(u, '0.0%'), format_number(i, if(b, '', '#.0')) FROM nums
SELECT format_number(12332.123456, '##################.###'), format_number(2.5F, 0), format_number(-0.001, 1), format_number(NULL, 1), format_number(1, NULL), length(format_number(1.5, 1000))
SELECT format_number('1.5', 1)
SELECT format_number(1.5, 1L)
-- Random values
SELECT rand(1), rand(1L), rand(NULL), random(-5), rand(1 + 1), rand(1) + rand(1), randn(7), uuid(1), uuid(-12345678901L) FROM range(0, 5, 1, 1)
SELECT rand() BETWEEN 0 AND 1, rand() = rand(), abs(randn()) < 100, length(uuid()), substring(uuid(), 15, 1), uuid() = uuid()
SELECT count(*), max(s) FROM (SELECT u, max(s) AS s FROM (SELECT uuid() AS u, uuid(3) AS s FROM range(0, 1000, 1, 1)) GROUP BY u)
SELECT rand(id) FROM nums
SELECT rand('1')
SELECT uuid('a')
