package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.ConcatenatedRows;
import dev.sinter.engine.execute.PreparedRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.join.JoinBuild;
import dev.sinter.engine.execute.join.JoinCursor;
import dev.sinter.engine.execute.join.JoinTable;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.HashJoin;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Lowers a hash join to a pipeline that fills its table, and a loop over partners within the pipeline that probes. */
final class JoinLowering {
    private final HashJoin join;
    private final PlanCompiler plans;
    private final Environment.Key<JoinTable> table = new Environment.Key<>(JoinTable.class);

    /** The columns of the table's rows: the key, and then what is stored. */
    private final List<Column> layout;

    private final Consumer<Run> build;

    JoinLowering(HashJoin join, PlanCompiler plans) {
        this.join = join;
        this.plans = plans;
        Term key = join.build().key();
        List<Definition> fields = new ArrayList<>(List.of(Definition.of("key", key)));
        fields.addAll(join.stored());
        this.layout = Definition.columns(fields);
        this.build = filling(
                table,
                new JoinBuild(
                        plans.rows(Project.rows(join.build().rows(), fields)),
                        fields.size(),
                        key.type().equals(DataType.BIGINT),
                        join.mode().marksBuild()));
    }

    /** What a run calls is made in static methods, so that a compiled statement holds no plan and no code tree. */
    private static Consumer<Run> filling(Environment.Key<JoinTable> table, JoinBuild build) {
        return run -> run.put(table, build.build(run));
    }

    /** Fuses a join whose table gives no rows of its own into a pipeline. */
    void produce(PipelineBuilder pipeline, Consumer<Scope> above) {
        pipeline.prepare(build);
        probe(pipeline, above);
    }

    /** Compiles the join to whole rows: those that probing gives, and then any that the table does. */
    RowSource rows() {
        PipelineBuilder probing = plans.newPipeline();
        List<RowSource> parts = new ArrayList<>();
        parts.add(PlanCompiler.rows(probing, join.output(), above -> probe(probing, above)));
        if (join.mode().marksBuild()) {
            PipelineBuilder rest = plans.newPipeline();
            RowSource kept = rowsOf(table, join.mode() == HashJoin.Mode.BUILD_SEMI);
            // The probe side's columns are not bound there, and so are null.
            parts.add(PlanCompiler.rows(rest, join.output(), above -> rest.readRows(kept, layout, above)));
        }
        return new PreparedRows(List.of(build), new ConcatenatedRows(parts));
    }

    private static RowSource rowsOf(Environment.Key<JoinTable> table, boolean marked) {
        return run -> run.get(table).rows(marked);
    }

    private void probe(PipelineBuilder pipeline, Consumer<Scope> above) {
        Environment.Key<JoinTable> key = table;
        Expr cursor = pipeline.code()
                .state()
                .object(
                        JoinCursor.class,
                        "cursor",
                        environment -> environment.get(key).newCursor(environment.get(RunKeys.CHECK)));
        pipeline.produce(join.probe().rows(), scope -> new Search(scope, cursor).emit(above));
        if (!join.mode().keepsProbe()) {
            pipeline.skipIf(run -> run.get(key).hasNoKeys());
        }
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
                PipelineBuilder.filter(paired(Exprs.FALSE), join.conjuncts(), pair -> body.accept(pair, exit));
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
            Value row = Value.of(code, Column.structOf(layout), Exprs.invoke(cursor, "row"));
            return scope.bindOnDemand(
                    layout, i -> Value.unless(code, absent, layout.get(i).type(), () -> row.field(i)));
        }
    }
}
