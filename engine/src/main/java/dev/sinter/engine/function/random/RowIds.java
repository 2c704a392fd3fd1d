package dev.sinter.engine.function.random;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.State;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.IdRanges;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.function.IntSupplier;

/**
 * Numbers rows within their partition, which here is a split of the input.
 *
 * @param site what tells calls apart, each of which numbers every row
 */
public record RowIds(boolean ofRow, int site) implements Lowering {
    @SqlFunction(
            name = "monotonically_increasing_id",
            signature = "() -> bigint",
            doc =
                    "A number that is unique to the row, and grows within each split of the input, with gaps between them.")
    static Term rowId(Invocation call) {
        return call.arity(0).apply(new RowIds(true, 0), DataType.BIGINT);
    }

    @SqlFunction(
            name = "spark_partition_id",
            signature = "() -> int",
            doc = "The number of the split of the input that has the row.")
    static Term partitionId(Invocation call) {
        return call.arity(0).apply(new RowIds(false, 0), DataType.INT);
    }

    @Override
    public String label() {
        return ofRow ? "monotonically_increasing_id" : "spark_partition_id";
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public boolean isDeterministic() {
        return false;
    }

    @Override
    public Operation writtenAt(int place) {
        return new RowIds(ofRow, place);
    }

    @Override
    public Value lower(Scope scope, Call call) {
        State state = scope.code().state();
        Expr id = ofRow
                ? Exprs.invoke(
                        state.object(
                                Counter.class,
                                "ids",
                                run -> new Counter(site, run.get(RunKeys.PARTITION), run.get(RunKeys.ID_RANGES))),
                        "next")
                : Exprs.invoke(state.lookUp(RunKeys.PARTITION, "partition"), "getAsInt");
        return Value.of(scope.code(), call.type(), id);
    }

    /** The ids of one call on one thread. As in Spark, the low 33 bits count the rows. */
    public static final class Counter {
        private final int site;
        private final IntSupplier partition;
        private final IdRanges ranges;
        private int current = -1;
        private long next;

        Counter(int site, IntSupplier partition, IdRanges ranges) {
            this.site = site;
            this.partition = partition;
            this.ranges = ranges;
        }

        public long next() {
            if (partition.getAsInt() != current) {
                current = partition.getAsInt();
                next = (long) ranges.claim(site, current) << 33;
            }
            return next++;
        }
    }
}
