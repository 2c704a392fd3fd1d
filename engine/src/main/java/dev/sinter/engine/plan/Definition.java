package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A new column, the term that computes it, and what of it the operators above need. */
public record Definition(Column column, Term term, Need need) {
    public static Definition of(String name, Term term) {
        return new Definition(Column.of(name, term), term, Need.ALL);
    }

    /** Returns definitions that pass columns on, whole. */
    public static List<Definition> asThemselves(List<Column> columns) {
        return columns.stream()
                .map(column -> new Definition(column, column, Need.ALL))
                .toList();
    }

    public static List<Column> columns(List<Definition> definitions) {
        return definitions.stream().map(Definition::column).toList();
    }

    public static List<Term> terms(List<Definition> definitions) {
        return definitions.stream().map(Definition::term).toList();
    }

    public static Map<Column, Term> byColumn(List<Definition> definitions) {
        Map<Column, Term> terms = new HashMap<>();
        definitions.forEach(definition -> terms.put(definition.column, definition.term));
        return terms;
    }

    public static List<Definition> mapTerms(List<Definition> definitions, UnaryOperator<Term> rewrite) {
        List<Definition> rewritten = new ArrayList<>(definitions.size());
        for (Definition definition : definitions) {
            rewritten.add(new Definition(definition.column, rewrite.apply(definition.term), definition.need));
        }
        return rewritten;
    }

    /** Returns the definitions that are needed, and records what their terms need. */
    public static List<Definition> prune(List<Definition> definitions, Needs needs) {
        List<Definition> kept = new ArrayList<>();
        for (Definition definition : definitions) {
            Need need = needs.of(definition.column);
            if (!need.isNothing()) {
                needs.require(definition.term, need);
                kept.add(new Definition(definition.column, definition.term, need));
            }
        }
        return kept;
    }

    @Override
    public String toString() {
        String text = term.toString();
        return text.equals(column.name()) ? text : text + " AS " + column.name();
    }
}
