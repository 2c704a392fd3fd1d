package dev.sinter.engine.session;

import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.plan.PlanPrinter;
import dev.sinter.internal.syntax.StatementNode;
import java.util.Locale;
import java.util.TreeMap;

/** The text of {@code EXPLAIN}, in each of its modes. */
final class Explanation {
    private final StatementNode.ExplainMode mode;
    private final Compiled<RowSource> query;
    private final String analyzed;

    Explanation(QueryCompiler compiler, StatementNode.Explain explain) {
        this.mode = explain.mode();
        this.query = compiler.compile(explain.plan());
        this.analyzed =
                mode == StatementNode.ExplainMode.EXTENDED ? PlanPrinter.print(compiler.analyze(explain.plan())) : "";
    }

    String text(Run run) {
        return switch (mode) {
            case SIMPLE, FORMATTED -> query.explanation();
            case EXTENDED -> "== Analyzed ==\n" + analyzed + "\n== Optimized ==\n" + query.explanation();
            case CODEGEN -> query.explanation() + "\n" + classes();
            case ANALYZE -> query.explanation() + "\n" + measure(run);
        };
    }

    private String classes() {
        StringBuilder text = new StringBuilder();
        query.classes().forEach((name, sizes) -> {
            text.append("class " + name + ": " + sizes.constants() + " constants\n");
            sizes.methods()
                    .forEach(method -> text.append("  " + method.name() + ": " + method.codeBytes() + " bytes\n"));
        });
        return text.toString();
    }

    private String measure(Run run) {
        Tally tally = new Tally(run);
        long start = System.nanoTime();
        DeepStack.call(true, () -> {
            query.code().forEachPage(run, () -> tally::count);
            return tally;
        });
        double millis = (System.nanoTime() - start) / 1e6;
        StringBuilder text = new StringBuilder();
        new TreeMap<>(run.scans())
                .forEach((table, scan) ->
                        text.append("Scan " + table + ": " + scan.rows() + " rows, " + scan.bytes() + " bytes read\n"));
        return text + String.format(Locale.ROOT, "Result: %s, in %.1f ms\n", tally, millis);
    }
}
