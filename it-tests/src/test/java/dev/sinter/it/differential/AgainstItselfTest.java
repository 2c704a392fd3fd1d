package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Evaluator;
import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** However Sinter is set up and fed, a random statement gives the same rows, down to their bytes. */
class AgainstItselfTest {
    private static final int STATEMENTS = Integer.getInteger("statements", 8);
    private static final int FILES = 3;

    private static final String OPTIMIZER = "sinter.optimizer.enabled";
    private static final String VECTORIZE = "sinter.codegen.vectorize";
    private static final String EXPRESSION_PRUNING = "spark.sql.optimizer.expression.nestedPruning.enabled";
    private static final String SCHEMA_PRUNING = "spark.sql.optimizer.nestedSchemaPruning.enabled";

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everySetupAgrees() {
        return Seeds.chosenOr("1-3").mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> compare(seed)));
    }

    private void compare(long seed) throws IOException {
        Dice dice = new Dice(seed);
        Dataset dataset = Dataset.random(dice);
        try (Sinter usual = build(dataset, "bytebuddy", 1);
                Sinter janino = build(dataset, "janino", 1);
                Sinter threaded = build(dataset, "bytebuddy", 4);
                Sinter inMemory = build(dataset, "bytebuddy", 2)) {
            Query table = usual.sql(dataset.sql());
            List<Row> rows = rows(table);
            Path file = folder.resolve(seed + ".orc");
            table.writeOrc(file);
            usual.register(Dataset.TABLE, file);
            janino.register(Dataset.TABLE, file);
            threaded.register(Dataset.TABLE, writeInParts(usual, Files.createDirectory(folder.resolve("" + seed))));
            inMemory.register(Dataset.TABLE, table.schema(), rows);

            List<Setup> anyStatement = List.of(
                    new Setup("Janino", queries(janino), Leeway.NONE),
                    new Setup("no optimizer", queries(usual.with(OPTIMIZER, "false")), Leeway.MORE_WORK),
                    new Setup("tiny budgets", queries(withTinyBudgets(dice.percent(50) ? usual : janino)), Leeway.NONE),
                    new Setup("vectors", queries(usual.with(VECTORIZE, "ALWAYS")), Leeway.NONE),
                    new Setup("many threads", queries(threaded), Leeway.ROW_ORDER),
                    new Setup("rows in memory", queries(inMemory), Leeway.NONE));
            Sinter wholeValues = usual.with(EXPRESSION_PRUNING, "false");
            List<Setup> pruning = List.of(
                    new Setup("no expression pruning", queries(wholeValues), Leeway.MORE_WORK),
                    new Setup("no schema pruning", queries(usual.with(SCHEMA_PRUNING, "false")), Leeway.NONE),
                    new Setup("no pruning", queries(wholeValues.with(SCHEMA_PRUNING, "false")), Leeway.MORE_WORK));
            List<Setup> evaluators = List.of(
                    new Setup("evaluator of bytes", evaluators(usual, table.schema(), rows, Row::toBytes), Leeway.NONE),
                    new Setup("evaluator of maps", evaluators(janino, table.schema(), rows, Row::toMap), Leeway.NONE));
            List<Setup> plans = List.of(
                    new Setup("no optimizer, on Janino", queries(janino.with(OPTIMIZER, "false")), Leeway.NONE),
                    new Setup("many threads", queries(threaded), Leeway.NONE));

            RandomStatements random = new RandomStatements(dice, dataset);
            Subject expected = queries(usual);
            String report = differences(seed, dataset, dice.times(2 * STATEMENTS, random::any), expected, anyStatement)
                    + differences(seed, dataset, dice.times(STATEMENTS, random::accessPaths), expected, pruning)
                    + differences(seed, dataset, dice.times(STATEMENTS, random::rowWise), expected, evaluators)
                    + differences(seed, dataset, infallible(dice, dataset, expected), expected, plans);
            assertTrue(report.isEmpty(), report);
        }
    }

    /** Returns statements that give a planner work. None can fail, so setups that all refuse one do not agree. */
    private static List<Sql> infallible(Dice dice, Dataset dataset, Subject sinter) {
        List<Sql> statements = new ArrayList<>(dice.times(STATEMENTS, () -> new RandomJoins(dice, dataset).any()));
        statements.addAll(dice.times(2 * STATEMENTS, () -> new RandomSubqueries(dice, dataset).any()));
        for (Sql statement : statements) {
            Answer answer = sinter.answer(statement);
            assertFalse(answer.failed(), () -> answer + ": " + dataset.inlinedInto(statement.toString()));
        }
        return statements;
    }

    private static String differences(
            long seed, Dataset dataset, List<Sql> statements, Subject expected, List<Setup> setups) {
        List<Answer> answers = expected.answers(statements);
        return setups.stream()
                .map(setup -> setup.differences(seed, dataset, statements, expected, answers))
                .collect(Collectors.joining());
    }

    private static Sinter build(Dataset dataset, String backend, int threads) {
        Sinter.Builder builder = Sinter.builder().backend(backend).threads(threads);
        dataset.settings().forEach(builder::set);
        return builder.build();
    }

    private static Sinter withTinyBudgets(Sinter sinter) {
        return sinter.with("sinter.codegen.methodBytes", "200").with("sinter.codegen.classConstants", "150");
    }

    private static Path writeInParts(Sinter sinter, Path parts) {
        for (int part = 0; part < FILES; part++) {
            sinter.sql("SELECT * FROM " + Dataset.TABLE + " WHERE id % " + FILES + " = " + part)
                    .writeOrc(parts.resolve(part + ".orc"));
        }
        return parts;
    }

    private static Subject queries(Sinter sinter) {
        return subject(statement -> {
            Query query = sinter.sql(statement);
            return answer(query.schema(), rows(query));
        });
    }

    private static Subject evaluators(Sinter sinter, StructType schema, List<Row> rows, Function<Row, Object> form) {
        return subject(statement -> {
            Transform transform = sinter.transform(schema, statement);
            Evaluator evaluator = transform.newEvaluator();
            List<Row> results = new ArrayList<>();
            rows.forEach(row -> results.addAll(evaluator.evaluate(form.apply(row))));
            return answer(transform.schema(), results);
        });
    }

    private static Subject subject(Function<String, Answer> run) {
        return statements -> statements.stream()
                .map(statement -> {
                    try {
                        return run.apply(statement.toString());
                    } catch (SinterException e) {
                        return Answer.ofError(e.condition(), e.getMessage());
                    }
                })
                .toList();
    }

    private static List<Row> rows(Query query) {
        List<Row> rows = new ArrayList<>();
        try (Result result = query.execute()) {
            result.forEach(rows::add);
        }
        return rows;
    }

    private static Answer answer(StructType schema, List<Row> rows) {
        return Answer.ofRows(
                List.of(schema.toString()),
                rows.stream()
                        .map(row -> List.of(row + " " + HexFormat.of().formatHex(row.toBytes())))
                        .toList());
    }
}
