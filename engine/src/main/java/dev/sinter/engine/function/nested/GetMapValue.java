package dev.sinter.engine.function.nested;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.format.Need;
import java.util.List;
import java.util.Map;

/** The value of a key, or null if the map lacks it. */
public enum GetMapValue implements Lowering.Strict, Lowering.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "element_at";
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        return arguments.get(0).valueOf(code, arguments.get(1));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.of(Map.of(Need.KEYS, Need.ALL, Need.VALUES, need)));
        needs.require(call.argument(1), Need.ALL);
    }

    @Override
    public int cost() {
        return COSTLY / 2;
    }
}
