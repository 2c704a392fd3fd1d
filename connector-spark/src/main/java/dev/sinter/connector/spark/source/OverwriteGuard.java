package dev.sinter.connector.spark.source;

import dev.sinter.connector.spark.bridge.Scala;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.catalyst.analysis.NoSuchNamespaceException;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.catalyst.catalog.SessionCatalog;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.errors.QueryCompilationErrors;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.SparkStrategy;
import org.apache.spark.sql.execution.columnar.InMemoryRelation;
import org.apache.spark.sql.execution.command.SaveAsV1TableCommand;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2ScanRelation;
import org.apache.spark.unsafe.Platform;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.runtime.BoxedUnit;

/**
 * Refuses a write that would first delete files that its own query reads through Sinter. Spark checks this only for its
 * own sources. The guard is a strategy that plans nothing, as a session takes no other rule once it has started.
 */
final class OverwriteGuard extends SparkStrategy {
    private static final OverwriteGuard INSTANCE = new OverwriteGuard();

    private OverwriteGuard() {}

    static synchronized void addTo(SparkSession spark) {
        Seq<SparkStrategy> strategies = spark.experimental().extraStrategies();
        if (!strategies.contains(INSTANCE)) {
            spark.experimental().extraStrategies_$eq(strategies.toList().$colon$colon(INSTANCE));
        }
    }

    @Override
    public Seq<SparkPlan> apply(LogicalPlan plan) {
        // A dynamic overwrite replaces its partitions only once the query has ended.
        if (plan instanceof InsertIntoHadoopFsRelationCommand insert
                && insert.mode() == SaveMode.Overwrite
                && !insert.dynamicPartitionOverwrite()) {
            requireUnread(deletedBy(insert), insert.query());
        } else if (plan instanceof SaveAsV1TableCommand save && save.mode() == SaveMode.Overwrite) {
            deletedBy(save).ifPresent(folder -> requireUnread(folder, save.query()));
        }
        return Scala.seq(List.of());
    }

    private static Path deletedBy(InsertIntoHadoopFsRelationCommand insert) {
        Path folder = insert.outputPath();
        for (Attribute column : Scala.list(insert.partitionColumns())) {
            Option<String> value = insert.staticPartitions().get(column.name());
            if (value.isDefined()) {
                folder = new Path(folder, ExternalCatalogUtils.getPartitionPathString(column.name(), value.get()));
            }
        }
        return folder;
    }

    /** The table is dropped first, and takes its folder along if it is a managed one. */
    private static Optional<Path> deletedBy(SaveAsV1TableCommand save) {
        SessionCatalog catalog = SparkSession.active().sessionState().catalog();
        try {
            return Optional.of(catalog.getTableMetadata(save.tableDesc().identifier()))
                    .filter(table -> table.tableType().name().equals("MANAGED"))
                    .map(table -> new Path(table.location()));
        } catch (NoSuchNamespaceException | NoSuchTableException absent) {
            return Optional.empty();
        }
    }

    private static void requireUnread(Path folder, LogicalPlan query) {
        query.foreachWithSubqueries(node -> {
            if (node instanceof InMemoryRelation cached) {
                requireUnread(folder, cached.cacheBuilder().logicalPlan());
            } else if (node instanceof DataSourceV2ScanRelation scan) {
                requireUnread(folder, scan.relation());
            } else if (node instanceof DataSourceV2Relation relation
                    && relation.table() instanceof SinterTable table
                    && table.readsFrom(folder)) {
                Platform.throwException(
                        QueryCompilationErrors.cannotOverwritePathBeingReadFromError(folder.toString()));
            }
            return BoxedUnit.UNIT;
        });
    }
}
