package dev.sinter.it.differential;

import dev.sinter.it.differential.Sql.Role;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The qualified columns that a clause can see, and operands and conditions over them. None of these can fail, so a
 * statement that is made of them has one answer under any plan. Their values are few, so that many rows match.
 */
record Scope(Dice dice, List<String> integers, List<String> strings, List<String> arrays) {
    static Scope ofTable(Dice dice, Dataset dataset, String alias) {
        return new Scope(
                dice,
                columns(dataset, alias, type -> type.is("tinyint", "smallint", "int")),
                columns(dataset, alias, type -> type.is("string")),
                columns(dataset, alias, Type.of("array", Type.INT)::equals));
    }

    static Scope ofIntegers(Dice dice, String... columns) {
        return new Scope(dice, List.of(columns), List.of(), List.of());
    }

    private static List<String> columns(Dataset dataset, String alias, Predicate<Type> wanted) {
        return dataset.columns().stream()
                .filter(column -> wanted.test(column.type()))
                .map(column -> alias + "." + column.name())
                .toList();
    }

    Scope and(Scope other) {
        return new Scope(
                dice,
                Stream.concat(integers.stream(), other.integers.stream()).toList(),
                Stream.concat(strings.stream(), other.strings.stream()).toList(),
                Stream.concat(arrays.stream(), other.arrays.stream()).toList());
    }

    String column() {
        return dice.pick(integers);
    }

    /** Returns a column, or now and then something that is computed from one, which may gain or lose nulls. */
    Sql integer() {
        Sql column = Sql.leaf(Type.INT, column());
        return switch (dice.below(12)) {
            case 0, 1 -> call(Type.INT, "(", column, " % 3)");
            case 2 -> call(Type.INT, "coalesce(", column, ", 0)");
            case 3 -> call(Type.INT, "nullif(", column, ", 1)");
            default -> column;
        };
    }

    /** Returns a condition on these columns alone. */
    Sql filter() {
        return switch (dice.below(8)) {
            case 0 -> condition(integer(), dice.pick(" IS NULL", " IS NOT NULL"));
            case 1 ->
                condition(integer(), dice.pick(" IN ", " NOT IN "), dice.pick("(0, 1, 2)", "(-1, 3)", "(1, NULL)"));
            case 2 -> condition(integer(), comparison(), integer());
            case 3 -> condition(filter(), " OR ", filter());
            default -> condition(integer(), comparison(), String.valueOf(dice.below(4) - 1));
        };
    }

    /** Returns a condition that ties these columns to others, most often by an equality. */
    Sql tiedTo(Scope other) {
        Supplier<Sql> branch = () -> condition(filter(), " AND ", other.filter());
        return switch (dice.below(12)) {
            case 0, 1 -> condition(integer(), comparison(), other.integer());
            case 2 -> condition(tiedTo(other), " AND ", tiedTo(other));
            case 3 -> condition(equalTo(other), " OR ", dice.percent(50) ? tiedTo(other) : other.filter());
            case 4 -> condition(equalTo(other), " AND ", condition(branch.get(), " OR ", branch.get()));
            case 5 -> {
                Sql shared = equalTo(other);
                yield condition(condition(shared, " AND ", filter()), " OR ", condition(shared, " AND ", branch.get()));
            }
            default -> equalTo(other);
        };
    }

    private Sql equalTo(Scope other) {
        String equals = dice.percent(12) ? " <=> " : " = ";
        if (!strings.isEmpty() && !other.strings.isEmpty() && dice.percent(15)) {
            return condition(dice.pick(strings), equals, dice.pick(other.strings));
        }
        return condition(integer(), equals, other.integer());
    }

    String comparison() {
        return dice.pick(" = ", " <> ", " < ", " <= ", " > ", " >= ");
    }

    /** Returns an aggregate with an integer result. Those that count are not null over no rows. */
    Sql aggregate() {
        return switch (dice.below(7)) {
            case 0, 1 -> Sql.fixed("count(*)");
            case 2 -> Sql.fixed(dice.pick("count(", "count(DISTINCT "), integer(), ")");
            case 3 -> Sql.fixed("coalesce(sum(", integer(), "), count(*) - 1)");
            default -> Sql.fixed(dice.pick("sum(", "min(", "max("), integer(), ")");
        };
    }

    static Sql condition(Object... parts) {
        return call(Type.BOOLEAN, "(", Sql.fixed(parts), ")");
    }

    private static Sql call(Type type, Object... parts) {
        return new Sql(Role.CALL, type, List.of(parts));
    }
}
