package dev.sinter.engine.function.provided;

import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.function.ProvidedFunction;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.spi.memory.MemoryProvider;
import java.util.List;

/** A provider's function, as the library holds it. */
public record ProvidedDefinition(ProvidedFunction function, MemoryProvider memory) implements FunctionDefinition {
    @Override
    public Term bind(Invocation call) {
        Site site = new Site(call, memory);
        if (function.isAggregate()) {
            var code = Guarded.get(function.name(), () -> function.bindAggregate(site));
            ProvidedAggregate aggregate = new ProvidedAggregate(site.binding(this, code.resultType()), code);
            return AggregateCall.of(
                    call, aggregate, code.resultType(), site.arguments().toArray(Term[]::new));
        }
        ScalarFunction code = Guarded.get(function.name(), () -> function.bindScalar(site));
        return call.apply(
                new ProvidedScalar(site.binding(this, code.resultType()), code), code.resultType(), site.arguments());
    }

    @Override
    public List<Form> forms() {
        return List.of(new Form(function.signature(), function.doc()));
    }

    @Override
    public boolean isAggregate() {
        return function.isAggregate();
    }

    @Override
    public List<Parameter> parameters() {
        return function.parameters().stream().map(Parameter::parse).toList();
    }
}
