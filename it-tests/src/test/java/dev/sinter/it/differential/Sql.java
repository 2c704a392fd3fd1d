package dev.sinter.it.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** SQL text that remembers how it was put together, so that it can be made smaller. Parts are strings or more of it. */
record Sql(Role role, Type type, List<Object> parts) {
    enum Role {
        /** Stays as it is, but for what is inside it. */
        FIXED,
        /** May be left out. */
        OPTIONAL,
        /** An expression that computes nothing, or nothing that can fail. */
        LEAF,
        /** May give way to an expression of the same type inside it. */
        CALL,
        /** A place where any expression inside it will do. */
        ITEM,
        /** May give way to a query inside it. */
        QUERY,
        /** A query that gives its rows in a total order. */
        ORDERED_QUERY
    }

    static final Sql NOTHING = fixed();

    static Sql of(Role role, Object... parts) {
        return new Sql(role, Type.UNKNOWN, List.of(parts));
    }

    static Sql fixed(Object... parts) {
        return of(Role.FIXED, parts);
    }

    static Sql optional(Object... parts) {
        return of(Role.OPTIONAL, parts);
    }

    static Sql leaf(Type type, Object... parts) {
        return new Sql(Role.LEAF, type, List.of(parts));
    }

    /** Returns items with commas between them, all but the first of which may be left out. */
    static Sql list(List<?> items) {
        List<Object> parts = new ArrayList<>();
        for (Object item : items) {
            parts.add(parts.isEmpty() ? item : optional(", ", item));
        }
        return new Sql(Role.FIXED, Type.UNKNOWN, parts);
    }

    long count(Role wanted) {
        return all(wanted).count();
    }

    Stream<Sql> all(Role wanted) {
        return Stream.concat(Stream.of(this), descendants()).filter(node -> node.role == wanted);
    }

    /** Returns the parts that are SQL. */
    Stream<Sql> operands() {
        return parts.stream().filter(Sql.class::isInstance).map(Sql.class::cast);
    }

    Sql firstOperand() {
        return operands().findFirst().orElse(NOTHING);
    }

    /** Returns this node's own text, with each part that is SQL standing as its type: {@code abs({int})}. */
    String outline() {
        return parts.stream()
                .map(part -> part instanceof Sql sql ? "{" + sql.type.sql() + "}" : part.toString())
                .collect(Collectors.joining());
    }

    /** Returns this with each part that is SQL replaced. */
    Sql withParts(UnaryOperator<Sql> change) {
        return new Sql(
                role,
                type,
                parts.stream()
                        .map(part -> part instanceof Sql sql ? change.apply(sql) : part)
                        .toList());
    }

    /** Returns everything that one simplification makes of this. Some of it is no longer valid. */
    Stream<Sql> simplifications() {
        return withOneReplaced(Sql::replacements);
    }

    /** Returns this without each of its optional parts in turn. */
    Stream<Sql> shortenings() {
        return withOneReplaced(node -> node.role == Role.OPTIONAL ? Stream.of(NOTHING) : Stream.empty());
    }

    private Stream<Sql> withOneReplaced(Function<Sql, Stream<Sql>> replacements) {
        Stream<Sql> all = replacements.apply(this);
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Sql part) {
                int index = i;
                all = Stream.concat(all, part.withOneReplaced(replacements).map(simpler -> with(index, simpler)));
            }
        }
        return all;
    }

    private Stream<Sql> replacements() {
        return switch (role) {
            case FIXED, LEAF -> Stream.empty();
            case OPTIONAL -> Stream.of(NOTHING);
            case CALL -> descendants().filter(node -> node.isExpression() && node.type.equals(type));
            case ITEM -> descendants().filter(Sql::isExpression).map(node -> of(Role.ITEM, node));
            case QUERY, ORDERED_QUERY -> descendants().filter(node -> node.role == Role.QUERY);
        };
    }

    private boolean isExpression() {
        return role == Role.LEAF || role == Role.CALL;
    }

    private Sql with(int index, Sql part) {
        List<Object> changed = new ArrayList<>(parts);
        changed.set(index, part);
        return new Sql(role, type, changed);
    }

    private Stream<Sql> descendants() {
        return operands().flatMap(child -> Stream.concat(Stream.of(child), child.descendants()));
    }

    @Override
    public String toString() {
        return parts.stream().map(Object::toString).collect(Collectors.joining());
    }
}
