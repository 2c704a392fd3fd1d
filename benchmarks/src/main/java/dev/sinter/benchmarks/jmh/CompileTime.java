package dev.sinter.benchmarks.jmh;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.benchmarks.workload.Statements;
import dev.sinter.benchmarks.workload.Table;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** The time from a new statement's text to its first row, against its size. */
@Warmup(iterations = 7, time = 1)
public class CompileTime extends ShortRun {
    @Param({"bytebuddy", "janino"})
    public String backend;

    @Param({"50", "500", "5000"})
    public int columns;

    private String sql;
    private Row input;

    @Setup
    public void writeStatement() {
        sql = Statements.wide(columns, "input");
        try (Sinter sinter = Sinter.create()) {
            input = sinter.sql(Table.MIXED.withRows(2)).execute().toList().get(1);
        }
    }

    @Benchmark
    public List<Row> firstRow() {
        // A new Sinter has an empty cache.
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            return sinter.transform(input.schema(), sql).newEvaluator().evaluate(input);
        }
    }
}
