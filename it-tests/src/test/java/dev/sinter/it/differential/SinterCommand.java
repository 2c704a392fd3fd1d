package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.sinter.it.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code sinter} command, which runs some statements that define views ahead of those that it is asked. */
record SinterCommand(List<String> options, List<String> prelude) implements Subject {
    static SinterCommand over(Dataset dataset, List<String> prelude) {
        List<String> options = new ArrayList<>(List.of("--format=json", "--keep-going"));
        dataset.settings().forEach((key, value) -> options.add("--set=" + key + "=" + value));
        return new SinterCommand(options, prelude);
    }

    SinterCommand with(List<String> more) {
        return new SinterCommand(Stream.concat(options.stream(), more.stream()).toList(), prelude);
    }

    @Override
    public List<Answer> answers(List<Sql> statements) {
        String script = Stream.concat(prelude.stream(), statements.stream().map(Sql::toString))
                .collect(Collectors.joining(";\n"));
        Outcome outcome = Outcome.ofSinter(
                Stream.concat(options.stream(), Stream.of(script)).toArray(String[]::new));
        List<Answer> answers = outcome.out().lines().map(Answer::parse).toList();
        assertEquals(prelude.size() + statements.size(), answers.size(), outcome::err);
        answers.subList(0, prelude.size()).forEach(answer -> assertFalse(answer.failed(), answer::message));
        return answers.subList(prelude.size(), answers.size());
    }
}
