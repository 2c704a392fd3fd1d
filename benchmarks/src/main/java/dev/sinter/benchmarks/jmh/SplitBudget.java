package dev.sinter.benchmarks.jmh;

import dev.sinter.Sinter;
import dev.sinter.benchmarks.workload.Statements;
import dev.sinter.benchmarks.workload.Table;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** The speed of a projection of 1,000 columns, against the size of the methods that it is cut into. */
@Warmup(iterations = 6, time = 1)
public class SplitBudget extends QueryRun {
    @Param({"500", "1000", "2000", "4000", "7999"})
    public String methodBytes;

    @Override
    Subject subject() {
        return new Subject(Table.MIXED, 20_000, Statements.wide(1000, "mixed"));
    }

    @Override
    Sinter withSettings(Sinter defaults) {
        return defaults.with("sinter.codegen.vectorize", "NEVER").with("sinter.codegen.methodBytes", methodBytes);
    }
}
