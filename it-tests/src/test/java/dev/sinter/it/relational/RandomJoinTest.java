package dev.sinter.it.relational;

import static dev.sinter.it.relational.Answers.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares joins of every kind, building on either side, with two loops over plain lists. */
class RandomJoinTest {
    private static final List<String> KINDS = List.of("INNER", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI");
    private static final Item ABSENT = new Item(null, null, null);

    private record Item(Integer id, Integer k, Integer v) {}

    private record Condition(String sql, BiPredicate<Item, Item> holds) {}

    private static final List<Condition> ON = List.of(
            new Condition("a.k = b.k", RandomJoinTest::equalKeys),
            new Condition("a.k * 1000003L = b.k * 1000003L", RandomJoinTest::equalKeys),
            new Condition("string(b.k) = string(a.k)", RandomJoinTest::equalKeys),
            new Condition("array(a.k) = array(b.k)", (a, b) -> Objects.equals(a.k, b.k)),
            new Condition("a.k <=> b.k", (a, b) -> Objects.equals(a.k, b.k)),
            new Condition("a.k = b.k AND a.s.v = b.s.v", (a, b) -> equalKeys(a, b) && a.v != null && a.v.equals(b.v)),
            new Condition("a.k = b.k AND a.s.v < b.s.v", (a, b) -> equalKeys(a, b) && less(a.v, b.v)),
            new Condition(
                    "a.k = b.k AND a.s.v < 2 AND 0 < b.s.v", (a, b) -> equalKeys(a, b) && less(a.v, 2) && less(0, b.v)),
            new Condition("a.k <> 0 AND 6 DIV a.k = b.k", (a, b) -> less(0, a.k) && Objects.equals(6 / a.k, b.k)),
            new Condition("a.k < b.k", (a, b) -> less(a.k, b.k)));

    /** The first two do without the right side's columns. */
    private static final List<Condition> WHERE = List.of(
            new Condition("true", (a, b) -> true),
            new Condition("a.s.v < 3", (a, b) -> less(a.v, 3)),
            new Condition("b.k < 4", (a, b) -> less(b.k, 4)),
            new Condition("b.s IS NULL", (a, b) -> b.v == null),
            new Condition("coalesce(a.k, 0) < 3", (a, b) -> a.k == null || a.k < 3));

    private static boolean equalKeys(Item a, Item b) {
        return a.k != null && a.k.equals(b.k);
    }

    private static boolean less(Integer a, Integer b) {
        return a != null && b != null && a < b;
    }

    @OnBothBackends
    void givesWhatNestedLoopsGive(String backend) {
        Random random = new Random(backend.hashCode());
        try (Sinter sinter = Sinter.builder().backend(backend).threads(3).build()) {
            for (String kind : KINDS) {
                for (Condition on : ON) {
                    int larger = (ON.indexOf(on) + Fixtures.BACKENDS.indexOf(backend)) % 2;
                    boolean givesPairs = !kind.equals("SEMI") && !kind.equals("ANTI");
                    Condition where = WHERE.get(random.nextInt(givesPairs ? WHERE.size() : 2));
                    List<Item> left = items(random, random.nextInt(larger == 0 ? 30 : 6));
                    List<Item> right = items(random, random.nextInt(larger == 1 ? 30 : 6));
                    String sql = "SELECT a.id, a.s.v" + (givesPairs ? ", b.id, b.s.v" : "") + " FROM "
                            + table(left, larger == 0) + " a " + kind + " JOIN " + table(right, larger == 1) + " b ON "
                            + on.sql + " WHERE " + where.sql;
                    Sinter session = sinter.with("sinter.optimizer.enabled", String.valueOf(random.nextInt(4) > 0));
                    assertEquals(
                            expected(kind, left, right, on, where).stream()
                                    .sorted()
                                    .toList(),
                            rows(session, sql).stream().sorted().toList(),
                            sql);
                }
            }
        }
    }

    private static List<Item> items(Random random, int count) {
        return IntStream.range(0, count)
                .mapToObj(id -> new Item(
                        id,
                        random.nextInt(6) == 0 ? null : random.nextInt(7),
                        random.nextInt(6) == 0 ? null : random.nextInt(4)))
                .toList();
    }

    /** The length of the range is what tells the planner which side is larger. */
    private static String table(List<Item> items, boolean large) {
        String keys = items.stream().map(item -> item.k + ", ").collect(Collectors.joining());
        String values = items.stream().map(item -> item.v + ", ").collect(Collectors.joining());
        return "(SELECT id, k, if(v IS NULL, NULL, struct(id, v)) AS s FROM (SELECT id, get(array(" + keys
                + "0), int(id)) AS k, get(array(" + values + "0), int(id)) AS v FROM range("
                + (large ? 1000 : items.size()) + ") WHERE id < " + items.size() + "))";
    }

    private static List<String> expected(
            String kind, List<Item> left, List<Item> right, Condition on, Condition where) {
        List<List<Item>> joined = new ArrayList<>();
        boolean givesPairs = !kind.equals("SEMI") && !kind.equals("ANTI");
        for (Item a : left) {
            List<Item> partners =
                    right.stream().filter(b -> on.holds.test(a, b)).toList();
            if (givesPairs) {
                partners.forEach(b -> joined.add(List.of(a, b)));
            }
            if (partners.isEmpty() ? List.of("LEFT", "FULL", "ANTI").contains(kind) : kind.equals("SEMI")) {
                joined.add(List.of(a, ABSENT));
            }
        }
        for (Item b : right) {
            if (List.of("RIGHT", "FULL").contains(kind) && left.stream().noneMatch(a -> on.holds.test(a, b))) {
                joined.add(List.of(ABSENT, b));
            }
        }
        return joined.stream()
                .filter(pair -> where.holds.test(pair.get(0), pair.get(1)))
                .map(pair -> pair.stream()
                        .limit(givesPairs ? 2 : 1)
                        .map(item -> item.id + "," + item.v)
                        .collect(Collectors.joining(",")))
                .toList();
    }
}
