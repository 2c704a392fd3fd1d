package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.types.DataType;
import java.math.BigInteger;
import java.util.List;

/** Counts from {@code start} by {@code step}, up to but not including {@code end}. */
public record Range(Column id, long start, long end, long step) implements Relation.Leaf {
    /** Returns one row, for a query that reads no table. */
    public static Range oneRow() {
        return new Range(new Column("id", DataType.BIGINT), 0, 1, 1);
    }

    /** Returns the number of rows, or the greatest long if there are more. */
    public long count() {
        BigInteger[] steps = BigInteger.valueOf(end)
                .subtract(BigInteger.valueOf(start))
                .divideAndRemainder(BigInteger.valueOf(step));
        BigInteger count = steps[1].signum() == Long.signum(step) ? steps[0].add(BigInteger.ONE) : steps[0];
        return count.max(BigInteger.ZERO)
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    @Override
    public List<Column> columns() {
        return List.of(id);
    }

    @Override
    public String describe() {
        return "Range " + start + " to " + end + " by " + step;
    }
}
