package dev.sinter.it.differential;

import dev.sinter.it.differential.Sql.Role;
import java.util.ArrayList;
import java.util.List;

/** Makes joins of several tables, for a planner to reorder and to filter early, and queries that use a CTE twice. */
final class RandomJoins {
    private record Source(String sql, Scope scope) {}

    private final Dice dice;
    private final Dataset dataset;
    private int aliases;

    RandomJoins(Dice dice, Dataset dataset) {
        this.dice = dice;
        this.dataset = dataset;
    }

    Sql any() {
        return dice.percent(60) ? join(dice.several(3, 5, this::table)) : usingCteTwice();
    }

    private Sql usingCteTwice() {
        Sql definition = dice.percent(30) ? join(dice.times(2, this::table)) : join(List.of(table()));
        Sql query = switch (dice.below(4)) {
            case 0 ->
                Sql.fixed(
                        join(List.of(cte())),
                        dice.pick(" UNION ALL ", " UNION ", " EXCEPT ALL ", " INTERSECT "),
                        join(List.of(cte())));
            case 1 -> {
                Source outer = cte();
                Source inner = cte();
                yield Sql.fixed(
                        "SELECT * FROM " + outer.sql + " WHERE ",
                        outer.scope.integer(),
                        outer.scope.comparison() + "(SELECT ",
                        inner.scope.aggregate(),
                        " FROM " + inner.sql,
                        Sql.optional(" WHERE ", inner.scope.filter()),
                        ")");
            }
            case 2 -> join(List.of(cte(), table(), cte()));
            default -> join(List.of(cte(), cte()));
        };
        return Sql.of(Role.QUERY, "WITH shared AS (", definition, ") ", query);
    }

    /** Returns a query with the columns {@code k} and {@code v}. Each source is tied to one of those before it. */
    private Sql join(List<Source> sources) {
        boolean commas = dice.percent(35);
        List<Scope> visible = new ArrayList<>(List.of(sources.get(0).scope));
        List<Object> from = new ArrayList<>(List.of(sources.get(0).sql));
        List<Sql> conjuncts = new ArrayList<>();
        for (Source source : sources.subList(1, sources.size())) {
            Sql tie = source.scope.tiedTo(dice.pick(visible));
            String kind =
                    commas || dice.percent(55) ? "" : dice.pick(" LEFT", " LEFT", " RIGHT", " FULL", " SEMI", " ANTI");
            if (commas) {
                from.add(", " + source.sql);
                conjuncts.add(tie);
            } else {
                Scope either = dice.percent(50) ? source.scope : dice.pick(visible);
                Sql more = dice.percent(25) ? Sql.optional(" AND ", either.filter()) : Sql.NOTHING;
                from.add(Sql.optional(kind + " JOIN " + source.sql + " ON ", tie, more));
            }
            if (!kind.matches(" SEMI| ANTI")) {
                visible.add(source.scope);
            }
        }
        Scope all = visible.stream().reduce(Scope::and).orElseThrow();
        conjuncts.addAll(dice.several(0, 2, all::filter));
        return select(all, Sql.fixed(Sql.fixed(from.toArray()), where(conjuncts)));
    }

    private static Sql where(List<Sql> conjuncts) {
        List<Object> parts = new ArrayList<>();
        for (Sql conjunct : conjuncts) {
            parts.add(parts.isEmpty() ? Sql.fixed(" WHERE ", conjunct) : Sql.optional(" AND ", conjunct));
        }
        return Sql.optional(parts.toArray());
    }

    private Sql select(Scope scope, Sql from) {
        return dice.percent(35)
                ? Sql.of(
                        Role.QUERY,
                        "SELECT ",
                        scope.integer(),
                        " AS k, ",
                        scope.aggregate(),
                        " AS v FROM ",
                        from,
                        " GROUP BY 1")
                : Sql.of(Role.QUERY, "SELECT ", scope.integer(), " AS k, ", scope.integer(), " AS v FROM ", from);
    }

    private Source table() {
        String alias = "t" + ++aliases;
        return new Source(Dataset.TABLE + " " + alias, Scope.ofTable(dice, dataset, alias));
    }

    private Source cte() {
        String alias = "t" + ++aliases;
        return new Source("shared " + alias, Scope.ofIntegers(dice, alias + ".k", alias + ".v"));
    }
}
