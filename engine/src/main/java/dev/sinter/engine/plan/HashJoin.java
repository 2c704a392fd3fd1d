package dev.sinter.engine.plan;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * Keeps the rows of the build side in a table, and looks up each row of the probe side in it. Two rows are partners if
 * their keys are equal and not null, and every conjunct is true of them.
 *
 * @param stored the build side's columns that the table keeps, each defined as itself
 * @param output the columns that the operators above use, each defined as itself
 */
public record HashJoin(
        Mode mode, Side probe, Side build, List<Term> conjuncts, List<Definition> stored, List<Definition> output)
        implements Relation {
    /** An input, and the call of a {@link JoinKey} over its rows. */
    public record Side(Relation rows, Term key) {}

    /** The rows that the join gives, named after the side that they come from. */
    public enum Mode {
        INNER,
        PROBE_OUTER,
        BUILD_OUTER,
        FULL_OUTER,
        PROBE_SEMI,
        PROBE_ANTI,
        /** This and the next take no conjuncts. */
        BUILD_SEMI,
        BUILD_ANTI;

        /** Returns whether a probing row without a partner is in the result. */
        public boolean keepsProbe() {
            return this == PROBE_OUTER || this == FULL_OUTER || this == PROBE_ANTI;
        }

        /** Returns whether the table notes which of its rows found a partner, to give rows of its own at the end. */
        public boolean marksBuild() {
            return this == BUILD_OUTER || this == FULL_OUTER || givesOnlyBuild();
        }

        public boolean givesOnlyProbe() {
            return this == PROBE_SEMI || this == PROBE_ANTI;
        }

        public boolean givesOnlyBuild() {
            return this == BUILD_SEMI || this == BUILD_ANTI;
        }
    }

    /** Returns a join of all the columns of its sides. */
    public static HashJoin of(Mode mode, Side probe, Side build, List<Term> conjuncts) {
        List<Definition> stored = Definition.asThemselves(build.rows().columns());
        List<Definition> output = new ArrayList<>(mode.givesOnlyProbe() ? List.of() : stored);
        if (!mode.givesOnlyBuild()) {
            output.addAll(Definition.asThemselves(probe.rows().columns()));
        }
        return new HashJoin(mode, probe, build, conjuncts, stored, output);
    }

    @Override
    public List<Column> columns() {
        return Definition.columns(output);
    }

    @Override
    public List<Relation> inputs() {
        return List.of(probe.rows(), build.rows());
    }

    @Override
    public Relation withInputs(List<Relation> inputs) {
        return new HashJoin(
                mode,
                new Side(inputs.get(0), probe.key()),
                new Side(inputs.get(1), build.key()),
                conjuncts,
                stored,
                output);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return new HashJoin(
                mode,
                new Side(probe.rows(), probe.key().mapChildren(rewrite)),
                new Side(build.rows(), build.key().mapChildren(rewrite)),
                Filter.split(conjuncts.stream().map(rewrite).toList()),
                stored,
                output);
    }

    @Override
    public Relation prune(Needs needs) {
        List<Definition> given = Definition.prune(output, needs);
        conjuncts.forEach(conjunct -> needs.require(conjunct, Need.ALL));
        // What only the keys need is not kept a second time.
        List<Definition> kept = Definition.prune(stored, needs);
        needs.require(probe.key(), Need.ALL);
        needs.require(build.key(), Need.ALL);
        return new HashJoin(mode, probe, build, conjuncts, kept, given);
    }

    @Override
    public String describe() {
        boolean keyed = ((JoinKey) ((Call) build.key()).operation()).hasParts();
        return (keyed ? "Hash join " : "Loop join ")
                + mode.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                + (keyed ? " on " + probe.key() + " = " + build.key() : "")
                + (conjuncts.isEmpty() ? "" : " where " + PlanPrinter.list(conjuncts))
                + " keeping " + PlanPrinter.list(stored);
    }
}
