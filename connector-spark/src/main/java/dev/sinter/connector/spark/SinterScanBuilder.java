package dev.sinter.connector.spark;

import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.types.CharType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownLimit;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.connector.read.SupportsPushDownV2Filters;

/** Turns what Spark pushes down into one more statement, which Sinter fuses with the table's own. */
final class SinterScanBuilder
        implements SupportsPushDownRequiredColumns, SupportsPushDownV2Filters, SupportsPushDownLimit {
    private final SinterTable table;
    private final StructType schema;
    private final List<Predicate> pushed = new ArrayList<>();
    private final List<String> conditions = new ArrayList<>();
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
            String condition = translator.toSql(predicate);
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
        String where = conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
        String statement = "SELECT " + Projections.selectList(schema, required) + " FROM input" + where;
        SplittableQuery query = SparkErrors.translating(() -> table.query().transform(statement));
        StructType given = required.size() == 0 ? required : query.schema();
        return new SinterScan(table, query, SparkTypes.toSpark(CharType.asStrings(given)), limit);
    }
}
