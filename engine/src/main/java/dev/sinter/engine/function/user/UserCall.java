package dev.sinter.engine.function.user;

import dev.sinter.UserFunction;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.Signatures;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The definition of a user's function, and the operation that calls it. Two are equal only if they are the same. */
public final class UserCall implements FunctionDefinition, Lowering {
    private final UserFunction function;
    private final InputRules inputs;
    private final MethodHandle overRow;

    public UserCall(UserFunction function, InputRules inputs) {
        this.function = function;
        this.inputs = inputs;
        this.overRow = UserCaller.adapt(function);
    }

    @Override
    public List<Form> forms() {
        String arguments =
                function.argumentTypes().stream().map(DataType::toString).collect(Collectors.joining(", "));
        return List.of(
                new Form("(" + arguments + ") -> " + function.resultType(), "A function of the application's own."));
    }

    @Override
    public Term bind(Invocation call) {
        List<DataType> types = function.argumentTypes();
        call.arity(types.size());
        return call.apply(
                this,
                function.resultType(),
                IntStream.range(0, types.size())
                        .mapToObj(i -> argument(call, i))
                        .toList());
    }

    private Term argument(Invocation call, int index) {
        DataType type = function.argumentTypes().get(index);
        boolean fillsRecords = Signatures.holdsRecord(function.parameterTypes().get(index));
        Term arranged = new FieldsByName(call, fillsRecords).arrange(call.argument(index), type);
        if (!Coercion.canCastImplicitly(arranged.type(), type, call.ansi())) {
            throw call.mismatch(index, type.toString());
        }
        return call.cast(arranged, type);
    }

    @Override
    public String label() {
        return function.name();
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        List<Value> arguments = new ArrayList<>();
        Expr skipped = Exprs.FALSE;
        for (Term argument : call.arguments()) {
            Value value = scope.evaluate(argument);
            if (function.code().type().parameterType(arguments.size()).isPrimitive()) {
                skipped = Exprs.or(skipped, value.isNull());
            }
            arguments.add(value);
        }
        return Value.unless(code, skipped, call.type(), () -> {
            Expr caller = code.state()
                    .object(UserCaller.class, "caller", environment -> new UserCaller(function, overRow, inputs));
            Expr row = ValueWriter.toRow(code, arguments);
            code.at(call.position());
            StructType result = StructType.of(StructField.of("result", call.type()));
            return Value.of(code, result, Exprs.invoke(caller, "call", row)).field(0);
        });
    }

    @Override
    public boolean isDeterministic() {
        return function.isDeterministic();
    }

    @Override
    public boolean isFoldable() {
        return false;
    }
}
