package dev.sinter.connector.spark.bridge;

import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * A configuration that is written without the source of each entry. Hadoop compresses those one by one, which takes
 * longer than a small scan. It is read back as a plain {@link Configuration}, once for each executor.
 */
public final class CompactConfiguration extends Configuration {
    CompactConfiguration(Configuration original) {
        super(original);
    }

    /** The wrapper is Spark's own, as Kryo may take only the classes that were registered with it. */
    public static Broadcast<SerializableConfiguration> broadcast(SparkContext spark, Configuration configuration) {
        return SerializableConfiguration.broadcast(spark, new CompactConfiguration(configuration));
    }

    @Override
    public void write(DataOutput out) throws IOException {
        List<Map.Entry<String, String>> entries = new ArrayList<>();
        forEach(entries::add);
        WritableUtils.writeVInt(out, entries.size());
        for (Map.Entry<String, String> entry : entries) {
            Text.writeString(out, entry.getKey());
            Text.writeString(out, entry.getValue());
            WritableUtils.writeCompressedStringArray(out, null);
        }
    }
}
