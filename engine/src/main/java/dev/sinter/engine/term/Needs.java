package dev.sinter.engine.term;

import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what the terms of a plan need of each column, from the top of the plan down. */
public final class Needs {
    private final Map<Term, Union> byReference = new HashMap<>();

    /** Records that {@code need} is needed of a term that will be evaluated. */
    public void require(Term term, Need need) {
        if (term instanceof Call call) {
            // What is not read counts as null, which must never reach an operation that could object to it.
            if (!need.isNothing() || call.canFail()) {
                call.operation().need(call, need.isNothing() ? Need.SHAPE : need, this);
            }
        } else if (term instanceof Lambda lambda) {
            ofParameters(lambda, need);
        } else if (!(term instanceof Literal) && !need.isNothing()) {
            byReference.computeIfAbsent(term, key -> new Union()).add(need);
        }
    }

    /** Records that {@code need} is needed of a lambda's body, and returns what that needs of each parameter. */
    public List<Need> ofParameters(Lambda lambda, Need need) {
        List<@Nullable Union> shadowed = new ArrayList<>();
        lambda.parameters().forEach(parameter -> shadowed.add(byReference.remove(parameter)));
        require(lambda.body(), need);
        List<Need> needs = new ArrayList<>();
        for (LambdaVariable parameter : lambda.parameters()) {
            Union outer = shadowed.get(needs.size());
            needs.add(of(parameter));
            byReference.compute(parameter, (key, inner) -> outer);
        }
        return needs;
    }

    /** Returns whether anything has been required of a column so far. */
    public boolean includes(Term column) {
        return byReference.containsKey(column);
    }

    /** Returns all that has been required of a column so far. */
    public Need of(Term column) {
        Union union = byReference.get(column);
        return union == null ? Need.NOTHING : union.toNeed();
    }

    /** Returns what has been required of some columns, as the need of a struct of them. */
    public Need ofAll(List<Column> columns) {
        Map<Integer, Need> parts = new HashMap<>();
        columns.forEach(column -> parts.put(parts.size(), of(column)));
        return Need.of(parts);
    }

    public static Need union(Need first, Need second) {
        if (first.isNothing() || second.isNothing()) {
            return first.isNothing() ? second : first;
        }
        Union union = new Union();
        union.add(first);
        union.add(second);
        return union.toNeed();
    }

    /** A need that grows in place, as a wide struct may be asked for its fields one at a time. */
    private static final class Union {
        private final Map<Integer, Union> parts = new HashMap<>(0);
        private boolean all;

        void add(Need need) {
            all |= need.isAll();
            if (!all) {
                need.parts()
                        .forEach((part, inner) ->
                                parts.computeIfAbsent(part, key -> new Union()).add(inner));
            }
        }

        Need toNeed() {
            if (all) {
                return Need.ALL;
            }
            Map<Integer, Need> needed = new HashMap<>();
            parts.forEach((part, union) -> needed.put(part, union.toNeed()));
            return Need.of(needed);
        }
    }
}
