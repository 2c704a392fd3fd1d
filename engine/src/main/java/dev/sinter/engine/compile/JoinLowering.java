package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.ConcatenatedRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.join.JoinBuild;
import dev.sinter.engine.execute.join.JoinCursor;
import dev.sinter.engine.execute.join.JoinTable;
import dev.sinter.engine.execute.join.MarkedJoinRows;
import dev.sinter.engine.execute.join.ProbeSource;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.plan.HashJoin;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Lowers a hash join to a pipeline that fills its table, and a loop over partners within the pipeline that probes. */
final class JoinLowering {
    private final HashJoin join;
    private final PlanCompiler plans;
    private final StoredRow stored;
    private final JoinBuild build;

    JoinLowering(HashJoin join, PlanCompiler plans) {
        this.join = join;
        this.plans = plans;
        Term key = join.build().key();
        this.stored = new StoredRow(key, join.stored());
        this.build = new JoinBuild(
                new Environment.Key<>(JoinTable.class),
                plans.rows(Project.rows(join.build().rows(), stored.fields())),
                stored.fields().size(),
                key.type().equals(DataType.BIGINT),
                join.mode().marksBuild());
    }

    /** Fuses a join whose table gives no rows of its own into a pipeline. */
    void produce(PipelineBuilder pipeline, Consumer<Scope> above) {
        probe(pipeline, above);
        pipeline.wrapSource(input -> new ProbeSource(build, input, !join.mode().keepsProbe()));
    }

    /** Compiles the join to whole rows: those that probing gives, and then any that the table does. */
    RowSource rows() {
        PipelineBuilder probing = plans.newPipeline();
        if (!join.mode().marksBuild()) {
            return PlanCompiler.rows(probing, join.output(), above -> produce(probing, above));
        }
        RowSource probed = PlanCompiler.rows(probing, join.output(), above -> probe(probing, above));
        PipelineBuilder reading = plans.newPipeline();
        RowSource rest = PlanCompiler.rows(reading, join.output(), above -> readTable(reading, above));
        return new MarkedJoinRows(build, new ConcatenatedRows(List.of(probed, rest)));
    }

    /** The probe side's columns are not bound here, and so are null. */
    private void readTable(PipelineBuilder pipeline, Consumer<Scope> above) {
        List<Column> layout = stored.layout();
        pipeline.readRows(build.rowsOfTable(join.mode() == HashJoin.Mode.BUILD_SEMI), layout, scope -> {
            Value row = Value.struct(Column.structOf(layout), i -> scope.evaluate(layout.get(i)));
            above.accept(stored.bind(scope, row, Exprs.FALSE));
        });
    }

    private void probe(PipelineBuilder pipeline, Consumer<Scope> above) {
        Expr cursor = pipeline.code().state().object(JoinCursor.class, "cursor", build::newCursor);
        pipeline.produce(join.probe().rows(), scope -> new Search(scope, cursor).emit(above));
    }

    /** The search for the partners of one probing row. */
    private final class Search {
        private final Scope scope;
        private final Code code;
        private final Expr cursor;
        private final Value key;

        Search(Scope row, Expr cursor) {
            this.scope = row.sharing(List.of(join.probe().key()));
            this.code = scope.code();
            this.cursor = cursor;
            this.key = scope.evaluate(join.probe().key());
        }

        void emit(Consumer<Scope> above) {
            code.when(Exprs.not(key.isNull()), () -> code.run(cursor, "seek", key.code()));
            if (join.mode().givesOnlyProbe()) {
                Local found = code.variable("found", Exprs.FALSE);
                forEachPartner((pair, exit) -> {
                    code.assign(found, Exprs.TRUE);
                    code.leave(exit);
                });
                code.when(join.mode().keepsProbe() ? Exprs.not(found) : found, () -> above.accept(scope));
            } else if (join.mode().givesOnlyBuild()) {
                // Whoever marked one row with this key marks them all.
                forEachPartner((pair, exit) -> code.leaveIf(code.let("known", Exprs.invoke(cursor, "mark")), exit));
            } else if (join.mode().keepsProbe()) {
                emitPairsOrNulls(above);
            } else {
                forEachPartner((pair, exit) -> {
                    mark();
                    above.accept(pair);
                });
            }
        }

        private void forEachPartner(BiConsumer<Scope, Label> body) {
            code.loop(Exprs.TRUE, exit -> {
                code.leaveIf(Exprs.not(advance()), exit);
                RowWiseLowering.filter(paired(Exprs.FALSE), join.conjuncts(), pair -> body.accept(pair, exit));
            });
        }

        /** A row without a partner goes round once more, so that the code above is not emitted twice. */
        private void emitPairsOrNulls(Consumer<Scope> above) {
            Local given = code.variable("given", Exprs.FALSE);
            code.loop(Exprs.TRUE, exit -> {
                Expr alone = code.let("alone", Exprs.not(advance()));
                code.leaveIf(Exprs.and(alone, given), exit);
                code.block(rejected -> {
                    code.when(Exprs.not(alone), () -> {
                        Scope pair = paired(Exprs.FALSE).sharing(join.conjuncts());
                        join.conjuncts()
                                .forEach(conjunct -> code.leaveIf(
                                        Exprs.not(pair.evaluate(conjunct).isTrue()), rejected));
                        mark();
                    });
                    code.assign(given, Exprs.TRUE);
                    above.accept(paired(alone));
                });
            });
        }

        private Expr advance() {
            Local more = code.variable("more", Exprs.FALSE);
            code.when(Exprs.not(key.isNull()), () -> code.assign(more, Exprs.invoke(cursor, "advance", key.code())));
            return more;
        }

        private void mark() {
            if (join.mode().marksBuild()) {
                code.run(cursor, "mark");
            }
        }

        /** Adds the columns of the cursor's row, which are null where {@code absent}. */
        private Scope paired(Expr absent) {
            return stored.bind(
                    scope, Value.of(code, Column.structOf(stored.layout()), Exprs.invoke(cursor, "row")), absent);
        }
    }
}
