package dev.sinter.it.differential;

import dev.sinter.Output;
import dev.sinter.Sinter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A dataset in a file of either format, often behind a view that takes it apart and puts it together again. */
final class StoredTable {
    static final String DEFINE = "CREATE OR REPLACE TEMPORARY VIEW ";

    private StoredTable() {}

    /** Writes the file, and returns the statements that give its rows, in order, the dataset's name. */
    static List<String> write(Dice dice, Dataset dataset, Path file) {
        String format = dice.pick("orc", "parquet");
        try (Sinter sinter = Sinter.create()) {
            sinter.sql(dataset.sql()).write(Output.file(file).withFormat(format));
        }
        String source = " USING " + format + " OPTIONS (path '" + file + "')";
        return dice.percent(60)
                ? List.of(DEFINE + Dataset.TABLE + source)
                : List.of(DEFINE + "stored" + source, DEFINE + Dataset.TABLE + view(dice, dataset));
    }

    private static String view(Dice dice, Dataset dataset) {
        List<String> names = dataset.columns().stream().map(Column::name).toList();
        String fromEitherSide =
                names.stream().map(name -> dice.pick("a.", "b.") + name).collect(Collectors.joining(", "));
        return dice.pick(
                " (" + String.join(", ", names) + ") AS TABLE stored",
                " AS SELECT whole.* FROM (SELECT struct(*) AS whole FROM stored)",
                " AS SELECT inline(array(struct(*))) FROM stored",
                " AS SELECT * FROM stored WHERE id < 5 UNION ALL SELECT * FROM stored WHERE id >= 5",
                " AS SELECT " + fromEitherSide + " FROM stored a JOIN stored b ON a.id = b.id");
    }
}
