package dev.sinter.connector.spark.execute;

import dev.sinter.connector.spark.bridge.BroadcastLimits;
import dev.sinter.connector.spark.bridge.Scala;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BitwiseAnd;
import org.apache.spark.sql.catalyst.expressions.BitwiseOr;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.ShiftLeft;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.exchange.BroadcastExchangeExec;
import org.apache.spark.sql.execution.joins.HashedRelation;
import org.apache.spark.sql.execution.joins.HashedRelationBroadcastMode;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.Utils;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;

/**
 * Has an exchange broadcast a {@link DeferredRelation}. It equals Spark's mode for the same key, so the exchange meets
 * the same requirements and is reused in the same places.
 */
public final class DeferringMode extends HashedRelationBroadcastMode {
    private static final long serialVersionUID = 1;

    /** What Spark packs integer columns into one long with. */
    private static final Set<Class<?>> PACKING =
            Set.of(BoundReference.class, Cast.class, Literal.class, ShiftLeft.class, BitwiseAnd.class, BitwiseOr.class);

    private DeferringMode(Seq<Expression> key) {
        super(key, false);
    }

    /** Returns an operator as it is, unless it broadcasts a table whose keys are integer columns. */
    public static SparkPlan applyTo(SparkPlan operator) {
        if (!(operator instanceof BroadcastExchangeExec exchange
                && exchange.mode() instanceof HashedRelationBroadcastMode mode
                && !(mode instanceof DeferringMode)
                && !mode.isNullAware()
                && isOneLong(Scala.list(mode.key())))) {
            return operator;
        }
        SparkPlan deferring = exchange.copy(new DeferringMode(mode.key()), exchange.child());
        deferring.copyTagsFrom(exchange);
        return deferring;
    }

    private static boolean isOneLong(List<Expression> key) {
        return key.size() == 1
                && key.get(0).dataType().equals(DataTypes.LongType)
                && !key.get(0).exists(part -> !PACKING.contains(part.getClass()));
    }

    @Override
    public HashedRelation transform(Iterator<InternalRow> rows, Option<Object> count) {
        // Spark tells an empty table by its identity.
        if (!rows.hasNext() || count.isEmpty() || (Long) count.get() > BroadcastLimits.MAX_ROWS) {
            return super.transform(rows, count);
        }
        PackedRows.Builder packed = new PackedRows.Builder();
        while (rows.hasNext() && packed.bytes() < BroadcastLimits.MAX_BYTES) {
            packed.add((UnsafeRow) rows.next());
        }
        return rows.hasNext()
                ? super.transform(packed.build().iterator().concat(() -> rows), count)
                : new DeferredRelation(packed.build(), Utils.serialize(copy(key(), false)));
    }
}
