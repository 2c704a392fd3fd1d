package dev.sinter.benchmarks.workload;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.StreamSupport;

/** The tables and queries of TPC-H. */
public final class Tpch {
    public static final List<String> TABLES =
            List.of("customer", "lineitem", "nation", "orders", "part", "partsupp", "region", "supplier");

    private static final int QUERIES = 22;

    private Tpch() {}

    /** Reads the queries from Spark's test jar. Their results are small enough to compare whole. */
    public static List<Workload> queries(Path jar) throws IOException {
        List<Workload> queries = new ArrayList<>();
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            for (int n = 1; n <= QUERIES; n++) {
                String sql = Files.readString(files.getPath("tpch", "q" + n + ".sql"));
                queries.add(new Workload("q" + n, sql, sql));
            }
        }
        return queries;
    }

    /** Generates one part of a table, counted from 0, as lines in which a bar ends each field. */
    public static Iterator<String> lines(String table, double scale, int part, int parts) {
        Iterable<? extends TpchEntity> rows = TpchTable.getTable(table).createGenerator(scale, part + 1, parts);
        return StreamSupport.stream(rows.spliterator(), false)
                .map(TpchEntity::toLine)
                .iterator();
    }

    /** Returns the query that gives a table's columns, from a view whose column {@code value} has its lines. */
    public static String parsing(String table, String view) {
        List<? extends TpchColumn<?>> columns = TpchTable.getTable(table).getColumns();
        String casts = Statements.listed(
                columns.size(),
                ", ",
                i -> "cast(fields[%s] AS %s) AS %s"
                        .formatted(i, typeOf(columns.get(i)), columns.get(i).getColumnName()));
        return "SELECT " + casts + " FROM (SELECT split(value, '[|]') AS fields FROM " + view + ")";
    }

    private static String typeOf(TpchColumn<?> column) {
        return switch (column.getType().getBase()) {
            case IDENTIFIER -> "bigint";
            case INTEGER -> "int";
            case DOUBLE -> "decimal(12, 2)";
            case DATE -> "date";
            case VARCHAR -> "string";
        };
    }
}
