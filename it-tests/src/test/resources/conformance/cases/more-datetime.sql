SELECT DATE'epoch', TIMESTAMP' Epoch UTC', TIMESTAMP_NTZ'2020-01-01 00:00:00+01:00', to_date('epoch'), DATE'tomorrow' - DATE'yesterday', DATE'today' = current_date, TIMESTAMP'now' > TIMESTAMP'yesterday', hour(TIMESTAMP'T12')
SELECT max(now()) = min(now()), max(unix_timestamp() - unix_seconds(current_timestamp)), max(curdate() - date(localtimestamp())) FROM times
SELECT TIMESTAMP_NTZ'12:00'
SELECT DATE'2021-02-29'
SELECT s, try_cast(s AS DATE), try_cast(s AS TIMESTAMP), try_cast(s AS TIMESTAMP_NTZ) FROM (SELECT explode(array('2020-01-01T', '2020-1-1 1', '2020-01-01 1:', '2020-01-01 1:2Z', '2020-01-01 1:2:3. UTC', '2020-01-01 1:2:3.1234567891 +1:0', '2020-01-01Z', ' T12:00', '+12:00', '2020-01 x', '0000001-01-01', '294248-01-01', '-0044-03-15', '\t2020\n', '2020-01-01 24:00:00', '2020-01-01 1:1:1 Mars', '')) AS s)
SELECT string(DATE'-0001-01-01'), string(TIMESTAMP'+10000-01-01'), string(TIMESTAMP_NTZ'-0010-01-01 00:00:00.01'), string(timestamp_micros(9223372036854775807))
SELECT CAST(9223372036854775807 AS TIMESTAMP), CAST(1.9999999 AS TIMESTAMP), CAST(1.1F AS TIMESTAMP), try_cast(1e30 AS TIMESTAMP), try_cast(DATE'+5000000-01-01' AS TIMESTAMP), bigint(TIMESTAMP'1969-12-31 23:59:59.5')
SELECT timestamp(1e30)
SELECT CAST(double('NaN') AS TIMESTAMP)
SELECT smallint(TIMESTAMP'2020-01-01')
SELECT boolean(TIMESTAMP'2020-01-01'), CAST(true AS TIMESTAMP), int(DATE'2020-01-01')
SELECT s, try_cast(s AS INTERVAL YEAR TO MONTH), try_cast(s AS INTERVAL YEAR), try_cast(s AS INTERVAL DAY TO SECOND), try_cast(s AS INTERVAL HOUR TO MINUTE), try_cast(s AS INTERVAL SECOND) FROM (SELECT explode(array('1-2', '1-12', '-178956970-8', '178956970-8', "interval -'-1-2' year to month", ' +3 ', '1 2:3:4.123456789', '1 2:3:4.1234567891', '1 24:0:0', '100:3', "INTERVAL '1.5' SECOND", '1.', '')) AS s)
SELECT CAST('x' AS INTERVAL DAY)
SELECT string(INTERVAL '-1 2:3:4.5' DAY TO SECOND), string(INTERVAL '2:3' HOUR TO MINUTE), string(INTERVAL '2.5' SECOND), string(INTERVAL '-0-3' YEAR TO MONTH), string(CAST(INTERVAL '-13' MONTH AS INTERVAL YEAR)), string(CAST(INTERVAL '-25' HOUR AS INTERVAL DAY))
SELECT CAST(1.5 AS INTERVAL YEAR), CAST(1.2345678 AS INTERVAL SECOND), CAST(INTERVAL '1.55' SECOND AS DECIMAL(3, 1)), CAST(INTERVAL '1 1' DAY TO HOUR AS DECIMAL(4, 1)), int(INTERVAL '-1.5' SECOND)
SELECT CAST(3000000000 AS INTERVAL MONTH)
SELECT tinyint(INTERVAL '1000' YEAR)
SELECT DATE'2020-01-01' + NULL, NULL - DATE'2020-01-01', NULL + INTERVAL 1 MONTH, INTERVAL 1 HOUR - NULL, INTERVAL 1 DAY * NULL, INTERVAL 1 DAY div NULL
SELECT '2021-01-01' - DATE'2020-01-01', INTERVAL 1 DAY + '2020-01-01', '2' * INTERVAL 1 MONTH, try_add('x', INTERVAL 1 DAY), INTERVAL 1 DAY div INTERVAL 5 HOURS, sign(INTERVAL -1 DAY)
SELECT TIMESTAMP'2020-01-01' - '2019-01-01'
SELECT DATE'2020-01-01' + 1L
SELECT INTERVAL 1 DAY + INTERVAL 1 MONTH
SELECT id, INTERVAL 3 MONTHS * (n / 2), INTERVAL -3 MONTHS * (n * 0.5), try_divide(INTERVAL -5 MONTHS, n), try_divide(INTERVAL 1 DAY, CAST(n / 7 AS DECIMAL(38, 30))), try_multiply(INTERVAL 106751991 DAYS, n) FROM times
SELECT INTERVAL 2147483647 MONTHS + INTERVAL 1 MONTH
SELECT abs(INTERVAL '-2147483648' MONTH)
SELECT try_add(TIMESTAMP'2020-01-01', INTERVAL 106751991 DAYS), try_add(DATE'2020-01-01', INTERVAL 2147483647 MONTHS)
SELECT add_months(DATE'2020-01-01', 2147483647)
SELECT date_add(DATE'2020-01-01', '1'), date_sub('2020-01-01', NULL), add_months('2020-01-31', 1.5), date_from_unix_date('1'), trunc('x', 'x'), trunc(DATE'2020-05-05', 'yy')
SELECT date_add(DATE'2020-01-01', 'x')
SELECT unix_date('2020-01-01')
SELECT timestamp_seconds(double('NaN')), timestamp_seconds(1.50000000), timestamp_micros(NULL), unix_millis(TIMESTAMP'1969-12-31 23:59:59.9995'), unix_timestamp(TIMESTAMP'1969-12-31 23:59:59.5')
SELECT extract(HOUR FROM INTERVAL 100 HOURS), extract(SECOND FROM INTERVAL '-100.5' SECOND), extract(MONTH FROM INTERVAL '-1-2' YEAR TO MONTH), extract(D FROM INTERVAL 1 DAY), extract(SECS FROM '2020-01-01 1:1:1.5')
SELECT extract(DAY FROM INTERVAL 100 HOURS)
SELECT timestampdiff(DAYOFYEAR, DATE'2020-01-01', DATE'2021-01-01')
SELECT make_timestamp(2020, 12, 31, 23, 59, 60), make_timestamp(DATE'2020-01-01'), try_make_timestamp_ntz(2020, 2, 30, 1, 1, 1), make_dt_interval(), make_dt_interval(1, 2), make_ym_interval(1)
SELECT make_timestamp(2020, 1, 1, 1, 1, -0.5)
SELECT try_make_timestamp(2020, 1, 1, 1, 1, 1, 'Mars')
SELECT make_dt_interval(2147483647)
SELECT to_timestamp('20', 'yy'), to_timestamp('12', 'hh'), to_timestamp('PM', 'a'), to_timestamp('2020-366', 'yyyy-DDD'), to_timestamp('feb', 'MMM'), to_timestamp('1 BC', 'y G'), to_timestamp('+12345', 'yyyy'), to_date(20200101, 'yyyyMMdd'), to_timestamp_ntz('2020 +01', 'yyyy X'), try_to_timestamp('20200101010101123', 'yyyyMMddHHmmssSSS'), try_to_date('02-29', 'MM-dd')
SELECT to_timestamp('Mon', 'E')
SELECT try_to_timestamp('1', 'Q')
SELECT date_format(TIMESTAMP'2020-01-01', 'ddd')
SELECT date_format(TIMESTAMP'2020-01-01', "'a")
SELECT date_format(NULL, 'b'), date_format(TIMESTAMP'2020-01-01', "y''M F qqq z O k K [y"), date_format(TIMESTAMP'-0005-01-01', 'y yy yyyy'), date_format(TIMESTAMP'-0005-01-01', 'y G'), date_format(TIMESTAMP'+12345-01-01', 'y yyyy yyyyyy')
-- zone America/Los_Angeles
SELECT current_timezone(), timestampadd(HOUR, 24, TIMESTAMP'2021-03-14'), timestampadd(DAY, 1, TIMESTAMP'2021-03-14'), timestampadd(DAY, 1, TIMESTAMP_NTZ'2021-03-13 02:30:00'), TIMESTAMP'2021-03-14 05:00:00' - TIMESTAMP_NTZ'2021-03-14 02:30:00', unix_seconds(TIMESTAMP_NTZ'2020-01-01'), to_timestamp(DATE'2020-01-01', NULL)
SELECT t, string(t), date_trunc('HOUR', t), t + INTERVAL 1 DAY, t - INTERVAL 1 DAY + INTERVAL 1 DAY, timestamp(string(t)) FROM (SELECT timestamp_seconds(1636270200 + 1800 * id) AS t FROM range(7))
-- zone America/Sao_Paulo
SELECT timestamp(DATE'2017-10-15'), date_trunc('DAY', TIMESTAMP'2017-10-15 12:00:00'), months_between(TIMESTAMP'2017-10-15 12:00:00', DATE'2017-01-01'), date_format(TIMESTAMP'1900-01-01', 'HH:mm:ss X xxx Z')
