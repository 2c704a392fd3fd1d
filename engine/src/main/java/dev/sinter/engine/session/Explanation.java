package dev.sinter.engine.session;

import dev.sinter.engine.execute.Run;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.run.Profile;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.Locale;
import java.util.function.Function;

/** The text of {@code EXPLAIN}, in each of its modes. */
final class Explanation {
    private Explanation() {}

    /** Plans the query now, and returns what gives the text in a run. Only {@code ANALYZE} has work left by then. */
    static Function<Run, String> of(QueryCompiler compiler, StatementNode.Explain explain) {
        PlanNode query = explain.plan();
        return switch (explain.mode()) {
            case SIMPLE, FORMATTED -> known(compiler.explain(query));
            case EXTENDED ->
                known("== Analyzed ==\n" + PlanText.of(compiler.analyze(query)) + "\n== Physical ==\n"
                        + compiler.explain(query));
            case CODEGEN -> known(compiler.explain(query) + "\n" + classes(compiler.compile(query)));
            case ANALYZE -> measured(compiler.compileProfiled(query));
        };
    }

    private static Function<Run, String> known(String text) {
        return run -> text;
    }

    private static String classes(Compiled<?> query) {
        StringBuilder text = new StringBuilder();
        query.classes().forEach((name, sizes) -> {
            text.append("class " + name + ": " + sizes.constants() + " constants\n");
            sizes.methods()
                    .forEach(method -> text.append("  " + method.name() + ": " + method.codeBytes() + " bytes\n"));
        });
        return text.toString();
    }

    private static Function<Run, String> measured(QueryCompiler.Profiled query) {
        return run -> {
            long start = System.nanoTime();
            Profile profile = query.measure(run);
            return profile
                    + String.format(
                            Locale.ROOT, "\nFinished in %,.1f ms\n", (double) (System.nanoTime() - start) / 1e6);
        };
    }
}
