package dev.sinter.it.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Plan;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every recorded query, once printed, parses as the same tree or at least gives the same answer. */
class RoundTripTest {
    @OnBothBackends
    void everyRecordedQueryPrintsAsItself(String backend) throws IOException {
        int same = 0;
        int reworded = 0;
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (RecordedCase recorded : recordedCases()) {
                Plan plan;
                try {
                    plan = Plan.parse(recorded.sql());
                } catch (SinterException noQuery) {
                    continue;
                }
                String printed = plan.toSql();
                Plan again = Plan.parse(printed);
                assertEquals(printed, again.toSql(), recorded.sql());
                if (plan.equals(again)) {
                    same++;
                    continue;
                }
                reworded++;
                Sinter session = sinter;
                for (Map.Entry<Object, Object> setting : recorded.settings().entrySet()) {
                    session = session.with(
                            setting.getKey().toString(), setting.getValue().toString());
                }
                assertEquals(
                        answer(session, recorded.sql()), answer(session, printed), recorded.sql() + "\n" + printed);
            }
        }
        assertTrue(same > 2_000 && reworded < same / 20, same + " the same, and " + reworded + " reworded");
    }

    private static List<RecordedCase> recordedCases() throws IOException {
        List<RecordedCase> cases = new ArrayList<>();
        for (Path file : Fixtures.files(Fixtures.CONFORMANCE.resolve("cases"))) {
            if (file.toString().endsWith(".jsonl")) {
                Files.readAllLines(file).stream()
                        .filter(line -> !line.isEmpty())
                        .map(RecordedCase::new)
                        .forEach(cases::add);
            }
        }
        return cases;
    }

    /** Returns how often each row comes, or the error's condition. */
    private static Object answer(Sinter sinter, String sql) {
        try {
            List<Row> rows = sinter.sql(sql).execute().toList();
            return rows.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        } catch (SinterException error) {
            return error.condition();
        }
    }
}
