package dev.sinter.engine.function.nested;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** {@code struct(...)}. Its fields are computed as they are written. */
public enum MakeStruct implements Lowering.Cheap, NeverNull {
    INSTANCE;

    public static Term of(List<String> names, List<Term> values) {
        List<StructField> fields = IntStream.range(0, names.size())
                .mapToObj(i -> StructField.of(names.get(i), values.get(i).type()))
                .toList();
        return new Call(INSTANCE, StructType.of(fields), values, Call.NOWHERE);
    }

    @Override
    public String label() {
        return "struct";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return Value.struct(call.type(), field -> scope.stream(call.argument(field)))
                .lazily();
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        for (int i = 0; i < call.arguments().size(); i++) {
            needs.require(call.argument(i), need.part(i));
        }
    }
}
