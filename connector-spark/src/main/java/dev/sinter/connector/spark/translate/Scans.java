package dev.sinter.connector.spark.translate;

import static dev.sinter.connector.spark.translate.expression.Untranslatable.refuseIf;

import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.util.CharVarcharUtils;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InMemoryFileIndex;
import org.apache.spark.sql.execution.datasources.orc.OrcFileFormat;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;

/** Translates the scans of plain ORC and Parquet files. Spark still lists, prunes and divides the files. */
final class Scans {
    /** Exact classes, as table formats such as Delta extend them to hide rows and rename columns. */
    private static final Map<Class<?>, String> FORMATS =
            Map.of(OrcFileFormat.class, "orc", ParquetFileFormat.class, "parquet");

    private static final Set<Class<?>> INDEXES = Set.of(InMemoryFileIndex.class, CatalogFileIndex.class);

    /** The options, and the settings of Hadoop's, by which Spark's readers give other rows. */
    private static final List<String> UNFOLLOWED = List.of(
            "ignoreCorruptFiles",
            "ignoreMissingFiles",
            "datetimeRebaseMode",
            "int96RebaseMode",
            "orc.force.positional.evolution",
            "orc.skip.corrupt.data",
            "orc.key.provider",
            "orc.encrypt",
            "parquet.crypto.factory.class");

    private Scans() {}

    static Step translate(FileSourceScanExec scan) {
        HadoopFsRelation files = scan.relation();
        String format = FORMATS.get(files.fileFormat().getClass());
        if (format == null) {
            throw new Untranslatable("the format " + files.fileFormat());
        }
        requirePlain(scan);
        List<Scalar> columns = new ArrayList<>();
        // Every stored column keeps its place, as Hive's files are matched by position.
        List<StructField> fields = new ArrayList<>();
        Stream.of(files.dataSchema().fieldNames()).forEach(name -> fields.add(StructField.of(name, DataType.VOID)));
        for (org.apache.spark.sql.types.StructField required :
                scan.requiredSchema().fields()) {
            requirePlain(required, format);
            Option<Object> index = files.dataSchema().getFieldIndex(required.name());
            refuseIf(index.isEmpty(), "the column " + required.name() + ", which the files do not store");
            fields.set(
                    (Integer) index.get(), StructField.of(required.name(), SparkTypes.toSinter(required.dataType())));
            columns.add(new Scalar.Column((Integer) index.get()));
        }
        int stored = fields.size();
        fields.addAll(SparkTypes.toSinter(files.partitionSchema()).fields());
        columns.addAll(Scalars.columns(stored, fields.size()));
        refuseIf(columns.size() != scan.output().size(), "a metadata column");
        return new Step(
                List.of(new Step.Scanned(scan, format, StructType.of(fields))),
                inputs -> new Relation.Project(inputs.get(0), columns));
    }

    private static void requirePlain(FileSourceScanExec scan) {
        HadoopFsRelation files = scan.relation();
        refuseIf(
                !INDEXES.contains(files.location().getClass()),
                "files that " + files.location().getClass().getSimpleName() + " lists");
        refuseIf(scan.useSingleTaskExecution(), "a scan that runs as a single task");
        refuseIf(scan.conf().caseSensitiveAnalysis(), "spark.sql.caseSensitive, for the columns of files");
        Set<String> options = CollectionConverters.asJava(files.options()).keySet();
        for (String name : UNFOLLOWED) {
            refuseIf(
                    options.stream().anyMatch(name::equalsIgnoreCase)
                            || scan.conf().contains(name)
                            || scan.sparkContext().hadoopConfiguration().get(name) != null,
                    "the option " + name);
        }
    }

    private static void requirePlain(org.apache.spark.sql.types.StructField column, String format) {
        refuseIf(column.getExistenceDefaultValue().isDefined(), "the default value of " + column.name());
        // ORC's reader pads and cuts by the declared length.
        refuseIf(
                format.equals("orc")
                        && CharVarcharUtils.getRawType(column.metadata()).isDefined(),
                "the CHAR or VARCHAR column " + column.name() + " of ORC files");
    }
}
