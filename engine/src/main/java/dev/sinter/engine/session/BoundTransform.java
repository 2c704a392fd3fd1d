package dev.sinter.engine.session;

import dev.sinter.Evaluator;
import dev.sinter.Transform;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.evaluate.RowEvaluator;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A compiled transform and the values of its parameters. */
final class BoundTransform implements Transform {
    private final Compiled<CompiledTransform> compiled;
    private final boolean ofExpression;
    private final String text;
    private final Slice parameters;
    private final MemoryProvider memory;
    private final Supplier<String> explanation;

    BoundTransform(
            Compiled<CompiledTransform> compiled,
            boolean ofExpression,
            String text,
            Slice parameters,
            MemoryProvider memory,
            Supplier<String> explanation) {
        this.explanation = explanation;
        this.compiled = compiled;
        this.ofExpression = ofExpression;
        this.text = text;
        this.parameters = parameters;
        this.memory = memory;
    }

    @Override
    public StructType inputSchema() {
        return compiled.code().inputSchema();
    }

    @Override
    public StructType schema() {
        return compiled.schema();
    }

    @Override
    public List<String> inputPaths() {
        return compiled.code().inputPaths();
    }

    @Override
    public String explain() {
        return explanation.get();
    }

    @Override
    public Evaluator newEvaluator() {
        return newEvaluator(null);
    }

    Evaluator newEvaluator(@Nullable RunOrigin origin) {
        return new RowEvaluator(
                compiled.code(), ofExpression, parameters, origin, memory, failure -> Failures.explain(failure, text));
    }
}
