package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares random statements with live Spark, and in other setups of Sinter, under the Maven profile {@code spark}. The
 * property {@code spark.command} names the program of a {@link SparkProcess}.
 */
@EnabledIfSystemProperty(named = "spark.command", matches = ".+")
class AgainstSparkTest {
    private static final int STATEMENTS = Integer.getInteger("statements", 500);
    private static final int SHRINK_ATTEMPTS = Integer.getInteger("attempts", 40);
    /** Spark needs no job for bare expressions, so they are the cheapest way to try much. */
    private static final int BARE_PERCENT = Integer.getInteger("bare", 70);

    /** Over local rows and without generating code, Spark answers many times sooner. */
    private static final List<String> QUICK = Stream.concat(
                    SparkProcess.INTERPRETED.stream(),
                    Stream.of(
                            "SET spark.sql.leafNodeDefaultParallelism=1",
                            "SET spark.sql.legacy.storeAnalyzedPlanForView=true"))
            .toList();

    /** These would take a part of an expression out of the guard that {@link ListedDifferences} puts around it. */
    private static final List<String> IN_PLACE = List.of(
            "SET spark.sql.subexpressionElimination.enabled=false",
            "SET spark.sql.optimizer.excludedRules=org.apache.spark.sql.catalyst.optimizer.ConstantFolding");

    private static final List<List<String>> WAYS = List.of(
            List.of("--backend=janino"), Fixtures.TINY_BUDGETS, List.of(Fixtures.VECTORS), List.of(Fixtures.TINY_POOL));

    @TempDir
    static Path folder;

    private static SparkProcess spark;

    @BeforeAll
    static void startSpark() throws IOException {
        spark = new SparkProcess(System.getProperty("spark.command"), folder.resolve("spark.log"));
    }

    @AfterAll
    static void stopSpark() throws IOException {
        spark.close();
    }

    @TestFactory
    Stream<DynamicTest> answersAsSparkDoes() {
        return Seeds.chosenOr("1-4").mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> compare(seed)));
    }

    private static void compare(long seed) {
        Dice dice = new Dice(seed);
        Dataset dataset = Dataset.random(dice);
        List<String> stored = StoredTable.write(dice.split(), dataset, folder.resolve("table" + seed));
        List<Sql> statements = dice.times(STATEMENTS, () -> statement(dice.split(), dataset));
        SinterCommand sinter = SinterCommand.over(dataset, stored);
        List<Answer> answers = sinter.answers(statements);

        Subject quickSpark =
                spark(dataset, QUICK, List.of(StoredTable.DEFINE + Dataset.TABLE + " AS " + dataset.sql()));
        List<Sql> suspects = suspects(statements, quickSpark.answers(statements), answers);
        Subject usualSpark = spark(dataset, List.of(), stored);
        Comparison comparison = new Comparison(
                usualSpark,
                sinter,
                new ListedDifferences(
                        new Oracle(
                                inPlace(spark(dataset, IN_PLACE, stored), usualSpark),
                                settings -> spark(dataset, settings, stored)),
                        sinter,
                        dataset.isAnsi()));
        String report = Stream.concat(
                        comparison.differences(suspects, usualSpark.answers(suspects)).stream()
                                .map(difference -> comparison.shrink(difference, SHRINK_ATTEMPTS))
                                .map(difference -> difference.describe(seed, dataset)),
                        otherSetups(dice, sinter)
                                .map(setup -> setup.differences(seed, dataset, statements, sinter, answers)))
                .collect(Collectors.joining());
        assertTrue(report.isEmpty(), () -> report + "after " + stored);
    }

    /** Spark cannot plan an {@code OFFSET} unless it folds constants. */
    private static Subject inPlace(Subject unfolded, Subject usual) {
        return statements -> statements.stream()
                .map(statement -> (statement.toString().contains(" OFFSET ") ? usual : unfolded).answer(statement))
                .toList();
    }

    /** Each way to set Sinter up goes to one of two runs, which differ in the optimizer, so that they meet in all pairs. */
    private static Stream<Setup> otherSetups(Dice dice, SinterCommand usual) {
        List<String> optimized = new ArrayList<>();
        List<String> unoptimized = new ArrayList<>(List.of(Fixtures.NO_OPTIMIZER));
        for (List<String> options : WAYS) {
            (dice.percent(65) ? optimized : unoptimized).addAll(options);
        }
        Leeway leeway = optimized.contains(Fixtures.TINY_POOL) ? Leeway.ROW_ORDER : Leeway.NONE;
        return Stream.of(
                new Setup(optimized.toString(), usual.with(optimized), leeway),
                new Setup(unoptimized.toString(), usual.with(unoptimized), Leeway.MORE_WORK));
    }

    private static Sql statement(Dice dice, Dataset dataset) {
        Dice own = dice.split();
        if (dice.percent(BARE_PERCENT)) {
            return new RandomStatements(own, dataset).expressions();
        }
        return switch (dice.below(10)) {
            case 0 -> new RandomJoins(own, dataset).any();
            case 1, 2 -> new RandomSubqueries(own, dataset).any();
            default -> new RandomStatements(own, dataset).any();
        };
    }

    /**
     * Returns the statements to put to Spark under its defaults. Over local rows it computes before it optimizes, so an
     * error that both sides raise may still be one that it would have dropped.
     */
    private static List<Sql> suspects(List<Sql> statements, List<Answer> quick, List<Answer> actual) {
        return IntStream.range(0, statements.size())
                .filter(i -> actual.get(i).raised()
                        || Difference.between(statements.get(i), quick.get(i), actual.get(i))
                                .isPresent())
                .mapToObj(statements::get)
                .toList();
    }

    private static Subject spark(Dataset dataset, List<String> settings, List<String> table) {
        List<String> prelude = new ArrayList<>(List.of("RESET"));
        dataset.settings().forEach((key, value) -> prelude.add("SET " + key + "=" + value));
        prelude.addAll(settings);
        prelude.addAll(table);
        return spark.after(prelude);
    }
}
