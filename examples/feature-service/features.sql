SELECT user_id,
       size(items) AS item_count,
       aggregate(items, 0D, (total, item) -> total + item.quantity * item.price) * coalesce(rate, 1) AS total_in_euros,
       attributes['channel'] = 'web' AS from_web
FROM input LEFT JOIN rates USING (currency)
