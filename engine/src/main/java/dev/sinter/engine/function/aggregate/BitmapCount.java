package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * Counts distinct integers by grouping them into buckets of 64, with a bit for each member. Ids lie close together, so
 * that makes far fewer groups than there are values.
 */
public final class BitmapCount {
    private BitmapCount() {}

    /** Returns what to group by in place of a value. */
    public static Term bucket(Term value) {
        return new Call(Bucket.INSTANCE, DataType.BIGINT, List.of(value), Call.NOWHERE);
    }

    /** Returns the aggregate that gives a bucket's bits, from the values of the rows that meet a condition. */
    public static Call members(Term value, Term condition) {
        return new Call(
                new AggregateCall(Step.MEMBERS, false, true), DataType.BIGINT, List.of(value, condition), Call.NOWHERE);
    }

    /** Returns the aggregate that counts the members of all buckets. */
    public static Call total(Term members) {
        return new Call(new AggregateCall(Step.TOTAL, false, false), DataType.BIGINT, List.of(members), Call.NOWHERE);
    }

    public static long bucketOf(long value) {
        return value >> 6;
    }

    public static long bitOf(long value) {
        return 1L << value;
    }

    private enum Bucket implements Lowering.Strict, Lowering.Cheap {
        INSTANCE;

        @Override
        public String label() {
            return "bucket";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            return Value.of(
                    code, DataType.BIGINT, Exprs.call(BitmapCount.class, "bucketOf", Words.of(arguments.get(0))));
        }
    }

    private enum Step implements AggregateFunction {
        MEMBERS("bucket_members", Operator.BIT_OR),
        TOTAL("count_members", Operator.ADD);

        private final String label;
        private final Operator operator;

        Step(String label, Operator operator) {
            this.label = label;
            this.operator = operator;
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public int words() {
            return 1;
        }

        @Override
        public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
            Expr word = Words.of(arguments.get(0));
            Expr part = this == MEMBERS
                    ? Exprs.call(BitmapCount.class, "bitOf", word)
                    : Exprs.convert(Exprs.call(Long.class, "bitCount", word), long.class);
            code.when(
                    Exprs.not(arguments.get(0).isNull()),
                    () -> state.setWord(0, Exprs.binary(state.word(0), operator, part)));
        }

        @Override
        public void merge(Code code, Call call, Accumulator state, Accumulator later) {
            state.setWord(0, Exprs.binary(state.word(0), operator, later.word(0)));
        }

        @Override
        public Value result(Code code, Call call, Accumulator state) {
            return state.load(DataType.BIGINT);
        }
    }
}
