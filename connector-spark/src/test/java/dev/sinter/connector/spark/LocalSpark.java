package dev.sinter.connector.spark;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** A Spark of one thread in this process, for reading back what Sinter wrote. */
final class LocalSpark {
    private LocalSpark() {}

    static SparkSession start(Path folder) {
        return SparkSession.builder()
                .master("local[1]")
                .config("spark.ui.enabled", "false")
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.datetime.java8API.enabled", "true")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate();
    }
}
