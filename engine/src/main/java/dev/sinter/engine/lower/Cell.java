package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A variable of a SQL type, in which branches meet or a loop carries a value. A nested value is held as row bytes. */
public final class Cell {
    private final Code code;
    private final DataType type;
    private final Local isNull = new Local(boolean.class, "isNull");
    private final Local carrier;
    private final @Nullable Field copy;
    private boolean canBeNull;

    private Cell(Code code, DataType type, boolean carried) {
        this.code = code;
        this.type = type;
        this.carrier = new Local(Types.carrier(type), "result");
        this.canBeNull = carried;
        this.copy = !carried || carrier.type().isPrimitive()
                ? null
                : carrier.type() == Slice.class
                        ? code.state().slice()
                        : code.state().wide();
    }

    /** Returns a cell that is set on each path that leads to where it is read, and never by a loop within that path. */
    public static Cell forBranches(Code code, DataType type) {
        return new Cell(code, type, false);
    }

    /** Returns a cell that a loop may set again and again. It keeps a copy, as the holders in a loop are reused. */
    public static Cell forLoop(Code code, Value initial) {
        Cell cell = new Cell(code, initial.type(), true);
        cell.declare();
        cell.set(initial);
        return cell;
    }

    /** Sets the cell to what one of two branches gives. */
    public static Value choose(
            Code code, DataType type, Expr condition, Supplier<Value> then, Supplier<Value> otherwise) {
        Cell result = forBranches(code, type);
        code.when(condition, () -> result.set(then.get()), () -> result.set(otherwise.get()));
        return result.get();
    }

    /** Starts the cell's life here, so that it outlasts the iterations of any loop that follows. */
    void declare() {
        code.assign(isNull, Exprs.FALSE);
        code.assign(carrier, Exprs.zero(carrier.type()));
    }

    public void set(Value value) {
        if (!carrier.type().isPrimitive()) {
            code.when(Exprs.not(value.isNull()), () -> {
                Expr held = value.carrier(code);
                code.assign(carrier, copy == null ? held : Exprs.invoke(copy, "copyFrom", held));
            });
        } else if (!Exprs.isTrue(value.isNull())) {
            code.assign(carrier, value.code());
        }
        // The flag comes last, as the value may be a view that still reads it. Unset, it is false.
        if (canBeNull || value.canBeNull()) {
            code.assign(isNull, value.isNull());
            canBeNull = true;
        }
    }

    /** Returns the present value, which is good until the cell is set again. */
    public Value get() {
        return Value.of(code, type, carrier).withNull(canBeNull ? isNull : Exprs.FALSE);
    }
}
