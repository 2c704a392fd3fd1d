package dev.sinter.engine.function.nested;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** {@code struct.field}. */
public record GetField(int index, String name) implements Lowering.Strict, Lowering.Cheap {
    @Override
    public boolean picksField() {
        return true;
    }

    public static Term of(Term struct, int index) {
        StructField field = ((StructType) struct.type()).field(index);
        return new Call(new GetField(index, field.name()), field.type(), List.of(struct), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "." + name;
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        return arguments.get(0).field(index);
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.of(index, need));
    }

    @Override
    public Term simplify(Call call) {
        Call built = Terms.asCall(call.argument(0), MakeStruct.class);
        return built == null ? call : built.argument(index);
    }

    @Override
    public int cost() {
        return 0;
    }
}
