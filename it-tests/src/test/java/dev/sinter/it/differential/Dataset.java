package dev.sinter.it.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The table {@code input}, whose first column numbers its rows, and the settings under which it is queried. */
record Dataset(List<Column> columns, List<List<String>> rows, Map<String, String> settings) {
    static final String TABLE = "input";
    private static final String ANSI = "spark.sql.ansi.enabled";
    static final int ROWS = 12;

    /** A column of each simple type, second ones of the commonest, and some of random nested types. */
    static Dataset random(Dice dice) {
        RandomValues values = new RandomValues(dice);
        List<Type> types = new ArrayList<>(Type.ATOMS);
        for (String common : List.of("int", "string", "double", "array<string>", "array<int>", "map<string,int>")) {
            types.add(Type.parse(common));
        }
        types.add(Type.of("array", values.type(0)));
        types.addAll(dice.times(6, () -> values.nestedType(2 + dice.below(2))));

        List<Column> columns = new ArrayList<>(List.of(new Column("id", Type.INT)));
        for (Type type : types) {
            columns.add(new Column(type.name().substring(0, 3) + columns.size(), type));
        }
        // Readers have short cuts for columns that have no nulls, or only one value.
        List<Supplier<String>> makers = new ArrayList<>();
        for (Type type : types) {
            String repeated = values.valueOrNull(type);
            makers.add(
                    dice.percent(5)
                            ? () -> repeated
                            : dice.percent(20) ? () -> values.value(type) : () -> values.valueOrNull(type));
        }
        List<List<String>> rows = new ArrayList<>();
        for (int id = 0; id < ROWS; id++) {
            List<String> row = new ArrayList<>(List.of(String.valueOf(id)));
            makers.forEach(maker -> row.add(maker.get()));
            rows.add(row);
        }
        return new Dataset(
                columns,
                rows,
                new TreeMap<>(Map.of(
                        ANSI,
                        dice.pick("true", "false"),
                        "spark.sql.session.timeZone",
                        dice.pick("UTC", "UTC", "America/Los_Angeles", "Asia/Kolkata"))));
    }

    boolean isAnsi() {
        return Boolean.parseBoolean(settings.get(ANSI));
    }

    /** Returns a query that gives the table. */
    String sql() {
        return sql(column -> true);
    }

    /** Returns a statement that needs no table, because it brings along the columns that it names. */
    String inlinedInto(String statement) {
        String table = sql(column -> Pattern.compile("\\b" + column.name() + "\\b", Pattern.CASE_INSENSITIVE)
                .matcher("id " + statement)
                .find());
        return "WITH " + TABLE + " AS (" + table + ") " + statement;
    }

    private String sql(Predicate<Column> wanted) {
        List<Integer> kept = IntStream.range(0, columns.size())
                .filter(i -> wanted.test(columns.get(i)))
                .boxed()
                .toList();
        return rows.stream()
                        .map(row -> kept.stream().map(row::get).collect(Collectors.joining(", ", "(", ")")))
                        .collect(Collectors.joining(", ", "SELECT * FROM VALUES ", " AS t"))
                + kept.stream().map(i -> columns.get(i).name()).collect(Collectors.joining(", ", "(", ")"));
    }
}
