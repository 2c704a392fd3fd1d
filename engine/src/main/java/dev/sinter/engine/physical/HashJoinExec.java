package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the build side in a table, and looks each probe row up in it. Two rows are partners if their keys fit and are
 * not null, and they meet the residual conjuncts. The probe side is the left of the kind.
 *
 * @param carried the probe side's columns that are used after the lookup
 * @param stored the build side's columns that the table keeps
 * @param output the columns that the operators above use
 */
public record HashJoinExec(
        Join.Kind kind,
        JoinInput probe,
        JoinInput build,
        List<Term> residual,
        List<Slot> carried,
        List<Slot> stored,
        List<Slot> output,
        @Nullable Column mark,
        List<RuntimeFilter.Source> runtimeFilters)
        implements PhysicalPlan {
    /** Returns whether the table notes which of its rows found a partner, to give rows of its own at the end. */
    public boolean marksBuild() {
        return kind.keepsRight() || !kind.givesLeft();
    }

    @Override
    public List<PhysicalPlan> inputs() {
        return List.of(probe.rows(), build.rows());
    }

    @Override
    public List<Column> defined() {
        return Slot.columns(output);
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public List<Term> terms() {
        List<Term> terms = new ArrayList<>(List.of(probe.key(), build.key()));
        terms.addAll(residual);
        Stream.of(carried, stored, output).forEach(slots -> terms.addAll(Slot.terms(slots)));
        runtimeFilters.forEach(source -> terms.add(source.value()));
        terms.removeIf(term -> term.equals(mark));
        return terms;
    }

    @Override
    public String describe() {
        String method =
                ((Call) build.key()).operation() instanceof JoinKey key ? key.hasParts() ? "Hash" : "Loop" : "Range";
        return method + " join "
                + kind.label()
                + (method.equals("Hash") ? " on " + probe.key() + " = " + build.key() : "")
                + PlanText.clause("where", residual)
                + PlanText.clause("keeping", stored)
                + PlanText.clause("making", runtimeFilters)
                + PlanText.mark(mark);
    }
}
