package dev.sinter.connector.spark.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.Utils;
import org.junit.jupiter.api.Test;

class CompactConfigurationTest {
    @Test
    void hadoopReadsEveryEntryBack() {
        Configuration original = new Configuration();
        original.set("shop.name", "Inês");
        original.set("shop.folder", "/data/${shop.name}");
        byte[] bytes = Utils.serialize(new SerializableConfiguration(new CompactConfiguration(original)));
        Configuration copy = Utils.<SerializableConfiguration>deserialize(bytes).value();
        assertEquals("/data/Inês", copy.get("shop.folder"));
        Map<String, String> lost = new TreeMap<>();
        original.forEach(entry -> lost.put(entry.getKey(), entry.getValue()));
        copy.forEach(entry -> lost.remove(entry.getKey(), entry.getValue()));
        assertEquals(Map.of(), lost);
    }
}
