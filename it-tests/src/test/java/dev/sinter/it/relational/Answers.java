package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs statements for the tests of this package. */
final class Answers {
    private Answers() {}

    /** Returns each row as its values with commas between them. */
    static List<String> rows(Sinter sinter, String sql) {
        return sinter.sql(sql).execute().toList().stream().map(Answers::text).toList();
    }

    static SinterException error(Sinter sinter, String sql) {
        return assertThrows(SinterException.class, () -> rows(sinter, sql), sql);
    }

    private static String text(Row row) {
        return IntStream.range(0, row.size())
                .mapToObj(i -> String.valueOf(row.get(i)))
                .collect(Collectors.joining(","));
    }
}
