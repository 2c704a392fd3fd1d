package dev.sinter.connector.spark;

import dev.sinter.Transform;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.bridge.SessionSettings;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.connector.spark.bridge.SparkVersion;
import dev.sinter.connector.spark.bridge.UnfollowedSettings;
import dev.sinter.connector.spark.execute.RowFunction;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CreateStruct;
import org.apache.spark.sql.catalyst.expressions.CurrentTimestamp;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.classic.ExpressionUtils;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;

/** Applies Sinter's statements to Spark's datasets. */
public final class SinterDatasets {
    private SinterDatasets() {}

    /**
     * Returns the rows that a statement gives for the rows of a dataset, which it knows as {@code input}. The statement
     * is one that {@link dev.sinter.Sinter#transform} takes, and it runs under the session's present settings. It is
     * checked now; nothing runs until an action does. The dataset may be a stream.
     *
     * <pre>{@code
     * Dataset<Row> lines = SinterDatasets.transform(orders, "SELECT id, inline(items) FROM input");
     * }</pre>
     */
    public static Dataset<Row> transform(Dataset<Row> input, String statement) {
        SparkVersion.require();
        return SparkErrors.translating(
                () -> input.select(functions.inline(ExpressionUtils.column(rowsOf(input, statement)))));
    }

    /** Returns the expression for the array of the rows that one row gives. */
    private static Expression rowsOf(Dataset<Row> input, String statement) {
        SessionSettings settings = SessionSettings.of(
                (SparkSession) input.sparkSession(), Map.of(), List.of(UnfollowedSettings.OF_STATEMENTS));
        StructType schema = SparkTypes.toSinter(input.schema());
        Transform transform = settings.sinter().transform(schema, statement);
        Expression row = CreateStruct.create(Scala.seq(columnsRead(input, transform)));
        RowFunction function = new RowFunction(
                settings,
                schema,
                statement,
                (org.apache.spark.sql.types.StructType) row.dataType(),
                input.isStreaming());
        boolean propagatesNull = false;
        boolean returnsNull = false;
        // This keeps Spark from folding the call or repeating it, as the statement may draw random numbers.
        boolean deterministic = false;
        return new Invoke(
                Literal.fromObject(function),
                "apply",
                DataTypes.createArrayType(SparkTypes.toSpark(transform.schema()), false),
                Scala.seq(List.of(row, new CurrentTimestamp())),
                Scala.seq(List.<org.apache.spark.sql.types.AbstractDataType>of()),
                propagatesNull,
                returnsNull,
                deterministic);
    }

    /** Returns the columns, with a null for each that the statement does not read, so that Spark can prune it. */
    private static List<Expression> columnsRead(Dataset<Row> input, Transform transform) {
        List<Expression> columns = new ArrayList<>();
        for (Attribute column : Scala.list(input.queryExecution().analyzed().output())) {
            boolean read = transform.inputPaths().stream().anyMatch(path -> startsAt(path, column.name()));
            columns.add(read ? column : Literal.create(null, DataTypes.NullType));
        }
        return columns;
    }

    private static boolean startsAt(String path, String column) {
        return path.startsWith("`" + column.replace("`", "``") + "`")
                || (path.startsWith(column)
                        && (path.equals(column) || ".[{?".indexOf(path.charAt(column.length())) >= 0));
    }
}
