package dev.sinter.functions.sketches;

import dev.sinter.Row;
import dev.sinter.spi.function.CallSite;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The checks of arguments that the families share. */
final class Arguments {
    private Arguments() {}

    /** Requires the arguments to have these types without a cast. Those from {@code fewest} on may be left out. */
    static CallSite expect(CallSite call, int fewest, DataType... types) {
        call.requireCount(fewest, types.length);
        for (int i = 0; i < call.count(); i++) {
            expectOneOf(call, i, List.of(types[i]));
        }
        return call;
    }

    /** Requires an argument, if it is given, to have one of these types. A bare null gets the first. */
    static void expectOneOf(CallSite call, int index, List<DataType> types) {
        if (index >= call.count() || types.contains(call.type(index))) {
            return;
        }
        if (!call.type(index).equals(DataType.VOID)) {
            throw call.mismatch(index, types.stream().map(DataType::toString).collect(Collectors.joining(" or ")));
        }
        call.cast(index, types.get(0));
    }

    /** Returns an argument that must be a constant int within bounds. */
    static int constantInRange(CallSite call, int index, int min, int max) {
        if (!(call.constant(index) instanceof Integer value) || value < min || value > max) {
            throw call.mismatch(index, "from " + min + " to " + max);
        }
        return value;
    }

    /** Returns a binary argument that is not null. */
    static byte[] bytes(Row row, int index) {
        return (byte[]) Objects.requireNonNull(row.get(index));
    }
}
