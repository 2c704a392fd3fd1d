package dev.sinter.engine.library;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions of Spark that come in a module of their own, so that a call without it can name the artifact. */
final class OptionalFunctions {
    private static final Pattern SKETCHES = Pattern.compile(
            String.join(
                    "|",
                    "approx_top_k(_accumulate|_combine|_estimate)?",
                    "hll_(sketch_agg|sketch_estimate|union|union_agg)",
                    "theta_(sketch_agg|sketch_estimate|difference|(union|intersection)(_agg)?)",
                    "kll_(merge_agg|sketch_(agg|merge|to_string|get_n|get_rank|get_quantile))_(bigint|float|double)",
                    "tuple_(sketch_(agg|estimate|summary|theta)|difference(_theta)?|(union|intersection)(_agg|_theta)?)_(double|integer)"));

    private OptionalFunctions() {}

    /** Returns the artifact that has the function of a name in lower case, or null. */
    static @Nullable String artifactOf(String name) {
        return SKETCHES.matcher(name).matches() ? "dev.sinter:sinter-functions-sketches" : null;
    }
}
