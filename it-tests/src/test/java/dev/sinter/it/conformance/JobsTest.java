package dev.sinter.it.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.it.Fixtures;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each file of {@code jobs} as one script. Its lines are cases, each of which builds on those before. */
class JobsTest {
    static Stream<Arguments> jobs() {
        return Fixtures.files(Fixtures.CONFORMANCE.resolve("jobs")).stream()
                .flatMap(job -> Fixtures.BACKENDS.stream().map(backend -> Arguments.of(job, backend)));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void answersAsSparkDoes(Path job, String backend, @TempDir Path scratch) throws IOException {
        List<RecordedCase> cases =
                Files.readAllLines(job).stream().map(RecordedCase::new).toList();
        String script = cases.stream()
                .map(RecordedCase::sql)
                .collect(Collectors.joining(";\n"))
                .replace("@scratch@", scratch.toString());
        List<String> answers = Outcome.ofSinter("--format=json", "--keep-going", "--backend=" + backend, script)
                .out()
                .lines()
                .toList();
        assertEquals(cases.size(), answers.size());
        assertEquals(
                "",
                IntStream.range(0, cases.size())
                        .mapToObj(i -> cases.get(i)
                                .difference(answers.get(i))
                                .map(why -> cases.get(i).sql() + "\n    " + why + "\n"))
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining()));
    }
}
