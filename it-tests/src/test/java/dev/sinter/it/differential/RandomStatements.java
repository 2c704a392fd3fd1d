package dev.sinter.it.differential;

import dev.sinter.it.differential.Sql.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes queries over a dataset by stacking one operator on another. Each has only one right answer: whatever depends on
 * the order of rows is given a total one.
 */
final class RandomStatements {
    /** A query or the table. No two of its rows agree on all the columns of its key, unless it has none. */
    private record Relation(Sql sql, List<Column> columns, List<Column> key) {
        Sql from() {
            return sql.role() == Role.FIXED ? sql : Sql.fixed("(", sql, ")");
        }
    }

    private final Dice dice;
    private final Relation table;
    private final RandomExpressions overTable;
    private final RandomExpressions constants;
    private int names;

    RandomStatements(Dice dice, Dataset dataset) {
        this.dice = dice;
        this.table = new Relation(
                Sql.fixed(Dataset.TABLE), dataset.columns(), dataset.columns().subList(0, 1));
        this.overTable = over(table);
        this.constants = new RandomExpressions(dice, List.of());
    }

    /** Returns a statement of any kind. */
    Sql any() {
        return switch (dice.below(4)) {
            case 0 -> expressions();
            case 1 -> accessPaths();
            case 2 -> rowWise();
            default -> relational();
        };
    }

    /** Returns a few expressions, often over few rows, since one error hides all the other rows. */
    Sql expressions() {
        List<Sql> calls = dice.percent(35)
                ? List.of(overTable.mistypedCall())
                : dice.several(
                        1, 3, () -> (dice.percent(10) ? constants : overTable).call("scalar", 1 + dice.below(3)));
        Sql list = Sql.fixed(calls.stream()
                .map(call -> Sql.optional(", ", Sql.of(Role.ITEM, call)))
                .toArray());
        Sql rows = dice.percent(30) ? Sql.fixed(" WHERE id % 4 = " + dice.below(4)) : Sql.NOTHING;
        return Sql.of(Role.QUERY, "SELECT id", list, " FROM ", table.from(), rows);
    }

    /** Returns a statement that uses only parts of nested columns, through generators and other operators. */
    Sql accessPaths() {
        List<Column> nested = table.columns.stream()
                .filter(column -> !column.type().children().isEmpty())
                .toList();
        Relation relation = new Relation(table.sql, nested, table.key);
        for (int i = dice.below(3); i > 0; i--) {
            relation = dice.percent(70) ? lateralViews(relation, 0) : project(relation, 0);
            if (dice.percent(15)) {
                relation = sort(relation, true);
            }
        }
        return (dice.percent(20) ? aggregate(relation) : project(relation, 0)).sql;
    }

    /** Returns a statement that looks at one row at a time. */
    Sql rowWise() {
        Relation relation = table;
        for (int i = dice.below(3); i >= 0; i--) {
            relation = rowWise(relation);
        }
        return relation.sql;
    }

    private Relation rowWise(Relation input) {
        return switch (dice.below(5)) {
            case 0, 1 -> lateralViews(input, dice.below(2));
            case 2 -> selectGenerator(input);
            default -> project(input, 1 + dice.below(2));
        };
    }

    private Sql relational() {
        Relation relation = dice.percent(50) ? table : rowWise(table);
        for (int i = dice.below(2); i >= 0; i--) {
            relation = switch (dice.below(11)) {
                case 0, 1 -> aggregate(relation);
                case 2 -> sort(relation, true);
                case 3 -> distinct(relation);
                case 4 -> setOperation(relation);
                case 5, 6 -> join(relation);
                case 7 -> subquery(relation);
                default -> window(relation);
            };
        }
        return switch (dice.below(4)) {
            case 0 -> rowWise(relation).sql;
            case 1 -> sort(relation, dice.percent(30)).sql;
            default -> relation.sql;
        };
    }

    private Relation project(Relation input, int depth) {
        RandomExpressions expressions = over(input);
        SelectList list = new SelectList(input);
        list.addSeveral(() -> depth == 0 || dice.percent(30) ? expressions.path() : expressions.call("scalar", depth));
        return list.select(input.key, input.from(), where(expressions, depth));
    }

    private Relation lateralViews(Relation input, int depth) {
        List<Column> visible = new ArrayList<>(input.columns);
        List<Column> generated = new ArrayList<>();
        List<Column> key = input.key;
        List<Sql> views = new ArrayList<>();
        for (int i = dice.below(2); i >= 0; i--) {
            boolean chained = generated.stream()
                    .anyMatch(column -> !column.type().children().isEmpty());
            Sql generator = new RandomExpressions(dice, chained ? generated : visible).call("generator", depth + 1);
            List<Column> columns = columnsOf(generator);
            String outer = dice.percent(25) ? "OUTER " : "";
            views.add(Sql.optional(
                    " LATERAL VIEW " + outer,
                    Sql.fixed(generator.parts().toArray()),
                    " " + name("v") + " AS " + names(columns)));
            boolean numbered = !key.isEmpty() && generator.toString().startsWith("pos");
            key = numbered ? concat(key, columns.subList(0, 1)) : List.of();
            visible.addAll(columns);
            generated.addAll(columns);
        }
        RandomExpressions all = new RandomExpressions(dice, visible);
        RandomExpressions fresh = new RandomExpressions(dice, generated);
        SelectList list = new SelectList(new Relation(input.sql, visible, key));
        list.addSeveral(() -> (dice.percent(70) ? fresh : all).path());
        return list.select(key, input.from(), Sql.fixed(views.toArray()), where(dice.percent(50) ? fresh : all, depth));
    }

    private Relation selectGenerator(Relation input) {
        RandomExpressions expressions = over(input);
        Sql generator = expressions.call("generator", 1 + dice.below(2));
        List<Column> columns = columnsOf(generator);
        SelectList list = new SelectList(input);
        list.items.add(Sql.fixed(Sql.fixed(generator.parts().toArray()), " AS (" + names(columns) + ")"));
        list.columns.addAll(columns);
        return list.select(List.of(), input.from(), where(expressions, 1));
    }

    private Relation aggregate(Relation input) {
        RandomExpressions expressions = over(input);
        SelectList list = new SelectList();
        List<Sql> keys = dice.several(0, 2, () -> Sql.fixed(expressions.of("O", dice.below(2))));
        List<Column> key = keys.stream()
                .map(sql -> list.add(sql, ((Sql) sql.parts().get(0)).type()))
                .toList();
        list.addSeveral(() -> {
            Sql call = expressions.call(dice.pick("aggregate", "grouped"), 1 + dice.below(2));
            return new Sql(Role.FIXED, call.type(), call.parts());
        });
        Sql grouping = Sql.fixed(keys.isEmpty() ? "" : keys.size() == 1 ? " GROUP BY 1" : " GROUP BY 1, 2");
        if (!keys.isEmpty() && dice.percent(25)) {
            grouping = Sql.fixed(grouping, dice.pick(" WITH ROLLUP", " WITH CUBE"));
            key = List.of();
        }
        Sql having = dice.percent(15) ? Sql.optional(" HAVING count(*) > 1") : Sql.NOTHING;
        return list.select(key, input.from(), where(expressions, 1), grouping, having);
    }

    private Relation distinct(Relation input) {
        RandomExpressions expressions = over(input);
        SelectList list = new SelectList();
        list.addSeveral(() -> expressions.of("O", dice.below(2)));
        return new Relation(
                Sql.of(Role.QUERY, "SELECT DISTINCT ", Sql.list(list.items), " FROM ", input.from()),
                list.columns,
                list.columns);
    }

    private Relation sort(Relation input, boolean limited) {
        if (input.key.isEmpty()) {
            return project(input, 0);
        }
        RandomExpressions expressions = over(input);
        SelectList list = new SelectList(input);
        list.addSeveral(expressions::path);
        String limit = limited ? " LIMIT " + dice.below(9) + (dice.percent(25) ? " OFFSET 2" : "") : "";
        Relation sorted = list.select(input.key, input.from(), totalOrder(input), limit);
        return new Relation(Sql.of(Role.ORDERED_QUERY, sorted.sql.parts().toArray()), sorted.columns, sorted.key);
    }

    private Sql totalOrder(Relation input) {
        RandomExpressions expressions = over(input);
        List<Sql> keys = dice.several(0, 2, () -> Sql.optional(sortKey(expressions), ", "));
        return Sql.fixed(" ORDER BY ", Sql.fixed(keys.toArray()), names(input.key));
    }

    /** A bare integer would be a position, so the key is wrapped. */
    private Sql sortKey(RandomExpressions expressions) {
        return Sql.fixed(
                "coalesce(",
                expressions.of("O", dice.below(2)),
                ")",
                dice.pick("", " DESC", " NULLS LAST", " DESC NULLS FIRST"));
    }

    private Relation setOperation(Relation left) {
        String operator = dice.pick("UNION ALL", "UNION", "INTERSECT", "INTERSECT ALL", "EXCEPT", "EXCEPT ALL");
        RandomExpressions leftSide = over(left);
        RandomExpressions rightSide = over(table);
        SelectList first = new SelectList();
        SelectList second = new SelectList();
        for (Sql item : dice.several(1, 2, () -> leftSide.of(operator.equals("UNION ALL") ? "T" : "X", 0))) {
            first.add(item, item.type());
            second.add(rightSide.of(item.type(), dice.below(2)), item.type());
        }
        Sql sql = Sql.of(
                Role.QUERY,
                first.select(List.of(), left.from()).sql,
                " " + operator + " ",
                second.select(List.of(), table.from(), where(rightSide, 1)).sql);
        return new Relation(sql, first.columns, operator.endsWith("ALL") ? List.of() : first.columns);
    }

    private Relation join(Relation left) {
        Sql leftKey = over(left).of("O", dice.below(2));
        Relation right = renamedTable(leftKey.type());
        String kind = dice.pick("INNER", "INNER", "LEFT", "RIGHT", "FULL", "LEFT SEMI", "LEFT ANTI");
        List<Column> both = concat(left.columns, right.columns);
        Sql condition = Sql.fixed(
                leftKey,
                dice.pick(" = ", " = ", " = ", " <=> ", " < ")
                        + right.columns.get(1).name(),
                dice.percent(40) ? Sql.optional(" AND ", new RandomExpressions(dice, both).of("boolean", 1)) : "");
        List<Column> key = left.key.isEmpty() ? List.of() : concat(left.key, right.key);
        Relation joined = kind.startsWith("LEFT ") ? left : new Relation(left.sql, both, key);
        RandomExpressions expressions = over(joined);
        SelectList list = new SelectList(joined);
        list.addSeveral(expressions::path);
        return list.select(
                joined.key, left.from(), " " + kind + " JOIN ", right.from(), " ON ", condition, where(expressions, 1));
    }

    private Relation subquery(Relation input) {
        Sql probe = over(input).of("A", 0);
        Relation inner = renamedTable(probe.type());
        String column = inner.columns.get(1).name();
        Sql test = switch (dice.below(3)) {
            case 0 -> Sql.fixed(probe, dice.pick(" IN", " NOT IN"), " (SELECT " + column + " FROM ", inner.from(), ")");
            case 1 -> Sql.fixed(probe, " < (SELECT max(" + column + ") FROM ", inner.from(), ")");
            default ->
                Sql.fixed(
                        dice.pick("", "NOT "),
                        "EXISTS (SELECT 1 FROM ",
                        inner.from(),
                        " WHERE " + column + " IS NULL)");
        };
        SelectList list = new SelectList(input);
        list.addSeveral(over(input)::path);
        return list.select(input.key, input.from(), " WHERE ", test);
    }

    /** Returns some of the table under new names: its key, a column of the given type, and others. */
    private Relation renamedTable(Type second) {
        RandomExpressions expressions = over(table);
        SelectList list = new SelectList();
        Column id = list.add(Sql.fixed("id"), Type.INT);
        list.add(expressions.of(second, 0), second);
        list.addSeveral(expressions::path);
        return list.select(List.of(id), table.from(), where(expressions, 1));
    }

    private Relation window(Relation input) {
        RandomExpressions expressions = over(input);
        SelectList list = new SelectList(input);
        list.addSeveral(() -> windowCall(input, expressions));
        return list.select(input.key, input.from());
    }

    private Sql windowCall(Relation input, RandomExpressions expressions) {
        boolean total = !input.key.isEmpty() && dice.percent(65);
        String section = total ? dice.pick("positional", "framed", "aggregate") : dice.pick("ranking", "aggregate");
        Sql call = expressions.call(section, 1);
        Sql partition = dice.percent(60) ? Sql.optional("PARTITION BY ", expressions.of("O", 0)) : Sql.NOTHING;
        Sql order = total ? totalOrder(input) : Sql.fixed(" ORDER BY ", sortKey(expressions));
        String frame = "";
        if (section.equals("aggregate") && dice.percent(30)) {
            order = Sql.fixed(
                    " ORDER BY coalesce(",
                    expressions.of("N", 0),
                    dice.pick(")", ") DESC", ") NULLS LAST"),
                    " RANGE BETWEEN " + dice.pick("2 PRECEDING", "CURRENT ROW") + " AND 1 FOLLOWING");
        } else if (section.matches("framed|aggregate") && dice.percent(70)) {
            frame = total
                    ? " ROWS BETWEEN " + dice.pick("UNBOUNDED PRECEDING", "2 PRECEDING", "1 PRECEDING") + " AND "
                            + dice.pick("1 PRECEDING", "CURRENT ROW", "2 FOLLOWING", "UNBOUNDED FOLLOWING")
                    : " RANGE BETWEEN CURRENT ROW AND " + dice.pick("CURRENT ROW", "UNBOUNDED FOLLOWING");
        }
        Sql function = Sql.fixed(call.parts().toArray());
        return new Sql(Role.FIXED, call.type(), List.of(function, " OVER (", partition, order, frame + ")"));
    }

    private Sql where(RandomExpressions expressions, int depth) {
        if (!dice.percent(35)) {
            return Sql.NOTHING;
        }
        return depth == 0
                ? Sql.optional(" WHERE ", expressions.path(), " IS NOT NULL")
                : Sql.optional(" WHERE ", expressions.of("boolean", depth));
    }

    private RandomExpressions over(Relation relation) {
        return new RandomExpressions(dice, relation.columns);
    }

    private List<Column> columnsOf(Sql generator) {
        return generator.type().children().stream()
                .map(type -> new Column(name("g"), type))
                .toList();
    }

    private String name(String prefix) {
        return prefix + ++names;
    }

    private static String names(List<Column> columns) {
        return String.join(", ", columns.stream().map(Column::name).toList());
    }

    private static List<Column> concat(List<Column> first, List<Column> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The items of a SELECT, and the columns that they give. */
    private final class SelectList {
        final List<Sql> items = new ArrayList<>();
        final List<Column> columns = new ArrayList<>();

        SelectList() {}

        /** Starts with the input's key, and a few more of its columns for the operators above. */
        SelectList(Relation input) {
            Stream.concat(input.key.stream(), dice.several(1, 2, () -> dice.pick(input.columns)).stream())
                    .distinct()
                    .forEach(column -> {
                        items.add(Sql.fixed(column.name()));
                        columns.add(column);
                    });
        }

        Column add(Sql expression, Type type) {
            Column column = new Column(name("c"), type);
            items.add(Sql.fixed(expression, " AS " + column.name()));
            columns.add(column);
            return column;
        }

        void addSeveral(Supplier<Sql> maker) {
            dice.several(1, 3, maker).forEach(expression -> add(expression, expression.type()));
        }

        Relation select(List<Column> key, Object... from) {
            return new Relation(
                    Sql.of(Role.QUERY, "SELECT ", Sql.list(items), " FROM ", Sql.fixed(from)), columns, key);
        }
    }
}
