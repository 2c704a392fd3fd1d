package dev.sinter.it.differential;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Spark, in the setups with which a waiver proves the cause of a difference. Asked directly, it folds no constants, and
 * has the guards that {@code SparkCommand} defines, such as {@code null_on_error}.
 *
 * @param setups gives Spark with its defaults, but for what some {@code SET} statements change
 */
record Oracle(Subject inPlace, Function<List<String>, Subject> setups) implements Subject {
    @Override
    public List<Answer> answers(List<Sql> statements) {
        return inPlace.answers(statements);
    }

    Subject interpreted() {
        return setups.apply(SparkProcess.INTERPRETED);
    }

    /** Returns Spark without some rules of its optimizer. */
    Subject without(List<String> rules) {
        String names = rules.stream()
                .map(rule -> "org.apache.spark.sql.catalyst.optimizer." + rule)
                .collect(Collectors.joining(","));
        return setups.apply(List.of("SET spark.sql.optimizer.excludedRules=" + names));
    }
}
