package dev.sinter.engine.function.document;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.VectorReader;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.List;

/** Has a {@link TextReader} read a text, and gives a view of the value that it made. */
public record ReadText(String label, Reading reading) implements Lowering.Strict {
    /** What is read from a text. Those that are equal read the same. */
    public interface Reading {
        TextReader newReader();

        default boolean canFail() {
            return false;
        }
    }

    @Override
    public boolean canFail() {
        return reading.canFail();
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr reader = code.state().object(TextReader.class, "reader", environment -> reading.newReader());
        Expr text = code.let("text", arguments.get(0).code());
        code.run(code.state().cancellation(), "checkBefore", text);
        arguments.stream().skip(1).forEach(argument -> code.run(reader, "pass", argument.code()));
        code.at(call.position());
        Expr row = code.let("row", Exprs.invoke(reader, "read", text));
        return new VectorReader(code, TextReader.rowOf(call.type()), Need.ALL, row)
                .part(0, call.type(), Exprs.constant(0));
    }
}
