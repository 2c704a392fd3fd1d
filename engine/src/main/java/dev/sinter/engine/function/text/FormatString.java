package dev.sinter.engine.function.text;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code format_string}, which hands its arguments to a {@link FormatWriter}.
 *
 * @param kinds what each argument after the format was before it was cast for the writer
 */
public record FormatString(List<DataType.Kind> kinds) implements Lowering {
    @SqlFunction(
            name = {"format_string", "printf"},
            signature = "(format string, any...) -> string",
            doc = "The values written into a format, as by Java's String.format in the US locale.")
    static Term bind(Invocation call) {
        Term format = call.arity(1, Invocation.ANY).argument(0, DataType.STRING);
        Literal constant = call.binder().nonNullConstant(format);
        if (constant != null && constant.stringValue().contains("%0$")) {
            // Spark refuses this one fault before the run.
            FormatTemplate.parse(constant.stringValue());
        }
        List<Term> arguments = new ArrayList<>(List.of(format));
        List<DataType.Kind> kinds = new ArrayList<>();
        for (Term value : call.arguments().subList(1, call.count())) {
            boolean asText = value.type() instanceof DecimalType
                    || !Types.carrier(value.type()).isPrimitive();
            arguments.add(asText ? call.cast(value, DataType.STRING) : value);
            kinds.add(value.type().kind());
        }
        return call.apply(new FormatString(kinds), DataType.STRING, arguments);
    }

    @Override
    public String label() {
        return "format_string";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return scope.evaluate(call.argument(0)).map(code, call.type(), format -> {
            Expr writer = code.state().object(FormatWriter.class, "writer", environment -> new FormatWriter(kinds));
            for (int i = 0; i < kinds.size(); i++) {
                Expr index = Exprs.constant(i);
                Value value = scope.evaluate(call.argument(i + 1));
                code.run(writer, "setNull", index, value.isNull());
                code.when(Exprs.not(value.isNull()), () -> code.run(writer, "set", index, widen(value.code())));
            }
            code.at(call.position());
            return Value.of(code, call.type(), Exprs.invoke(writer, "write", format.code()));
        });
    }

    private static Expr widen(Expr value) {
        Class<?> type = value.type();
        return Exprs.convert(value, type == int.class ? long.class : type == float.class ? double.class : type);
    }
}
