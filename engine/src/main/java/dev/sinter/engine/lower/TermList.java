package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Terms of one type that are reached by their index, such as the elements of {@code array(...)}. A run of terms that
 * differ only in their constants, as in {@code x + 1, x + 2, ...}, is emitted once, over tables of those constants.
 */
public final class TermList implements Elements {
    private static final int SHORTEST_RUN = 8;
    /** A table is a field, so terms with many constants gain little. */
    private static final int MAX_CONSTANTS = 16;

    private final Scope scope;
    private final List<Term> terms;
    private final DataType type;

    public TermList(Scope scope, DataType type, List<Term> terms) {
        this.scope = scope;
        this.type = type;
        this.terms = terms;
    }

    @Override
    public DataType type() {
        return type;
    }

    @Override
    public Expr length() {
        return Exprs.constant(terms.size());
    }

    @Override
    public Value get(Expr index) {
        if (terms.size() <= 1) {
            return terms.isEmpty() ? Value.nullOf(type) : scope.stream(terms.get(0));
        }
        Cell chosen = Cell.forBranches(scope.code(), type);
        select(index, chosen::set, () -> {});
        return chosen.get();
    }

    /** Hands {@code use} the value of the term at an index, or runs {@code otherwise} if the index is -1. */
    public void select(Expr index, Consumer<Value> use, Runnable otherwise) {
        Code code = scope.code();
        if (terms.size() >= SHORTEST_RUN && runEnd(0) == terms.size()) {
            code.when(Exprs.less(index, Exprs.constant(0)), otherwise, () -> use.accept(fromTables(terms, index)));
        } else {
            code.select(index, terms.size(), i -> use.accept(scope.stream(terms.get(i))), otherwise);
        }
    }

    @Override
    public void unroll(Code code, BiConsumer<Value, Expr> visit) {
        int next = 0;
        while (next < terms.size()) {
            int start = next;
            int end = runEnd(start);
            if (end - start < SHORTEST_RUN) {
                visit.accept(scope.stream(terms.get(start)), Exprs.constant(start));
                next++;
            } else {
                code.repeat(
                        Exprs.constant(end - start),
                        (index, exit) ->
                                visit.accept(fromTables(terms.subList(start, end), index), Exprs.add(index, start)));
                next = end;
            }
        }
    }

    private int runEnd(int start) {
        Term first = terms.get(start);
        int end = start + 1;
        // Each call of a random function has a stream of its own.
        while (end < terms.size() && first.isDeterministic() && alike(first, terms.get(end))) {
            end++;
        }
        return end - start < SHORTEST_RUN || constantsOf(first).size() <= MAX_CONSTANTS ? end : start + 1;
    }

    private static boolean alike(Term a, Term b) {
        if (!a.type().equals(b.type())) {
            return false;
        }
        if (isTabled(a) && isTabled(b)) {
            return true;
        }
        if (!(a instanceof Call left && b instanceof Call right)) {
            return a.equals(b);
        }
        boolean same = left.operation().equals(right.operation())
                && left.arguments().size() == right.arguments().size();
        for (int i = 0; same && i < left.arguments().size(); i++) {
            same = alike(left.argument(i), right.argument(i));
        }
        return same;
    }

    private static boolean isTabled(Term term) {
        return term instanceof Literal literal && !literal.isNull();
    }

    private static List<Literal> constantsOf(Term term) {
        List<Literal> constants = new ArrayList<>();
        replaceConstants(term, constant -> {
            constants.add(constant);
            return constant;
        });
        return constants;
    }

    private static Term replaceConstants(Term term, Function<Literal, Term> replace) {
        if (isTabled(term)) {
            return replace.apply((Literal) term);
        }
        return term instanceof Call ? term.mapChildren(child -> replaceConstants(child, replace)) : term;
    }

    /** Emits the first term of a run, with each constant that varies read from a table at {@code index}. */
    private Value fromTables(List<Term> run, Expr index) {
        List<List<Literal>> rows = run.stream().map(TermList::constantsOf).toList();
        Iterator<Integer> places = IntStream.range(0, rows.get(0).size()).iterator();
        List<Column> columns = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        Term template = replaceConstants(run.get(0), constant -> {
            int place = places.next();
            List<Literal> table = rows.stream().map(row -> row.get(place)).toList();
            if (table.stream().allMatch(constant::equals)) {
                return constant;
            }
            values.add(Value.of(scope.code(), constant.type(), Exprs.element(tableOf(scope.code(), table), index)));
            columns.add(new Column("constant", constant.type()));
            return columns.get(columns.size() - 1);
        });
        return scope.bind(columns, values::get).stream(template);
    }

    /** Returns an array of the carriers of some constants of one type, none of them null. */
    public static Expr tableOf(Code code, List<Literal> constants) {
        Object table = Array.newInstance(Types.carrier(constants.get(0).type()), constants.size());
        for (int i = 0; i < constants.size(); i++) {
            Array.set(table, i, constants.get(i).value());
        }
        return code.state().constant(table.getClass(), table);
    }
}
