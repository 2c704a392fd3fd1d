package dev.sinter.cli.shell;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes keywords, functions, tables, columns, and after a dot the fields of structs. */
final class Completion implements Completer {
    private static final String KEYWORDS = """
            SELECT DISTINCT FROM WHERE GROUP HAVING ORDER LIMIT OFFSET LATERAL VIEW OUTER INNER LEFT RIGHT FULL CROSS \
            JOIN USING UNION INTERSECT EXCEPT WITH VALUES CASE WHEN THEN ELSE BETWEEN NULL PARTITION OVER EXPLAIN \
            ANALYZE CODEGEN DESCRIBE SHOW TABLES FUNCTIONS""";

    private final Supplier<Sinter> session;

    /** The session is asked for each time, as {@code USE} changes which tables are in reach. */
    Completion(Supplier<Sinter> session) {
        this.session = session;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        for (String word : wordsLike(line.word())) {
            boolean endsWithSpace = false;
            candidates.add(new Candidate(word, word, null, null, null, null, endsWithSpace));
        }
    }

    /** Returns the words that have as many dots as the one typed. The line reader keeps those that match. */
    Collection<String> wordsLike(String typed) {
        Sinter sinter = session.get();
        String qualifier = typed.substring(0, typed.lastIndexOf('.') + 1);
        Map<String, String> words = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Consumer<String> offer = name -> words.putIfAbsent(name, qualifier + name);
        for (Row table : sinter.sql("SHOW TABLES").execute().toList()) {
            String name = String.valueOf(table.get("tableName"));
            DataType columns = columnsOf(name, sinter);
            fieldsAt(columns, qualifier).forEach(offer);
            fieldsAt(StructType.of(StructField.of(name, columns)), qualifier).forEach(offer);
        }
        if (qualifier.isEmpty()) {
            List.of(KEYWORDS.split(" ")).forEach(offer);
            sinter.sql("SHOW FUNCTIONS").execute().toList().forEach(row -> offer.accept(String.valueOf(row.get(0))));
        }
        return words.values().stream().filter(word -> word.matches("[\\w.]+")).toList();
    }

    private static DataType columnsOf(String table, Sinter sinter) {
        try {
            return sinter.validate("SELECT * FROM `" + table.replace("`", "``") + "`");
        } catch (SinterException unreadable) {
            return DataType.VOID; // The statement that reads the table will say why.
        }
    }

    /** Returns the names that may follow a path, which is empty or ends with a dot. */
    private static List<String> fieldsAt(DataType type, String path) {
        if (type instanceof ArrayType array) {
            return fieldsAt(array.elementType(), path);
        }
        if (!(type instanceof StructType struct)) {
            return List.of();
        }
        int dot = path.indexOf('.');
        return dot < 0
                ? struct.fields().stream().map(StructField::name).toList()
                : struct.indexesOf(path.substring(0, dot)).stream()
                        .flatMap(index -> fieldsAt(struct.field(index).type(), path.substring(dot + 1)).stream())
                        .toList();
    }
}
