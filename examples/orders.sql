-- Spark 4.3.0 wrote orders.orc with this statement. It is the one part file of the folder, renamed.
INSERT OVERWRITE DIRECTORY 'orders' USING orc
SELECT /*+ COALESCE(1) */
    id,
    placed,
    named_struct('name', name, 'city', city) AS customer,
    cast(items AS ARRAY<STRUCT<product: STRING, quantity: INT, price: DECIMAL(6, 2)>>) AS items,
    notes
FROM VALUES
    (1, DATE '2025-03-01', 'Inês', 'Lisbon', array(('coffee', 2, 8.50), ('mug', 1, 12.00)), map('gift', 'yes')),
    (2, DATE '2025-03-01', 'Kenji', 'Kyoto', array(('tea', 3, 6.25)), map()),
    (3, DATE '2025-03-02', 'Amara', 'Lagos', array(('coffee', 1, 8.50), ('grinder', 1, 45.00)), map('door', '4B')),
    (4, DATE '2025-03-04', 'Tomás', 'Lisbon', array(('tea', 1, 6.25), ('honey', 2, 7.80)), NULL),
    (5, DATE '2025-03-05', 'Freya', 'Oslo', array(), map('status', 'cancelled')),
    (6, DATE '2025-03-05', 'Noor', NULL, array(('mug', 4, 12.00), ('coffee', 4, NULL)), map('gift', 'no'))
    AS orders(id, placed, name, city, items, notes);
