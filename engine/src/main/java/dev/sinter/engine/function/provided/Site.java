package dev.sinter.engine.function.provided;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.function.CallSite;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A call as a provider's binder sees it. It keeps the casts that the binder asks for. */
final class Site implements CallSite {
    private final Invocation call;
    private final MemoryProvider memory;
    private final List<Term> arguments;
    private final Map<Integer, Term> constants = new HashMap<>();

    Site(Invocation call, MemoryProvider memory) {
        this.call = call;
        this.memory = memory;
        this.arguments = new ArrayList<>(call.arguments());
    }

    List<Term> arguments() {
        return List.copyOf(arguments);
    }

    Binding binding(ProvidedDefinition definition, DataType resultType) {
        StructType row = StructType.of(arguments.stream()
                .map(argument -> StructField.of("argument", argument.type()))
                .toList());
        return new Binding(definition, Terms.types(call.arguments()), row, Map.copyOf(constants), resultType);
    }

    @Override
    public String name() {
        return call.name();
    }

    @Override
    public int count() {
        return call.count();
    }

    @Override
    public CallSite requireCount(int fewest, int most) {
        call.arity(fewest, most);
        return this;
    }

    private Term argument(int index) {
        if (index >= count()) {
            throw call.wrongCount(index + 1, Invocation.ANY);
        }
        return arguments.get(index);
    }

    @Override
    public DataType type(int index) {
        return argument(index).type();
    }

    @Override
    public CallSite cast(int index, DataType type) {
        if (!Coercion.canCastImplicitly(type(index), type, call.ansi())) {
            throw mismatch(index, type.toString());
        }
        arguments.set(index, call.cast(argument(index), type));
        return this;
    }

    @Override
    public boolean isConstant(int index) {
        Term known = call.binder().known(argument(index));
        if (known.isConstant()) {
            constants.put(index, known);
        }
        return known.isConstant();
    }

    @Override
    public @Nullable Object constant(int index) {
        if (!isConstant(index)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "Argument " + (index + 1) + " of " + name() + " cannot vary. Replace " + argument(index)
                            + " by a constant.");
        }
        Literal row = call.binder()
                .folder()
                .fold(call.function("struct", call.binder().known(argument(index))));
        byte[] bytes = ((Slice) row.value()).toArray();
        return memory.trusted((StructType) row.type(), bytes, 0, bytes.length).get(0);
    }

    @Override
    public SinterException mismatch(int index, String expected) {
        return call.mismatch(index, expected);
    }
}
