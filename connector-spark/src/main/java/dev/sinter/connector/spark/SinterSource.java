package dev.sinter.connector.spark;

import dev.sinter.connector.spark.bridge.SparkVersion;
import dev.sinter.connector.spark.source.SinterTable;
import java.util.Map;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/** The data source {@code sinter}. Spark finds it through {@link java.util.ServiceLoader}. */
public final class SinterSource implements TableProvider, DataSourceRegister {
    /** Spark asks for a schema and then for its table, and the files should be listed only once for both. */
    private @Nullable SinterTable inferred;

    /** Creates the source. */
    public SinterSource() {}

    @Override
    public String shortName() {
        return "sinter";
    }

    @Override
    public synchronized StructType inferSchema(CaseInsensitiveStringMap options) {
        SparkVersion.require();
        inferred = SinterTable.open(SparkSession.active(), options);
        return inferred.declaredSchema();
    }

    @Override
    public synchronized Table getTable(StructType schema, Transform[] partitioning, Map<String, String> properties) {
        SparkVersion.require();
        CaseInsensitiveStringMap options = new CaseInsensitiveStringMap(properties);
        SinterTable table = inferred;
        inferred = null;
        return table != null && table.options().equals(options)
                ? table
                : SinterTable.open(SparkSession.active(), options);
    }
}
