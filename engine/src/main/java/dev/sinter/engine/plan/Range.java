package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;

/** Counts from {@code start} by {@code step}, up to but not including {@code end}. */
public record Range(Column id, long start, long end, long step) implements LogicalPlan.Leaf {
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
    public List<Column> defined() {
        return List.of(id);
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Range(rename.apply(id), start, end, step);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Range " + start + " to " + end + " by " + step;
    }
}
