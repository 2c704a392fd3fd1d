package dev.sinter.connector.spark;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.SplittableQuery;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.connector.catalog.Column;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.jdk.javaapi.CollectionConverters;

/** The ORC files at a path, or what a statement makes of them, under the settings of the moment when it was loaded. */
final class SinterTable implements SupportsRead {
    /** Options of Spark's own file sources that would change the rows, and so must not pass unheeded. */
    private static final List<String> REFUSED_OPTIONS =
            List.of("paths", "basePath", "pathGlobFilter", "modifiedBefore", "modifiedAfter");

    private final SparkSession spark;
    private final CaseInsensitiveStringMap options;
    private final Configuration hadoop;
    private final SessionSettings settings;
    private final String location;
    private final SplittableQuery query;

    private SinterTable(SparkSession spark, CaseInsensitiveStringMap options) {
        this.spark = spark;
        this.options = options;
        this.hadoop = spark.sessionState()
                .newHadoopConfWithOptions(scala.collection.immutable.Map.from(
                        CollectionConverters.asScala(options.asCaseSensitiveMap())));
        this.settings = SessionSettings.of(spark);
        HadoopStorage storage = new HadoopStorage(hadoop);
        this.location = storage.qualify(pathOf(options));
        Sinter sinter = settings.sinter();
        if (options.containsKey("mergeSchema")) {
            sinter = sinter.with("spark.sql.orc.mergeSchema", options.get("mergeSchema"));
        }
        SplittableQuery files = ClusterNode.of(sinter).scan(storage, location);
        this.query = options.containsKey("sql") ? files.transform(options.get("sql")) : files;
        requireDistinctNames(query.schema());
    }

    static SinterTable open(SparkSession spark, CaseInsensitiveStringMap options) {
        return SparkErrors.translating(() -> new SinterTable(spark, options));
    }

    private static String pathOf(CaseInsensitiveStringMap options) {
        for (String option : REFUSED_OPTIONS) {
            if (options.containsKey(option)) {
                throw new SinterException(
                        "UNSUPPORTED_FEATURE",
                        "The source sinter has no option `" + option
                                + "`. Give one path, which may be a glob such as /data/{a,b}/*.orc.");
            }
        }
        String path = options.getOrDefault("path", "");
        if (path.isEmpty()) {
            throw new SinterException(
                    "PATH_NOT_FOUND", "The source sinter was given no path. Use load(path), or the option `path`.");
        }
        return path;
    }

    /** Spark tells a scan what it wants by name. */
    private static void requireDistinctNames(dev.sinter.types.StructType schema) {
        for (dev.sinter.types.StructField field : schema.fields()) {
            if (schema.indexesOf(field.name()).size() > 1) {
                throw new SinterException(
                        "COLUMN_ALREADY_EXISTS",
                        "Two columns are named `" + field.name() + "`. Give one an alias in the option `sql`.");
            }
        }
    }

    SparkSession spark() {
        return spark;
    }

    CaseInsensitiveStringMap options() {
        return options;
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

    /** Returns the columns with their {@code CHAR} types, for which Spark pads what it compares them with. */
    StructType declaredSchema() {
        return new StructType(Arrays.stream(SparkTypes.toSpark(query.schema()).fields())
                .map(this::withCharType)
                .toArray(StructField[]::new));
    }

    private StructField withCharType(StructField field) {
        Integer length = query.charLengths().get(field.name());
        return length == null ? field : new StructField(field.name(), CharType.apply(length), true, field.metadata());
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
        return new SinterScanBuilder(this);
    }
}
