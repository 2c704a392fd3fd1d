package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.external.ObjectReader;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.TermList;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * Result columns that differ only in their input columns and numbers, as hundreds of features do. They become one loop
 * over tables of those. Written out, they would keep the JIT compiler busy for many seconds, and overflow the processor's
 * cache of code.
 */
final class AlikeTerms {
    private static final int MIN_TERMS = 16;
    private static final int LARGEST_TERM = 64;

    /** Stands for the input column, or the constant, that a term has at some count. */
    private record Blank(int count, DataType type) {}

    private final Map<Column, Integer> inputs;
    private final Term shape;
    private final List<Column> blanks;
    private final List<Integer> positions = new ArrayList<>();

    /** For each term, what fills the blanks. */
    private final List<List<Term>> fillings = new ArrayList<>();

    private AlikeTerms(Map<Column, Integer> inputs, Term shape, List<Column> blanks) {
        this.inputs = inputs;
        this.shape = shape;
        this.blanks = blanks;
    }

    /** Finds the groups among some terms. None can fail, so the order in which they are computed does not show. */
    static List<AlikeTerms> among(List<Term> terms, List<Column> inputColumns) {
        if (terms.size() < MIN_TERMS) {
            return List.of();
        }
        Map<Column, Integer> inputs = new HashMap<>();
        inputColumns.forEach(column -> inputs.put(column, inputs.size()));
        Map<Blank, Column> known = new HashMap<>();
        Map<Term, AlikeTerms> groups = new LinkedHashMap<>();
        for (int position = 0; position < terms.size(); position++) {
            Term term = terms.get(position);
            if (term.canFail() || !term.isDeterministic() || term.size() > LARGEST_TERM) {
                continue;
            }
            List<Term> filling = new ArrayList<>();
            List<Column> blanks = new ArrayList<>();
            Term shape = replaceLeaves(term, leaf -> {
                if (!canVary(leaf, inputs)) {
                    return leaf;
                }
                // Constants count downwards, so that a shape never has one where another term has a column.
                int count = leaf instanceof Literal ? ~filling.size() : filling.size();
                filling.add(leaf);
                blanks.add(known.computeIfAbsent(
                        new Blank(count, leaf.type()), blank -> new Column("blank", blank.type())));
                return blanks.get(blanks.size() - 1);
            });
            AlikeTerms group = groups.computeIfAbsent(shape, absent -> new AlikeTerms(inputs, shape, blanks));
            group.positions.add(position);
            group.fillings.add(filling);
        }
        return groups.values().stream()
                .filter(group -> group.positions.size() >= MIN_TERMS && !group.repeatsWork(group.shape))
                .toList();
    }

    /** A constant string stays, as it may be a pattern or a path that is prepared once. */
    private static boolean canVary(Term leaf, Map<Column, Integer> inputs) {
        return leaf instanceof Literal literal
                ? !literal.isNull() && Types.carrier(leaf.type()).isPrimitive()
                : inputs.containsKey(leaf) && !Types.isNested(leaf.type());
    }

    private static Term replaceLeaves(Term term, UnaryOperator<Term> replace) {
        return term instanceof Call ? term.mapChildren(child -> replaceLeaves(child, replace)) : replace.apply(term);
    }

    private boolean varies(int blank) {
        Term first = fillings.get(0).get(blank);
        return fillings.stream().anyMatch(filling -> !filling.get(blank).equals(first));
    }

    /** Returns whether the loop would compute something dear at each turn that the terms would otherwise share. */
    private boolean repeatsWork(Term part) {
        boolean isFixed = !Terms.anyColumn(part, column -> blanks.contains(column) && varies(blanks.indexOf(column)));
        return isFixed
                ? part.cost() >= Operation.COSTLY
                : part.children().stream().anyMatch(this::repeatsWork);
    }

    /** Returns where the terms are among all. */
    List<Integer> positions() {
        return positions;
    }

    /** Emits the loop, which hands each term's position and value to {@code use}. */
    void emit(Scope scope, ObjectReader.Fields row, BiConsumer<Expr, Value> use) {
        Code code = scope.code();
        Map<Column, Term> fixed = new HashMap<>();
        List<Integer> varying = new ArrayList<>();
        for (int blank = 0; blank < blanks.size(); blank++) {
            if (varies(blank)) {
                varying.add(blank);
            } else {
                fixed.put(blanks.get(blank), fillings.get(0).get(blank));
            }
        }
        Term term = Terms.substitute(shape, fixed);
        code.repeat(Exprs.constant(positions.size()), (turn, exit) -> {
            Scope filled =
                    scope.bind(varying.stream().map(blanks::get).toList(), i -> read(code, row, varying.get(i), turn));
            Expr table = code.state()
                    .constant(
                            int[].class,
                            positions.stream().mapToInt(Integer::intValue).toArray());
            use.accept(Exprs.element(table, turn), filled.stream(term));
        });
    }

    private Value read(Code code, ObjectReader.Fields row, int blank, Expr turn) {
        List<Term> leaves = fillings.stream().map(filling -> filling.get(blank)).toList();
        if (leaves.get(0) instanceof Column) {
            return row.oneOf(
                    leaves.stream()
                            .map(leaf -> Objects.requireNonNull(inputs.get(leaf)))
                            .toList(),
                    turn);
        }
        Expr table =
                TermList.tableOf(code, leaves.stream().map(Literal.class::cast).toList());
        return Value.of(code, blanks.get(blank).type(), Exprs.element(table, turn));
    }
}
