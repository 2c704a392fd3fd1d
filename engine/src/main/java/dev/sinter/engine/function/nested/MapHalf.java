package dev.sinter.engine.function.nested;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import java.util.List;

/** The keys or the values of a map, as a view. */
public enum MapHalf implements Lowering.Strict, Lowering.Cheap {
    KEYS(Need.KEYS),
    VALUES(Need.VALUES);

    private final int part;

    MapHalf(int part) {
        this.part = part;
    }

    public Term of(Term map) {
        return new Call(this, ArrayType.of(Types.parts(map.type()).get(part)), List.of(map), Call.NOWHERE);
    }

    @Override
    public String label() {
        return this == KEYS ? "map_keys" : "map_values";
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Value map = arguments.get(0);
        return Value.array(this == KEYS ? map.keys() : map.values());
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.of(part, need.part(Need.ELEMENTS)));
    }
}
