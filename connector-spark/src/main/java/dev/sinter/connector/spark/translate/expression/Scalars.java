package dev.sinter.connector.spark.translate.expression;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.InterpretedUnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Builds the expressions that a translation adds of its own. None of them can fail, so their mode does not matter. */
public final class Scalars {
    public static final Scalar TRUE = new Scalar.Constant(DataType.BOOLEAN, true);
    public static final Scalar FALSE = new Scalar.Constant(DataType.BOOLEAN, false);

    private Scalars() {}

    public static Scalar.Call call(String function, DataType type, Scalar... arguments) {
        return call(function, type, List.of(arguments));
    }

    public static Scalar.Call call(String function, DataType type, List<Scalar> arguments) {
        return new Scalar.Call(function, arguments, type, true);
    }

    public static Scalar test(String function, Scalar... arguments) {
        return call(function, DataType.BOOLEAN, arguments);
    }

    public static Scalar nullOf(DataType type) {
        return new Scalar.Constant(type, null);
    }

    public static Scalar of(int value) {
        return new Scalar.Constant(DataType.INT, value);
    }

    public static Scalar of(long value) {
        return new Scalar.Constant(DataType.BIGINT, value);
    }

    /** Returns a value in Spark's internal form as a constant. */
    public static Scalar constant(@Nullable Object value, org.apache.spark.sql.types.DataType sparkType) {
        DataType type = SparkTypes.toSinter(sparkType);
        if (value == null || value instanceof Boolean) {
            return new Scalar.Constant(type, value);
        } else if (value instanceof Byte || value instanceof Short) {
            return new Scalar.Constant(type, ((Number) value).intValue());
        } else if (value instanceof Decimal decimal) {
            BigInteger unscaled = decimal.toJavaBigDecimal()
                    .setScale(((DecimalType) type).scale())
                    .unscaledValue();
            return new Scalar.Constant(type, unscaled);
        } else if (value instanceof Number) {
            return new Scalar.Constant(type, value);
        } else if (value instanceof UTF8String text) {
            return new Scalar.Constant(type, text.getBytes());
        }
        // In a row, a nested value lies as a binary does.
        UnsafeRow row = InterpretedUnsafeProjection.createProjection(Scala.seq(List.of(new Literal(value, sparkType))))
                .apply(InternalRow.empty());
        return new Scalar.Constant(type, row.getBinary(0));
    }

    public static List<Scalar> columns(int from, int to) {
        return IntStream.range(from, to).<Scalar>mapToObj(Scalar.Column::new).toList();
    }
}
