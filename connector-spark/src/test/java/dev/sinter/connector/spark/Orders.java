package dev.sinter.connector.spark;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** A table with a null at each depth, in two files of many stripes, as Spark writes it. */
final class Orders {
    static final int ROWS = 6000;

    private Orders() {}

    static String write(SparkSession spark, Path folder) {
        String path = folder.resolve("orders").toString();
        spark.sql("""
                        SELECT id, if(id % 7 = 0, NULL, concat('it''s\\\\', id % 50)) AS `odd.name`,
                          if(id % 5 = 0, NULL, named_struct(
                            'city', if(id % 3 = 0, NULL, concat('city-', id % 11)), 'street', md5(string(id)),
                            'geo', if(id % 4 = 0, NULL, named_struct('lat', id / 8D, 'lon', -id / 4D)))) AS address,
                          if(id % 13 = 0, NULL, transform(slice(array(1, 2, 3), 1, int(id % 4)), i ->
                            if((id + i) % 9 = 0, NULL, named_struct(
                              'sku', concat('sku-', (id + i) % 17), 'quantity', if(id % 6 = 1, NULL, i),
                              'price', CAST(id % 100 / 4 AS decimal(9, 2)), 'tags', array('a', NULL))))) AS items,
                          map('k', if(id % 2 = 0, NULL, named_struct('x', id, 'y', string(id)))) AS attributes
                        FROM range(0, 6000, 1, 2)""")
                .write()
                .option("orc.stripe.row.count", "1000")
                .option("orc.rows.between.memory.checks", "1000")
                .orc(path);
        return path;
    }
}
