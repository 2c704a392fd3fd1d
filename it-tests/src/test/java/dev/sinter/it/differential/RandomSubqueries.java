package dev.sinter.it.differential;

import static dev.sinter.it.differential.Scope.condition;

import dev.sinter.it.differential.Sql.Role;
import java.util.List;

/**
 * Makes queries with correlated subqueries, of the shapes that Spark takes: a subquery sees only the query just around
 * it, and not from an aggregate, a window or a sort; and one in {@code ON} is not scalar, and sees one side.
 */
final class RandomSubqueries {
    /** How many subqueries may be inside one another. */
    private static final int DEPTH = 2;

    private record Source(Sql sql, Scope scope) {}

    private final Dice dice;
    private final Dataset dataset;
    private int aliases;

    RandomSubqueries(Dice dice, Dataset dataset) {
        this.dice = dice;
        this.dataset = dataset;
    }

    Sql any() {
        Source outer = table();
        return switch (dice.below(10)) {
            case 0, 1, 2 -> {
                List<Sql> items = dice.several(1, 2, () -> value(outer.scope));
                yield query(
                        "SELECT id, ", Sql.list(items), " FROM ", outer.sql, optionalFilter(" WHERE ", outer.scope));
            }
            case 3, 4, 5 ->
                query(
                        "SELECT id FROM ",
                        outer.sql,
                        " WHERE ",
                        test(outer.scope, DEPTH),
                        optionalFilter(" AND ", outer.scope));
            case 6 -> inHaving(outer);
            case 7 -> inOn(outer, table());
            default -> lateral(outer);
        };
    }

    private Sql inHaving(Source outer) {
        String key = outer.scope.column();
        Scope group = Scope.ofIntegers(dice, key);
        Sql test =
                dice.percent(40) ? condition("count(*)", group.comparison(), scalar(group, DEPTH)) : test(group, DEPTH);
        return query("SELECT " + key + ", count(*) FROM ", outer.sql, " GROUP BY " + key + " HAVING ", test);
    }

    /** Spark's NOT IN heeds nulls only where it can leave the join's condition for a filter. */
    private Sql inOn(Source left, Source right) {
        Sql item = left.scope.and(right.scope).integer();
        String join = dice.pick(" JOIN ", " JOIN ", " LEFT JOIN ", " RIGHT JOIN ", " FULL JOIN ");
        Sql tie = left.scope.tiedTo(right.scope);
        String connective = dice.pick(" AND ", " AND ", " OR ");
        boolean negatable = join.equals(" JOIN ") && connective.equals(" AND ");
        Sql test = membership(dice.percent(50) ? left.scope : right.scope, 1, negatable);
        String columns = left.scope.column() + ", " + right.scope.column();
        return query(
                "SELECT " + columns + ", ", item, " FROM ", left.sql, join, right.sql, " ON ", tie, connective, test);
    }

    private Sql lateral(Source outer) {
        Source inner = derived(rows(outer.scope, DEPTH));
        Sql join = switch (dice.below(4)) {
            case 0 -> Sql.fixed(", LATERAL ", inner.sql);
            case 1 -> Sql.fixed(" LEFT JOIN LATERAL ", inner.sql, " ON true");
            default ->
                Sql.fixed(
                        dice.pick(" LEFT", "") + " JOIN LATERAL ",
                        inner.sql,
                        " ON ",
                        inner.scope.and(outer.scope).filter());
        };
        return query("SELECT id, k, v FROM ", outer.sql, join, optionalFilter(" WHERE ", inner.scope));
    }

    private Sql value(Scope outer) {
        return switch (dice.below(6)) {
            case 0 -> test(outer, DEPTH);
            case 1 ->
                Sql.fixed("CASE WHEN ", test(outer, 1), " THEN ", scalar(outer, 1), " ELSE ", outer.integer(), " END");
            default -> scalar(outer, DEPTH);
        };
    }

    /** Returns a condition with a subquery in it. */
    private Sql test(Scope outer, int depth) {
        return switch (dice.below(12)) {
            case 0, 1 -> condition(outer.integer(), outer.comparison(), scalar(outer, depth));
            case 2 -> condition(scalar(outer, depth), dice.pick(" IS NULL", " = 0"));
            case 3 -> condition(test(outer, depth), " OR ", outer.filter());
            case 4 ->
                condition(
                        dice.pick("", "NOT "),
                        condition(membership(outer, 1), dice.pick(" OR ", " AND "), membership(outer, 1)));
            case 5 ->
                condition(
                        "CASE WHEN ",
                        membership(outer, depth),
                        " THEN ",
                        outer.filter(),
                        " ELSE ",
                        outer.filter(),
                        " END");
            default -> membership(outer, depth);
        };
    }

    private Sql membership(Scope outer, int depth) {
        return membership(outer, depth, true);
    }

    private Sql membership(Scope outer, int depth, boolean negatable) {
        Sql rows = rows(outer, depth);
        String in = dice.pick(" IN (", negatable ? " NOT IN (" : " IN (");
        return switch (dice.below(7)) {
            case 0, 1, 2 -> condition(dice.pick("", "NOT ") + "EXISTS (", rows, ")");
            case 3 -> condition("(", outer.integer(), ", ", outer.integer(), ")" + in, rows, ")");
            default -> condition(outer.integer(), in + "SELECT v FROM ", derived(rows).sql, ")");
        };
    }

    /** Returns a subquery that has at most one row. */
    private Sql scalar(Scope outer, int depth) {
        Source table = table();
        Sql query = switch (dice.below(7)) {
            case 0 -> Sql.fixed("SELECT ", table.scope.integer(), " FROM ", table.sql, " WHERE id = ", outer.integer());
            case 1 -> Sql.fixed("SELECT v FROM ", derived(rows(outer, depth)).sql, " ORDER BY k DESC, v LIMIT 1");
            case 2, 3 ->
                Sql.fixed(
                        "SELECT ",
                        table.scope.aggregate(),
                        " FROM ",
                        table.sql,
                        where(table.scope, outer, depth),
                        optionalHaving());
            default -> {
                Source rows = derived(rows(outer, depth));
                yield Sql.fixed("SELECT ", rows.scope.aggregate(), " FROM ", rows.sql);
            }
        };
        return Sql.fixed("(", query, ")");
    }

    /** Returns a query that depends on the outer row, and has the integer columns {@code k} and {@code v}. */
    private Sql rows(Scope outer, int depth) {
        Sql rows = correlated(outer, depth);
        for (int i = dice.below(3); i > 0; i--) {
            rows = above(derived(rows), outer);
        }
        return rows;
    }

    private Sql correlated(Scope outer, int depth) {
        if (!outer.arrays().isEmpty() && dice.percent(15)) {
            String alias = alias();
            Scope elements = Scope.ofIntegers(dice, alias + ".pos", alias + ".col");
            String generator = "posexplode(" + dice.pick(outer.arrays()) + ") " + alias;
            Sql where = dice.percent(50) ? Sql.optional(" WHERE ", elements.tiedTo(outer)) : Sql.NOTHING;
            return pairs(elements.integer(), elements.integer(), generator, where);
        }
        Source table = table();
        if (dice.percent(20)) {
            Source other = table();
            Scope both = table.scope.and(other.scope);
            boolean inner = dice.percent(60);
            return pairs(
                    both.integer(),
                    both.integer(),
                    table.sql,
                    inner ? " JOIN " : " LEFT JOIN ",
                    other.sql,
                    " ON ",
                    other.scope.tiedTo(table.scope),
                    inner && dice.percent(40) ? Sql.fixed(" AND ", both.tiedTo(outer)) : where(both, outer, depth));
        }
        Sql value = dice.percent(15)
                ? Sql.fixed(dice.pick("coalesce(", "greatest("), table.scope.integer(), ", ", outer.integer(), ")")
                : table.scope.integer();
        return pairs(table.scope.integer(), value, table.sql, where(table.scope, outer, depth));
    }

    private Sql where(Scope inner, Scope outer, int depth) {
        Sql nested = depth > 1 && dice.percent(20) ? Sql.optional(" AND ", test(inner, depth - 1)) : Sql.NOTHING;
        return Sql.fixed(" WHERE ", inner.tiedTo(outer), optionalFilter(" AND ", inner.and(outer)), nested);
    }

    /** Puts an operator on top. Rows that tie in a sort are equal, so it does not matter which comes first. */
    private Sql above(Source input, Scope outer) {
        Scope scope = input.scope;
        return switch (dice.below(8)) {
            case 0 -> pairs(scope.integer(), scope.aggregate(), input.sql, " GROUP BY 1", optionalHaving());
            case 1 -> pairs(scope.aggregate(), scope.aggregate(), input.sql, optionalHaving());
            case 2 -> query("SELECT DISTINCT k, v FROM ", input.sql);
            case 3 ->
                pairs(
                        "k",
                        "v",
                        input.sql,
                        dice.pick(" ORDER BY k, v", " ORDER BY v DESC, k NULLS LAST") + " LIMIT " + (1 + dice.below(3)),
                        dice.percent(20) ? Sql.optional(" OFFSET 1") : Sql.NOTHING);
            case 4 -> {
                String function = dice.pick("row_number()", "rank()", "count(*)", "sum(v)", "lag(v)");
                yield pairs(
                        "k",
                        function + dice.pick(" OVER (ORDER BY k, v)", " OVER (PARTITION BY k ORDER BY v)"),
                        input.sql);
            }
            case 5 -> pairs("k", "v", input.sql, " WHERE ", scope.tiedTo(outer));
            default ->
                query(
                        pairs("k", "v", input.sql),
                        dice.pick(
                                " UNION ALL ", " UNION ", " INTERSECT ", " INTERSECT ALL ", " EXCEPT ", " EXCEPT ALL "),
                        dice.percent(70) ? correlated(outer, 1) : uncorrelated());
        };
    }

    private Sql uncorrelated() {
        Source table = table();
        return pairs(table.scope.integer(), table.scope.integer(), table.sql, optionalFilter(" WHERE ", table.scope));
    }

    private Sql optionalFilter(String keyword, Scope scope) {
        return dice.percent(25) ? Sql.optional(keyword, scope.filter()) : Sql.NOTHING;
    }

    private Sql optionalHaving() {
        return dice.percent(20) ? Sql.optional(" HAVING count(*)" + dice.pick(" > 1", " < 2")) : Sql.NOTHING;
    }

    private Source table() {
        String alias = alias();
        return new Source(Sql.fixed(Dataset.TABLE + " " + alias), Scope.ofTable(dice, dataset, alias));
    }

    private Source derived(Sql pairs) {
        String alias = alias();
        return new Source(Sql.fixed("(", pairs, ") " + alias), Scope.ofIntegers(dice, alias + ".k", alias + ".v"));
    }

    private String alias() {
        return "t" + ++aliases;
    }

    private static Sql pairs(Object key, Object value, Object... from) {
        return query("SELECT ", key, " AS k, ", value, " AS v FROM ", Sql.fixed(from));
    }

    private static Sql query(Object... parts) {
        return Sql.of(Role.QUERY, parts);
    }
}
