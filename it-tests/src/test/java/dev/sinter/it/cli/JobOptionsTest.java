package dev.sinter.it.cli;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options that the command shares with {@code spark-sql}, and the settings that jobs bring. */
class JobOptionsTest {
    @OnBothBackends
    void takesVariablesAndAnInitialScriptAndPrintsOnlyQueries(String backend, @TempDir Path folder) throws IOException {
        Path initial = Files.writeString(folder.resolve("init.sql"), "CREATE TEMP VIEW v AS SELECT '${a}' AS a;");
        Outcome outcome = Outcome.ofSinter(
                "--backend",
                backend,
                "--format",
                "csv",
                "--hivevar",
                "a=1",
                "-d",
                "b=2",
                "--conf",
                "job.c=3",
                "--conf",
                "spark.executor.memory=4g",
                "-i",
                initial.toString(),
                "-e",
                "SET d=4; USE default; CREATE TEMP VIEW w AS TABLE v; SELECT a, ${hivevar:b} + ${job.c} + ${d} AS n FROM w");
        assertEquals(new Outcome(0, "a,n\n1,9\n", ""), outcome);
    }

    @OnBothBackends
    void aKeyThatChangesAnswersIsNeverIgnored(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "legacy.allowNegativeScaleOfDecimal",
                    () -> sinter.run("SET spark.sql.legacy.allowNegativeScaleOfDecimal=true"));
            assertEquals(
                    "false",
                    sinter.run("SET spark.sql.legacy.allowNegativeScaleOfDecimal=false")
                            .setting("spark.sql.legacy.allowNegativeScaleOfDecimal"));
            assertRefused(
                    "SQL_CONF_NOT_FOUND",
                    "spark.sql.ansi.enabled",
                    () -> sinter.run("SET spark.sql.ansi.enable=false"));
        }
    }

    @Test
    void tellsItsVersion() {
        Outcome outcome = Outcome.ofSinter("--version");
        assertTrue(outcome.status() == 0 && outcome.out().contains("Spark 4.3.0"), outcome::toString);
    }
}
