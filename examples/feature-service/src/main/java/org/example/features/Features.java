package org.example.features;

import dev.sinter.Input;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The features that a file of SQL computes from an order. Any thread may ask for them while one reloads the file. */
final class Features {
    private static final StructType ORDER = StructType.parse("""
            user_id BIGINT, currency STRING, items ARRAY<STRUCT<quantity: INT, price: DOUBLE>>,
            attributes MAP<STRING, STRING>""");

    private final Sinter sinter;
    private final Path file;
    private String lastRead;
    private volatile Transform transform;

    Features(Sinter sinter, Path file) throws IOException {
        this.sinter = sinter;
        this.file = file;
        this.lastRead = Files.readString(file);
        this.transform = compile(lastRead);
    }

    /** Returns a JSON object for each row that the statement gives. */
    List<String> of(byte[] order) {
        List<Row> rows = transform.evaluate(Input.json(order));
        return rows.stream().map(row -> row.getString(0)).toList();
    }

    /** Calls that are under way end with the old statement, whose code is then unloaded. */
    void reload() {
        try {
            String sql = Files.readString(file);
            if (!sql.equals(lastRead)) {
                lastRead = sql;
                transform = compile(sql);
                System.out.println("Reloaded");
            }
        } catch (IOException | SinterException problem) {
            System.out.println("Kept the last statement: " + problem.getMessage());
        }
    }

    private Transform compile(String sql) {
        // By itself first, so that an error has its line and column in the file.
        sinter.validate(ORDER, sql);
        Transform compiled = sinter.transform(ORDER, "SELECT to_json(struct(*)) FROM (" + sql + "\n)");
        // The first call generates the code, which no request should wait for.
        compiled.evaluate(Input.json("{}"));
        return compiled;
    }
}
