package dev.sinter.connector.spark.source;

import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.fragment.FragmentHost;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.CharType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownLimit;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.connector.read.SupportsPushDownV2Filters;

/** Turns what Spark pushes down into a plan, which Sinter fuses with the table's statement. */
final class SinterScanBuilder
        implements SupportsPushDownRequiredColumns, SupportsPushDownV2Filters, SupportsPushDownLimit {
    private final SinterTable table;
    private final StructType schema;
    private final List<Predicate> pushed = new ArrayList<>();
    private final List<Scalar> conditions = new ArrayList<>();
    private StructType required;
    private long limit = Long.MAX_VALUE;

    SinterScanBuilder(SinterTable table) {
        this.table = table;
        this.schema = CharType.asStrings(table.query().schema());
        this.required = schema;
    }

    @Override
    public void pruneColumns(org.apache.spark.sql.types.StructType requiredSchema) {
        required = SparkTypes.toSinter(requiredSchema);
    }

    /** Sinter gives a condition Spark's meaning, so Spark need not test again those that are taken. */
    @Override
    public Predicate[] pushPredicates(Predicate[] predicates) {
        List<Predicate> left = new ArrayList<>();
        Conditions translator = new Conditions(schema);
        for (Predicate predicate : predicates) {
            Scalar condition = translator.of(predicate);
            if (condition == null) {
                left.add(predicate);
            } else {
                pushed.add(predicate);
                conditions.add(condition);
            }
        }
        return left.toArray(Predicate[]::new);
    }

    @Override
    public Predicate[] pushedPredicates() {
        return pushed.toArray(Predicate[]::new);
    }

    @Override
    public boolean pushLimit(int count) {
        limit = count;
        return true;
    }

    @Override
    public Scan build() {
        List<Scalar> columns = new ArrayList<>();
        List<StructField> fields = new ArrayList<>();
        for (StructField wanted : required.fields()) {
            Projections.Narrowed column = Projections.column(schema, wanted);
            columns.add(column.value());
            fields.add(StructField.of(wanted.name(), column.type()));
        }
        Relation rows = new Relation.Rows(
                0, schema.fields().stream().map(StructField::type).toList());
        Relation plan = new Relation.Project(new Relation.Filter(rows, conditions), columns);
        StructType given = StructType.of(fields);
        FragmentHost host = FragmentHost.of(Engines.shared(table.backend()));
        SplittableQuery query = SparkErrors.translating(() -> host.transform(table.query(), plan, given));
        return new SinterScan(table, query, SparkTypes.toSpark(given), limit);
    }
}
