package dev.sinter.benchmarks.contender;

import dev.sinter.Evaluator;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.RunStatistics;
import dev.sinter.Sinter;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

final class SinterContender implements RowContender {
    private final Sinter sinter;
    private StructType input = StructType.of();

    SinterContender(String backend, int threads) {
        sinter = Sinter.builder()
                .backend(backend)
                .threads(threads)
                .allowPaths(true)
                .allowChanges(true)
                .build();
    }

    @Override
    public void register(String table, String format, Path path) {
        sinter.register(table, path);
    }

    @Override
    public void execute(String sql) {
        sinter.sql(sql).forEachReusedRow(row -> {});
    }

    @Override
    public Totals drain(String sql) {
        RunStatistics run = sinter.sql(sql).forEachReusedRow(row -> {});
        return new Totals(run.rows(), run.bytes());
    }

    @Override
    public Answer answer(String sql) {
        Query query = sinter.sql(sql);
        return new Answer.Typed(
                query.schema().fields().stream()
                        .map(field -> field.type().toString())
                        .toList(),
                query.execute().toList().stream().map(Row::toBytes).toList());
    }

    @Override
    public void declareInput(String ddl) {
        input = StructType.parse(ddl);
    }

    @Override
    public Projection project(String sql) {
        return new Evaluation(sinter.transform(input, sql).newEvaluator());
    }

    @Override
    public UnaryOperator<Map<String, ?>> projectMaps(String sql) {
        Evaluator evaluator = sinter.transform(input, sql).newEvaluator();
        return row -> evaluator.evaluateToMaps(row).get(0);
    }

    @Override
    public void close() {
        sinter.close();
    }

    private static final class Evaluation implements Projection, Consumer<Row> {
        private final Evaluator evaluator;
        private int size;

        Evaluation(Evaluator evaluator) {
            this.evaluator = evaluator;
        }

        @Override
        public int evaluate(byte[] row) {
            evaluator.forEachReusedRow(row, this);
            return size;
        }

        @Override
        public void accept(Row result) {
            size = result.sizeInBytes();
        }

        @Override
        public byte[] bytesOf(byte[] row) {
            return evaluator.evaluate(row).get(0).toBytes();
        }
    }
}
