package dev.sinter.connector.spark.translate.expression;

import static dev.sinter.connector.spark.translate.expression.Untranslatable.refuseIf;

import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.spark.sql.catalyst.expressions.Abs;
import org.apache.spark.sql.catalyst.expressions.BinaryArithmetic;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RegExpExtractAll;
import org.apache.spark.sql.catalyst.expressions.RegExpReplace;
import org.apache.spark.sql.catalyst.expressions.RoundBase;
import org.apache.spark.sql.catalyst.expressions.String2TrimExpression;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.apache.spark.sql.catalyst.expressions.TruncTimestamp;
import org.apache.spark.sql.catalyst.expressions.UnaryMinus;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;

/**
 * Refuses the uses of listed expressions in which Sinter differs from Spark on purpose, as {@code
 * docs/spark-compatibility.md} has them. An expression that differs in every use is not listed at all.
 */
final class Differences {
    /** Spark negates a decimal within a context of so many digits. */
    private static final int DIGITS_OF_NEGATION = 34;

    private static final int DIGITS_OF_A_DOUBLE = 15;
    private static final Pattern ZERO_WIDTH = Pattern.compile("\\(\\?<?[=!]|\\\\[bBG]");
    private static final Pattern DAY_OR_SHORTER = Pattern.compile("(?i)day|dd|hour|minute|(milli|micro)?second");

    private Differences() {}

    static void refuse(Expression expression, Translation translation) {
        if (expression instanceof Cast cast) {
            refuseCast(Translation.typeOf(cast.child()), Translation.typeOf(cast), Functions.modeOf(cast.evalMode()));
        } else if (expression instanceof UnaryMinus || expression instanceof Abs) {
            refuseIf(
                    Translation.typeOf(expression) instanceof DecimalType decimal
                            && decimal.precision() > DIGITS_OF_NEGATION,
                    "the sign of a decimal of over " + DIGITS_OF_NEGATION + " digits");
        } else if (expression instanceof BinaryArithmetic arithmetic) {
            refuseTry(arithmetic);
        } else if (expression instanceof RoundBase round) {
            refuseIf(
                    !(round.right() instanceof Literal scale
                            && scale.value() instanceof Integer digits
                            && Math.abs((long) digits) <= DecimalType.MAX_PRECISION),
                    "rounding to an extreme scale");
        } else if (expression instanceof RegExpReplace
                || expression instanceof RegExpExtractAll
                || expression instanceof StringSplit) {
            refuseIf(mayMatchNothing(expression.children().apply(1)), "a pattern that may match an empty string");
        } else if (expression instanceof TruncTimestamp truncation) {
            refuseIf(
                    !DAY_OR_SHORTER
                                    .matcher(textOf(truncation.format()).orElse(""))
                                    .matches()
                            && !DateTimeUtils.getZoneId(translation.zone())
                                    .getRules()
                                    .isFixedOffset(),
                    "date_trunc to a week or longer, in a zone whose offset changes");
        } else if (expression instanceof String2TrimExpression trim) {
            refuseIf(trim.trimStr().isDefined(), "trimming of other characters than spaces");
        }
    }

    private static void refuseCast(DataType from, DataType to, Scalar.Cast.Mode mode) {
        if (from instanceof ArrayType array && to instanceof ArrayType target) {
            refuseInnerCast(array.elementType(), target.elementType(), mode);
        } else if (from instanceof MapType map && to instanceof MapType target) {
            refuseIf(!map.keyType().equals(target.keyType()), "a cast of a map's keys");
            refuseInnerCast(map.valueType(), target.valueType(), mode);
        } else if (from instanceof StructType struct && to instanceof StructType target) {
            for (int i = 0; i < struct.size(); i++) {
                refuseInnerCast(struct.field(i).type(), target.field(i).type(), mode);
            }
        } else if (!from.equals(to)) {
            refuseIf(to instanceof dev.sinter.types.IntervalType, "a cast to an interval");
            refuseIf(
                    from instanceof DecimalType decimal
                            && decimal.precision() > DIGITS_OF_A_DOUBLE
                            && List.of(DataType.TINYINT, DataType.SMALLINT, DataType.INT)
                                    .contains(to),
                    "a cast of a long decimal to an int");
        }
    }

    private static void refuseInnerCast(DataType from, DataType to, Scalar.Cast.Mode mode) {
        refuseIf(
                from.equals(DataType.STRING)
                        && List.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ)
                                .contains(to),
                "a cast of nested strings to dates or times");
        refuseCast(from, to, mode);
    }

    /** Sinter spreads a try form over the chain beneath it, as Spark's optimizer has by now done where it will. */
    private static void refuseTry(BinaryArithmetic arithmetic) {
        refuseIf(
                Scala.list(arithmetic.children()).stream()
                        .anyMatch(child -> child.getClass() == arithmetic.getClass()
                                && !((BinaryArithmetic) child).evalMode().equals(arithmetic.evalMode())),
                "a chain of arithmetic in two modes");
    }

    private static boolean mayMatchNothing(Expression pattern) {
        try {
            return textOf(pattern)
                    .map(text -> ZERO_WIDTH.matcher(text).find()
                            || Pattern.compile(text).matcher("").find())
                    .orElse(true);
        } catch (PatternSyntaxException faulty) {
            return true;
        }
    }

    private static Optional<String> textOf(Expression expression) {
        return expression instanceof Literal literal
                ? Optional.ofNullable(literal.value()).map(Object::toString)
                : Optional.empty();
    }
}
