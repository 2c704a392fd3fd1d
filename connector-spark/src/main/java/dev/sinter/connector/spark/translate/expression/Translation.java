package dev.sinter.connector.spark.translate.expression;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.internal.SQLConf;

/** What the operators of one fragment share: the session's mode and zone, and the subqueries whose values it is given. */
public final class Translation {
    private final boolean ansi;
    private final String zone;
    private final List<Expression> parameters = new ArrayList<>();

    public Translation(SQLConf session) {
        this.ansi = session.ansiEnabled();
        this.zone = session.sessionLocalTimeZone();
    }

    boolean ansi() {
        return ansi;
    }

    String zone() {
        return zone;
    }

    public List<Expression> parameters() {
        return List.copyOf(parameters);
    }

    Scalar parameter(Expression subquery) {
        parameters.add(subquery);
        return new Scalar.Parameter(parameters.size() - 1);
    }

    /** Forgets the later parameters, as the operator that asked for them stays with Spark. */
    public void keepParameters(int count) {
        parameters.subList(count, parameters.size()).clear();
    }

    /** Returns the translator of expressions over some columns. */
    public Expressions over(List<Attribute> columns) {
        return over(columns, 0);
    }

    /** As {@link #over(List)}, for columns that come after so many others. */
    public Expressions over(List<Attribute> columns, int first) {
        Map<ExprId, Scalar> scope = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            scope.putIfAbsent(columns.get(i).exprId(), new Scalar.Column(first + i));
        }
        return new Expressions(this, scope);
    }

    public Expressions over(SparkPlan rows) {
        return over(Scala.list(rows.output()));
    }

    public static List<DataType> typesOf(List<? extends Expression> expressions) {
        return expressions.stream().map(Translation::typeOf).toList();
    }

    public static DataType typeOf(Expression expression) {
        return SparkTypes.toSinter(expression.dataType());
    }
}
