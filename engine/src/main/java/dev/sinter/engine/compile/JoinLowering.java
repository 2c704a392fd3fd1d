package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.join.HashJoin;
import dev.sinter.engine.execute.join.JoinCursor;
import dev.sinter.engine.execute.join.KeyField;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.physical.HashJoinExec;
import dev.sinter.engine.physical.JoinInput;
import dev.sinter.engine.plan.IntervalKey;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Lowers a join to a loop for each side, which writes its rows beside their keys, and to the start of a third, which
 * goes through each probe row's partners once those have been looked up for a whole page.
 */
final class JoinLowering {
    private final HashJoinExec join;
    private final PipelineBuilder pipeline;
    private final Code code;
    private final StoredRow stored;
    private final StoredRow carried;
    private final Expr cursor;

    /** Whether the build side's rows that are left are being given, with nulls for the probe side. */
    private final Expr isLeftover;

    JoinLowering(HashJoinExec join, PipelineBuilder pipeline) {
        this.join = join;
        this.pipeline = pipeline;
        this.code = pipeline.code();
        this.stored = new StoredRow(join.build().key(), join.stored());
        this.carried = new StoredRow(join.probe().key(), join.carried());
        HashJoin.Side build = side(join.build(), stored, this::collectValues);
        HashJoin operator = new HashJoin(
                side(join.probe(), carried, UnaryOperator.identity()),
                build,
                join.kind().keepsLeft(),
                !join.marksBuild()
                        ? HashJoin.Leftover.NONE
                        : join.kind() == Join.Kind.RIGHT_SEMI ? HashJoin.Leftover.MATCHED : HashJoin.Leftover.UNMATCHED,
                join.runtimeFilters().stream()
                        .map(source -> source.filter().key())
                        .toList(),
                pipeline.plans().meters().keyOf(join, "JOIN"));
        this.cursor = pipeline.takeFrom(operator, JoinCursor.class);
        this.isLeftover = join.marksBuild() ? code.let("isLeftover", Exprs.invoke(cursor, "isLeftover")) : Exprs.FALSE;
    }

    private HashJoin.Side side(JoinInput input, StoredRow row, UnaryOperator<Scope> beforeWriting) {
        PipelineBuilder writing = pipeline.plans().newPipeline();
        RowSource rows = writing.writeRows(
                row.fields(),
                above -> writing.produce(input.rows(), scope -> above.accept(beforeWriting.apply(scope))));
        KeyField.Kind kind = Terms.asCall(input.key(), IntervalKey.class) != null
                ? KeyField.Kind.INTERVAL
                : input.key().type().equals(DataType.BIGINT) ? KeyField.Kind.NUMBER : KeyField.Kind.BYTES;
        return new HashJoin.Side(rows, KeyField.of(kind, row.fields().size()));
    }

    /** Emits the adding of a build row's values to the runtime filters. */
    private Scope collectValues(Scope row) {
        Code building = row.code();
        List<Term> terms = new ArrayList<>();
        join.runtimeFilters().forEach(source -> terms.add(source.value()));
        Scope scope = terms.isEmpty()
                ? row
                : row.sharing(Lists.concat(terms, List.of(join.build().key())));
        for (RuntimeFilter.Source source : join.runtimeFilters()) {
            Environment.Key<BuildValues> key = source.filter().key();
            Expr collector = building.state()
                    .object(
                            BuildValues.Collector.class,
                            "collector",
                            environment -> environment.get(key).newCollector());
            Value value = scope.evaluate(source.value());
            building.when(
                    Exprs.not(value.isNull()), () -> building.run(collector, "add", RuntimeFilter.carrier(value)));
        }
        return scope;
    }

    void produce(Consumer<Scope> above) {
        pipeline.forEachRow(index -> {
            Expr slice = code.state().slice();
            code.run(cursor, "seek", index, slice);
            Value row = Value.of(code, Column.structOf(carried.layout()), slice);
            new Search(carried.bind(new Scope(code), row, isLeftover)).emit(above);
        });
    }

    /** The loop over the partners of one probe row. */
    private final class Search {
        private final RowWiseLowering rowWise = pipeline.rowWise();
        private final Scope scope;

        Search(Scope scope) {
            this.scope = scope;
        }

        void emit(Consumer<Scope> above) {
            switch (join.kind()) {
                case INNER -> forEachPartner((pair, exit) -> above.accept(pair));
                case LEFT, RIGHT, FULL -> emitOuter(above);
                case SEMI -> code.when(hasPartner(), () -> above.accept(scope));
                case ANTI -> code.when(Exprs.not(hasPartner()), () -> above.accept(scope));
                case MARK -> above.accept(RowWiseLowering.withMark(scope, join.mark(), hasPartner()));
                case SINGLE -> emitFirstPair(above);
                case RIGHT_SEMI, RIGHT_ANTI ->
                    forEachCandidate(exit ->
                            code.when(isLeftover, () -> above.accept(paired(Exprs.FALSE)), () -> markPartner(exit)));
            }
        }

        private void forEachCandidate(Consumer<Label> body) {
            code.loopWithHeartbeat(exit -> {
                code.leaveIf(Exprs.not(Exprs.invoke(cursor, "advance")), exit);
                body.accept(exit);
            });
        }

        private void forEachPartner(BiConsumer<Scope, Label> body) {
            forEachCandidate(
                    exit -> rowWise.filter(paired(Exprs.FALSE), join.residual(), pair -> body.accept(pair, exit)));
        }

        private Expr hasPartner() {
            Local found = code.variable("found", Exprs.FALSE);
            forEachPartner((pair, exit) -> {
                code.assign(found, Exprs.TRUE);
                code.leave(exit);
            });
            return found;
        }

        /** With no residual condition, whoever marked one row of this key marks them all. */
        private void markPartner(Label exit) {
            code.when(
                    Exprs.invoke(cursor, "isMarked"),
                    () -> code.leaveIf(Exprs.constant(join.residual().isEmpty()), exit),
                    () -> rowWise.filter(paired(Exprs.FALSE), join.residual(), pair -> code.run(cursor, "mark")));
        }

        private void emitFirstPair(Consumer<Scope> above) {
            Local found = code.variable("found", Exprs.FALSE);
            Local several = code.variable("several", Exprs.FALSE);
            forEachPartner((pair, exit) -> {
                code.assign(several, found);
                code.leaveIf(several, exit);
                code.assign(found, Exprs.TRUE);
                code.run(cursor, "hold");
            });
            Scope pair = bind(Exprs.invoke(cursor, "held"), code.let("alone", Exprs.not(found)));
            above.accept(RowWiseLowering.withMark(pair, join.mark(), several));
        }

        /** A probe row without a partner goes round once more, so that the code above is not emitted twice. */
        private void emitOuter(Consumer<Scope> above) {
            Local given = code.variable("given", join.kind().keepsLeft() ? isLeftover : Exprs.TRUE);
            code.loopWithHeartbeat(exit -> {
                Expr ended = code.let("ended", Exprs.not(Exprs.invoke(cursor, "advance")));
                code.leaveIf(Exprs.and(ended, given), exit);
                Expr alone = join.kind().keepsLeft() ? ended : Exprs.FALSE;
                code.block(rejected -> {
                    code.when(Exprs.not(Exprs.or(alone, isLeftover)), () -> {
                        rowWise.test(paired(Exprs.FALSE), join.residual(), rejected);
                        if (join.marksBuild()) {
                            code.run(cursor, "mark");
                        }
                    });
                    code.assign(given, Exprs.TRUE);
                    above.accept(paired(alone));
                });
            });
        }

        /** Adds the columns of the cursor's row, which are null where {@code absent}. */
        private Scope paired(Expr absent) {
            return bind(Exprs.invoke(cursor, "row"), absent);
        }

        private Scope bind(Expr row, Expr absent) {
            return stored.bind(scope, Value.of(code, Column.structOf(stored.layout()), row), absent);
        }
    }
}
