package dev.sinter.engine.function.nested;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.TermList;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;

/** {@code array(...)}. Its elements are computed as they are written. */
public enum MakeArray implements Lowering.Cheap, NeverNull {
    INSTANCE;

    /** Returns the array of terms that have one type. */
    public static Term of(List<Term> elements) {
        DataType type = elements.isEmpty() ? DataType.VOID : elements.get(0).type();
        return new Call(INSTANCE, ArrayType.of(type), elements, Call.NOWHERE);
    }

    @Override
    public String label() {
        return "array";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return Value.array(new TermList(scope, Types.elementOf(call.type()), call.arguments()))
                .lazily();
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        call.arguments().forEach(element -> needs.require(element, need.part(Need.ELEMENTS)));
    }
}
