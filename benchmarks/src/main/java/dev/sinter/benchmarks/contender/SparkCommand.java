package dev.sinter.benchmarks.contender;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Coalesce;
import org.apache.spark.sql.catalyst.expressions.CreateArray;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayItem;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.TryEval;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.CalendarInterval;
import org.apache.spark.unsafe.types.VariantVal;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Answers each line of its input, a statement, with a line in the {@code json} format of {@code sinter}. The
 * differential tests launch this file as source, so that they compile without Spark.
 */
public final class SparkCommand {
    private SparkCommand() {}

    public static void main(String[] arguments) throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .master("local[1]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", 1)
                // The defaults take megabytes for each tiny job, and keep a record of thousands.
                .config("spark.broadcast.blockSize", "32k")
                .config("spark.broadcast.compress", false)
                .config("spark.buffer.pageSize", "256k")
                .config("spark.sql.ui.retainedExecutions", 10)
                .config("spark.ui.retainedJobs", 10)
                .config("spark.ui.retainedStages", 10)
                .config("spark.sql.adaptive.enabled", false)
                .config("spark.sql.datetime.java8API.enabled", true)
                .config("spark.sql.warehouse.dir", System.getProperty("java.io.tmpdir"))
                .getOrCreate()) {
            define(spark, "null_on_error", TryEval::new);
            define(spark, "zero_on_error", SparkCommand::zeroOnError);
            define(spark, "null_on_cast_error", call -> guardImplicitCasts(call, TryEval::new));
            define(spark, "zero_on_cast_error", call -> guardImplicitCasts(call, SparkCommand::zeroOnError));
            ObjectMapper json = new ObjectMapper();
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            for (String statement = input.readLine(); statement != null; statement = input.readLine()) {
                System.out.writeBytes(json.writeValueAsBytes(answer(spark, statement)));
                System.out.println();
            }
        }
    }

    private static void define(SparkSession spark, String name, UnaryOperator<Expression> function) {
        spark.sessionState()
                .functionRegistry()
                .createOrReplaceTempFunction(name, operands -> function.apply(operands.head()), "built-in");
    }

    /** Puts a guard around the casts of a call's arguments that the analyzer has added, and that no text can reach. */
    private static Expression guardImplicitCasts(Expression call, UnaryOperator<Expression> guard) {
        return call.mapChildren(argument -> argument instanceof Cast cast
                        && cast.getTagValue(Cast.USER_SPECIFIED_CAST()).isEmpty()
                ? guard.apply(cast)
                : argument);
    }

    /** Gives zero, or what is empty, where the operand raises. An array around it tells that from a null. */
    private static Expression zeroOnError(Expression operand) {
        Expression attempt = new TryEval(new CreateArray(seq(operand)));
        Expression zero = new CreateArray(seq(zeroOf(operand.dataType())));
        return new GetArrayItem(new Coalesce(seq(attempt, zero)), new Literal(0, DataTypes.IntegerType), false);
    }

    /** The method's name is a keyword in Java. */
    private static Expression zeroOf(DataType type) {
        try {
            return (Expression)
                    Literal.class.getMethod("default", DataType.class).invoke(null, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private static Seq<Expression> seq(Expression... expressions) {
        return CollectionConverters.asScala(List.of(expressions)).toSeq();
    }

    /** Takes Spark's internal rows, because its public ones lose the order of a map's entries. */
    private static Map<String, ?> answer(SparkSession spark, String statement) {
        try {
            Dataset<Row> result = spark.sql(statement);
            QueryExecution execution = result.queryExecution();
            List<?> columns = Arrays.stream(result.schema().fields())
                    .map(field -> Map.of(
                            "name", field.name(), "type", field.dataType().catalogString()))
                    .toList();
            List<?> rows = SQLExecution.withSQLConfPropagated(
                    execution.sparkSession(),
                    () -> Arrays.stream(execution.executedPlan().executeCollect())
                            .map(row -> plain(row, result.schema()))
                            .toList());
            return Map.of("columns", columns, "rows", rows);
        } catch (Exception | AssertionError | StackOverflowError failure) {
            return Map.of("error", condition(failure), "message", String.valueOf(failure.getMessage()));
        }
    }

    private static String condition(Throwable failure) {
        if (failure instanceof SparkThrowable named
                && named.getCondition() != null
                && !named.getCondition().startsWith("FAILED_READ_FILE")) {
            return named.getCondition();
        }
        return failure.getCause() == null ? "UNCLASSIFIED" : condition(failure.getCause());
    }

    private static Object plain(Object value, DataType type) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof InternalRow row) {
            for (StructField field : ((StructType) type).fields()) {
                int index = parts.size();
                parts.add(row.isNullAt(index) ? null : plain(row.get(index, field.dataType()), field.dataType()));
            }
        } else if (value instanceof ArrayData array) {
            for (int i = 0; i < array.numElements(); i++) {
                parts.add(element(array, i, ((ArrayType) type).elementType()));
            }
        } else if (value instanceof MapData map && type instanceof MapType mapType) {
            for (int i = 0; i < map.numElements(); i++) {
                parts.add(Arrays.asList(
                        element(map.keyArray(), i, mapType.keyType()),
                        element(map.valueArray(), i, mapType.valueType())));
            }
        } else {
            return atom(CatalystTypeConverters.convertToScala(value, type));
        }
        return parts;
    }

    private static @Nullable Object element(ArrayData array, int index, DataType type) {
        return array.isNullAt(index) ? null : plain(array.get(index, type), type);
    }

    private static Object atom(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        } else if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        } else if (value instanceof LocalDateTime wallClock) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(wallClock);
        } else if (value instanceof Period period) {
            return period.toTotalMonths();
        } else if (value instanceof Duration duration) {
            return duration.dividedBy(Duration.ofNanos(1000));
        }
        return value instanceof Temporal || value instanceof VariantVal || value instanceof CalendarInterval
                ? value.toString()
                : value;
    }
}
