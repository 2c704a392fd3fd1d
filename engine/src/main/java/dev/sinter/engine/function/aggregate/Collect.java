package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** The values as an array, in the order of the input. The state is a list of rows of one field. */
record Collect(DataType type, boolean ignoresNulls) implements AggregateFunction.Growing {
    @Override
    public String label() {
        return "collect_list";
    }

    @Override
    public AggregateFunction ignoringNulls(boolean ignores) {
        return new Collect(type, ignores);
    }

    @Override
    public boolean dependsOnOrder() {
        return true;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        code.when(
                ignoresNulls ? Exprs.not(value.isNull()) : Exprs.TRUE,
                () -> code.run(state.object("list"), "add", ValueWriter.toRow(code, List.of(value)), state.morsel()));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(state.object("list"), "merge", later.object("list"));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return arrayOf(code, type, state.object("list"));
    }

    /** Returns the view of a {@code ValueList} or a {@code ValueSet} of rows of one field. */
    static Value arrayOf(Code code, DataType type, Expr rows) {
        Expr list = code.let("list", rows);
        StructType row = StructType.of(List.of(StructField.of("value", type)));
        return Value.array(Elements.of(
                type,
                code.let("length", Exprs.invoke(list, "size")),
                index -> Value.of(
                                code,
                                row,
                                Exprs.invoke(list, "get", index, code.state().slice()))
                        .field(0)));
    }

    @Override
    public Need need(int argument, Need ofResult) {
        return Needs.union(Need.SHAPE, ofResult.part(Need.ELEMENTS));
    }
}
