package dev.sinter.connector.spark.source;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.connector.spark.bridge.UnfollowedSettings.OF_FILES;
import static dev.sinter.connector.spark.bridge.UnfollowedSettings.OF_STATEMENTS;

import dev.sinter.SinterException;
import dev.sinter.connector.spark.bridge.HadoopStorage;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.bridge.SessionSettings;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.connector.spark.bridge.UnfollowedSettings;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.types.CharType;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.connector.catalog.Column;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * The ORC files at a path, or what a statement makes of them. As in a dataset of Spark's own, the files, the settings
 * and the seeds are those of the moment when it was loaded.
 */
public final class SinterTable implements SupportsRead {
    private final SparkSession spark;
    private final SourceOptions options;
    private final Configuration hadoop;
    private final SessionSettings settings;
    private final String location;
    private final ListedStorage storage;
    private final SplittableQuery query;
    private final int parallelism;
    private final long seed = ThreadLocalRandom.current().nextLong();

    private SinterTable(SparkSession spark, SourceOptions options) {
        this.spark = spark;
        this.options = options;
        this.parallelism = spark.leafNodeDefaultParallelism();
        this.hadoop = spark.sessionState()
                .newHadoopConfWithOptions(Scala.map(options.given().asCaseSensitiveMap()));
        UnfollowedSettings.requireDefaults(hadoop);
        String statement = options.statement();
        this.settings = SessionSettings.of(
                spark, options.settings(), statement == null ? List.of(OF_FILES) : List.of(OF_FILES, OF_STATEMENTS));
        HadoopStorage live = new HadoopStorage(hadoop);
        this.location = live.qualify(options.path());
        this.storage = new ListedStorage(live);
        SplittableQuery files = ClusterNode.of(settings.sinter()).scan(storage, location);
        this.query = statement == null ? files : files.transform(statement);
        requireDistinctNames(query.schema());
        OverwriteGuard.addTo(spark);
    }

    public static SinterTable open(SparkSession spark, CaseInsensitiveStringMap options) {
        return SparkErrors.translating(() -> new SinterTable(spark, new SourceOptions(options)));
    }

    /** Spark tells a scan what it wants by name. */
    private static void requireDistinctNames(dev.sinter.types.StructType schema) {
        for (dev.sinter.types.StructField field : schema.fields()) {
            if (schema.indexesOf(field.name()).size() > 1) {
                throw new SinterException(
                        COLUMN_ALREADY_EXISTS,
                        "Two columns are named `" + field.name() + "`. Give one an alias in the option `sql`.");
            }
        }
    }

    SparkSession spark() {
        return spark;
    }

    public CaseInsensitiveStringMap options() {
        return options.given();
    }

    Configuration hadoop() {
        return hadoop;
    }

    String backend() {
        return settings.backend();
    }

    SplittableQuery query() {
        return query;
    }

    int parallelism() {
        return parallelism;
    }

    long seed() {
        return seed;
    }

    boolean readsFrom(Path folder) {
        return storage.hasFilesAt(new HadoopStorage(hadoop).qualify(folder.toString()));
    }

    /** Returns the columns with their {@code CHAR} types, for which Spark pads what it compares them with. */
    public StructType declaredSchema() {
        return SparkTypes.toSpark(query.schema());
    }

    @Override
    public String name() {
        return "sinter " + location;
    }

    @Override
    public Column[] columns() {
        return Arrays.stream(declaredSchema().fields())
                .map(field -> Column.create(field.name(), field.dataType()))
                .toArray(Column[]::new);
    }

    @Override
    public Set<TableCapability> capabilities() {
        return Set.of(TableCapability.BATCH_READ);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap scanOptions) {
        // The query may be another session's than the one that loaded the table.
        OverwriteGuard.addTo(SparkSession.active());
        return SparkErrors.translating(() -> {
            options.requireUnchangedBy(scanOptions);
            // What is pushed down changes which random numbers a row gets, and every scan must give the same.
            return query.isDeterministic()
                    ? new SinterScanBuilder(this)
                    : () -> new SinterScan(
                            this, query, SparkTypes.toSpark(CharType.asStrings(query.schema())), Long.MAX_VALUE);
        });
    }
}
