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
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** {@code array.field}: the array of one field of each struct, as a view. */
public record GetFieldOfEach(int index, String name) implements Lowering.Strict, Lowering.Cheap {
    public static Term of(Term array, int index) {
        StructField field = ((StructType) Types.elementOf(array.type())).field(index);
        return new Call(
                new GetFieldOfEach(index, field.name()), ArrayType.of(field.type()), List.of(array), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "." + name;
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        DataType type = Types.elementOf(call.type());
        return Value.array(arguments
                .get(0)
                .elements()
                .map(type, element -> element.map(code, type, struct -> struct.field(index))));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        Need field = need.part(Need.ELEMENTS);
        needs.require(call.argument(0), field.isNothing() ? Need.SHAPE : Need.of(Need.ELEMENTS, Need.of(index, field)));
    }
}
