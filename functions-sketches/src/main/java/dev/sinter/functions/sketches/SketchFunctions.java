package dev.sinter.functions.sketches;

import dev.sinter.spi.function.FunctionProvider;
import dev.sinter.spi.function.ProvidedFunction;
import java.util.ArrayList;
import java.util.List;

/** Provides the HLL, Theta, Tuple, KLL and top-k functions. */
public final class SketchFunctions implements FunctionProvider {
    /** For {@code ServiceLoader}. */
    public SketchFunctions() {}

    @Override
    public List<ProvidedFunction> functions() {
        List<ProvidedFunction> functions = new ArrayList<>(HllFunctions.all());
        functions.addAll(ThetaFunctions.all());
        functions.addAll(new TupleFunctions<>(new Summaries.OfDouble()).all());
        functions.addAll(new TupleFunctions<>(new Summaries.OfInteger()).all());
        functions.addAll(new KllFunctions<>(KllKind.BIGINT).all());
        functions.addAll(new KllFunctions<>(KllKind.FLOAT).all());
        functions.addAll(new KllFunctions<>(KllKind.DOUBLE).all());
        functions.addAll(TopKFunctions.all());
        return functions;
    }
}
