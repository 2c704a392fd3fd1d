package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * Whether a value is among those that a join has found on its build side. As a conjunct beneath the probe side, it
 * turns away rows that could have no partner, and lets a scan skip them.
 *
 * @param testsRows whether it is worth testing each row, and not only partitions and row groups
 */
public record RuntimeFilter(int number, Environment.Key<BuildValues> key, boolean testsRows)
        implements Lowering.Strict, Lowering.Cheap {
    /** A filter, and the term over the build side whose values it lets pass. */
    public record Source(RuntimeFilter filter, Term value) {
        @Override
        public String toString() {
            return filter.label() + "(" + value + ")";
        }
    }

    public static boolean suits(DataType type) {
        return Types.isHeldAsInteger(type) || (Types.carrier(type) == Slice.class && !Types.isNested(type));
    }

    /** Returns a value that is not null as {@link BuildValues} takes it. */
    public static Expr carrier(Value value) {
        return value.code().type() == Slice.class ? value.code() : Exprs.convert(value.code(), long.class);
    }

    public Term of(Term value) {
        return new Call(this, DataType.BOOLEAN, List.of(value), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "runtime_filter" + number;
    }

    @Override
    public boolean isFoldable() {
        return false;
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr values = code.state().lookUp(key, "buildValues");
        return Value.of(code, DataType.BOOLEAN, Exprs.invoke(values, "mayContain", carrier(arguments.get(0))));
    }
}
