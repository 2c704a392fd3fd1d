package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A field of the rows that an operator writes: its column, its term, and the parts of it that anything reads. */
public record Slot(Column column, Term term, Need need) {
    public static Slot whole(String name, Term term) {
        return new Slot(Column.of(name, term), term, Need.ALL);
    }

    public static List<Column> columns(List<Slot> slots) {
        return slots.stream().map(Slot::column).toList();
    }

    public static List<Term> terms(List<Slot> slots) {
        return slots.stream().map(Slot::term).toList();
    }

    @Override
    public String toString() {
        return new Definition(column, term).toString();
    }

    /** Returns what is read of a row of these slots. */
    public static Need needOf(List<Slot> slots) {
        Map<Integer, Need> needs = new HashMap<>();
        slots.forEach(slot -> needs.put(needs.size(), slot.need));
        return Need.of(needs);
    }
}
