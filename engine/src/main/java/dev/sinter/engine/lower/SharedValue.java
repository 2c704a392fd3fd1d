package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Memo;
import dev.sinter.engine.emit.Region;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A repeated subterm, computed where it is first reached and never ahead of its guard. Where an earlier use may or may
 * not have run, a flag tells.
 */
final class SharedValue implements Supplier<Value> {
    private final Code code;
    private final Supplier<Value> compute;
    private final Region home;
    private final List<Stmt> atStart;
    private final Cell cell;
    private final Memo<Value> value;
    private @Nullable Local known;

    SharedValue(Code code, DataType type, Supplier<Value> compute) {
        this.code = code;
        this.compute = compute;
        this.home = code.region();
        this.atStart = home.placeholder();
        this.cell = Cell.forBranches(code, type);
        this.value = new Memo<>(code, this::emit);
    }

    @Override
    public Value get() {
        return value.get();
    }

    private Value emit() {
        // A lazy value may ask after its scope's statements are closed, when there is nowhere left to clear a flag.
        if (!home.isOpen() || (known == null && code.region().equals(home))) {
            return compute.get().settle(code);
        }
        if (known == null) {
            known = new Local(boolean.class, "known");
            atStart.add(new Stmt.Assign(known, Exprs.FALSE));
            atStart.addAll(code.capture(cell::declare));
        }
        Local flag = known;
        code.when(Exprs.not(flag), () -> {
            cell.set(compute.get());
            code.assign(flag, Exprs.TRUE);
        });
        return cell.get();
    }
}
