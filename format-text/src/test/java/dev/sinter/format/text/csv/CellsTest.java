package dev.sinter.format.text.csv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.univocity.parsers.csv.UnescapedQuoteHandling;
import dev.sinter.format.text.io.Bytes;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellsTest {
    private static final List<String> PIECES =
            List.of(",", ",", "\t", "\"", "\"", "\\", " ", "a", "é", "\u001b", "long enough", "\"q,\n\"");

    @Test
    void cutsARecordInPlaceOnlyAsUnivocityDoes() {
        Random random = new Random(1);
        int compared = 0;
        for (int syntaxes = 0; syntaxes < 40; syntaxes++) {
            CsvDialect dialect = new CsvDialect(
                    random.nextBoolean() ? "," : "\t",
                    '"',
                    random.nextBoolean() ? '"' : '\\',
                    random.nextBoolean(),
                    random.nextBoolean(),
                    random.nextBoolean()
                            ? UnescapedQuoteHandling.RAISE_ERROR
                            : UnescapedQuoteHandling.STOP_AT_DELIMITER);
            Cells cells = new Cells(dialect, true);
            for (int records = 0; records < 1000; records++) {
                String text = random.ints(1 + random.nextInt(7), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining());
                byte[] record = Bytes.of(text);
                boolean isOneRecord = text.indexOf('\n') < 0 || text.matches("\"q,\n\"[^\n]*");
                if (isOneRecord && cells.splitInPlace(record, 0, record.length, Integer.MAX_VALUE)) {
                    List<String> inPlace = shown(cells);
                    assertTrue(cells.parse(record, 0, record.length), text);
                    assertEquals(shown(cells), inPlace, text + " in " + dialect);
                    compared++;
                }
            }
        }
        assertTrue(compared > 10_000, compared + " records were compared");
    }

    private static List<String> shown(Cells cells) {
        return IntStream.range(0, cells.count())
                .mapToObj(cell -> cells.isMissing(cell) ? "missing" : cells.quoted(cell))
                .toList();
    }
}
