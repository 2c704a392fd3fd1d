package dev.sinter.engine.session;

import dev.sinter.Transform;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.evaluate.EvaluatorSetup;
import dev.sinter.engine.evaluate.SharedEvaluator;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Supplier;

/** A compiled transform and the values of its parameters. */
final class BoundTransform extends SharedEvaluator implements Transform {
    private final CompiledTransform compiled;
    private final Supplier<String> explanation;

    BoundTransform(EvaluatorSetup setup, Supplier<String> explanation) {
        super(setup);
        this.compiled = setup.transform();
        this.explanation = explanation;
    }

    @Override
    public StructType inputSchema() {
        return compiled.inputSchema();
    }

    @Override
    public StructType schema() {
        return compiled.schema();
    }

    @Override
    public List<String> inputPaths() {
        return compiled.inputPaths();
    }

    @Override
    public String explain() {
        return explanation.get();
    }
}
