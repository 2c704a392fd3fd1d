package dev.sinter.engine.function.provided;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.function.ScalarFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a provider's scalar function. Two are equal if their binders were told the same. */
record ProvidedScalar(Binding binding, ScalarFunction function) implements Lowering.Strict {
    @Override
    public String label() {
        return binding.name();
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr row = ValueWriter.toRow(code, arguments);
        code.at(call.position());
        return binding.result(
                code,
                Exprs.invoke(
                        binding.bridge(code), "apply", code.state().constant(ScalarFunction.class, function), row));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProvidedScalar that && binding.equals(that.binding);
    }

    @Override
    public int hashCode() {
        return binding.hashCode();
    }
}
