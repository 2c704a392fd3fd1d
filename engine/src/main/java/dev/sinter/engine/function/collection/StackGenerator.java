package dev.sinter.engine.function.collection;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The generator {@code stack}, which is {@code inline} of an array of the rows. */
public final class StackGenerator {
    private StackGenerator() {}

    @SqlFunction(
            name = "stack",
            signature = "(rows int, any...) -> rows",
            doc = "The values, row after row, in this many rows. Nulls fill the last.")
    static Term stack(Invocation call) {
        Literal rows = call.arity(2, Invocation.ANY).argument(0).type().equals(DataType.INT)
                ? call.constant(0, DataType.INT)
                : null;
        if (rows == null || rows.isNull() || rows.intValue() < 1) {
            throw call.mismatch(0, "a constant int above 0");
        }
        int width = (call.count() - 2) / rows.intValue() + 1;
        DataType[] types = new DataType[width];
        Arrays.fill(types, DataType.VOID);
        for (int i = 1; i < call.count(); i++) {
            DataType type = call.argument(i).type();
            int column = (i - 1) % width;
            if (Types.isVoid(types[column])) {
                types[column] = type;
            } else if (!Types.isVoid(type) && !type.equals(types[column])) {
                throw call.mismatch(i, types[column].toString());
            }
        }
        List<String> names =
                IntStream.range(0, width).mapToObj(column -> "col" + column).toList();
        IntFunction<Term> row = index -> MakeStruct.of(
                names,
                IntStream.range(0, width)
                        .mapToObj(column -> 1 + index * width + column < call.count()
                                ? call.cast(call.argument(1 + index * width + column), types[column])
                                : Literal.nullOf(types[column]))
                        .toList());
        int filled = (call.count() - 2) / width + 1;
        Term table = MakeArray.of(IntStream.range(0, filled).mapToObj(row).toList());
        if (filled < rows.intValue()) {
            table = Splicing.concat(
                    call,
                    List.of(
                            table,
                            call.function("array_repeat", row.apply(filled), Literal.of(rows.intValue() - filled))));
        }
        return new Generator("stack", false, false, true).of(table, call.position());
    }
}
