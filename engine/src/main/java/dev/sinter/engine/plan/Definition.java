package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A new column, and the term that computes it. */
public record Definition(Column column, Term term) {
    public Definition {
        if (!column.type().equals(term.type())) {
            throw new IllegalArgumentException(
                    "column " + column + " is " + column.type() + ", but " + term + " is " + term.type());
        }
    }

    public static Definition of(String name, Term term) {
        return new Definition(Column.of(name, term), term);
    }

    /** Returns a new column of the same name for each of these. */
    public static List<Definition> copiesOf(List<Column> columns) {
        return columns.stream().map(column -> of(column.name(), column)).toList();
    }

    /** Returns definitions that give each column the term at its index. */
    public static List<Definition> zip(List<Column> columns, List<? extends Term> terms) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Definition(columns.get(i), terms.get(i)))
                .toList();
    }

    public static List<Column> columns(List<Definition> definitions) {
        return definitions.stream().map(Definition::column).toList();
    }

    public static List<Term> terms(List<Definition> definitions) {
        return definitions.stream().map(Definition::term).toList();
    }

    /** Returns the arguments of definitions whose terms are calls. */
    public static List<Term> arguments(List<Definition> calls) {
        return calls.stream().flatMap(call -> call.term().children().stream()).toList();
    }

    public static Map<Column, Term> byColumn(List<Definition> definitions) {
        Map<Column, Term> terms = new HashMap<>();
        definitions.forEach(definition -> terms.put(definition.column, definition.term));
        return terms;
    }

    @SuppressWarnings("ReferenceEquality")
    public static List<Definition> mapTerms(List<Definition> definitions, UnaryOperator<Term> rewrite) {
        List<Definition> rewritten = new ArrayList<>(definitions.size());
        for (Definition definition : definitions) {
            Term term = rewrite.apply(definition.term);
            rewritten.add(term == definition.term ? definition : new Definition(definition.column, term));
        }
        return rewritten;
    }

    static List<Definition> mapColumns(List<Definition> definitions, UnaryOperator<Column> rename) {
        return definitions.stream()
                .map(definition -> new Definition(rename.apply(definition.column), definition.term))
                .toList();
    }

    @Override
    public String toString() {
        String text = term.toString();
        return text.equals(column.name()) ? text : text + " AS " + column.name();
    }
}
