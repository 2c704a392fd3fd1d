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
import dev.sinter.engine.physical.PhysicalPlan.HashJoinExec;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Environment;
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
    private final HashJoinExec join;
    private final PlanCompiler plans;
    private final StoredRow stored;
    private final JoinBuild build;

    JoinLowering(HashJoinExec join, PlanCompiler plans) {
        this.join = join;
        this.plans = plans;
        Term key = join.build().key();
        this.stored = new StoredRow(key, join.stored());
        PipelineBuilder building = plans.newPipeline();
        this.build = new JoinBuild(
                new Environment.Key<>(JoinTable.class),
                building.writeRows(
                        stored.fields(),
                        above -> building.produce(join.build().rows(), row -> above.accept(collectValues(row)))),
                stored.fields().size(),
                key.type().equals(DataType.BIGINT),
                join.marksBuild(),
                join.runtimeFilters().stream()
                        .map(source -> source.filter().key())
                        .toList(),
                plans.meters().keyOf(join, "JOIN"));
    }

    /** Emits the adding of a build row's values to the runtime filters. */
    private Scope collectValues(Scope row) {
        Code code = row.code();
        List<Term> terms = new ArrayList<>();
        join.runtimeFilters().forEach(source -> terms.add(source.value()));
        Scope scope = terms.isEmpty()
                ? row
                : row.sharing(Lists.concat(terms, List.of(join.build().key())));
        for (RuntimeFilter.Source source : join.runtimeFilters()) {
            Environment.Key<BuildValues> key = source.filter().key();
            Expr collector = code.state()
                    .object(
                            BuildValues.Collector.class,
                            "collector",
                            environment -> environment.get(key).newCollector());
            Value value = scope.evaluate(source.value());
            code.when(Exprs.not(value.isNull()), () -> code.run(collector, "add", RuntimeFilter.carrier(value)));
        }
        return scope;
    }

    /** Fuses a join whose table gives no rows of its own into a pipeline. */
    void produce(PipelineBuilder pipeline, Consumer<Scope> above) {
        probe(pipeline, above);
        pipeline.wrapSource(input -> new ProbeSource(build, input, !join.kind().keepsLeft()));
    }

    /** Compiles the join to whole rows: those that probing gives, and then any that the table does. */
    RowSource rows() {
        PipelineBuilder probing = plans.newPipeline();
        if (!join.marksBuild()) {
            return probing.writeRows(join.output(), above -> produce(probing, above));
        }
        RowSource probed = probing.writeRows(join.output(), above -> probe(probing, above));
        PipelineBuilder reading = plans.newPipeline();
        RowSource rest = reading.writeRows(join.output(), above -> readTable(reading, above));
        return new MarkedJoinRows(build, new ConcatenatedRows(List.of(probed, rest)));
    }

    private void readTable(PipelineBuilder pipeline, Consumer<Scope> above) {
        List<Column> layout = stored.layout();
        pipeline.readRows(build.rowsOfTable(join.kind() == Join.Kind.RIGHT_SEMI), layout, scope -> {
            Value row = Value.struct(Column.structOf(layout), i -> scope.evaluate(layout.get(i)));
            Scope unmatched =
                    RowWiseLowering.withNulls(scope, join.probe().rows().columns());
            above.accept(stored.bind(unmatched, row, Exprs.FALSE));
        });
    }

    private void probe(PipelineBuilder pipeline, Consumer<Scope> above) {
        Expr cursor = pipeline.code().state().object(JoinCursor.class, "cursor", build::newCursor);
        pipeline.produce(join.probe().rows(), scope -> new Search(pipeline.rowWise(), scope, cursor).emit(above));
    }

    /** The search for the partners of one probe row. */
    private final class Search {
        private final RowWiseLowering rowWise;
        private final Scope scope;
        private final Code code;
        private final Expr cursor;
        private final Value key;

        Search(RowWiseLowering rowWise, Scope row, Expr cursor) {
            this.rowWise = rowWise;
            this.scope = row.sharing(List.of(join.probe().key()));
            this.code = scope.code();
            this.cursor = cursor;
            this.key = scope.evaluate(join.probe().key());
        }

        void emit(Consumer<Scope> above) {
            code.when(Exprs.not(key.isNull()), () -> code.run(cursor, "seek", key.code()));
            switch (join.kind()) {
                case INNER, RIGHT ->
                    forEachPartner((pair, exit) -> {
                        mark();
                        above.accept(pair);
                    });
                case LEFT, FULL -> emitPairsOrNulls(above);
                case SEMI -> code.when(hasPartner(), () -> above.accept(scope));
                case ANTI -> code.when(Exprs.not(hasPartner()), () -> above.accept(scope));
                case MARK -> above.accept(RowWiseLowering.withMark(scope, join.mark(), hasPartner()));
                case SINGLE -> emitFirstPair(above);
                case RIGHT_SEMI, RIGHT_ANTI -> markPartners();
            }
        }

        private void forEachPartner(BiConsumer<Scope, Label> body) {
            code.loop(Exprs.TRUE, exit -> {
                code.leaveIf(Exprs.not(advance()), exit);
                rowWise.filter(paired(Exprs.FALSE), join.residual(), pair -> body.accept(pair, exit));
            });
        }

        private Expr hasPartner() {
            Local found = code.variable("found", Exprs.FALSE);
            forEachPartner((pair, exit) -> {
                code.assign(found, Exprs.TRUE);
                code.leave(exit);
            });
            return found;
        }

        private void markPartners() {
            code.loop(Exprs.TRUE, exit -> {
                code.leaveIf(Exprs.not(advance()), exit);
                Expr known = code.let("known", Exprs.invoke(cursor, "isMarked"));
                // With no residual condition, whoever marked one row of this key marks them all.
                code.when(
                        known,
                        () -> code.leaveIf(Exprs.constant(join.residual().isEmpty()), exit),
                        () -> rowWise.filter(paired(Exprs.FALSE), join.residual(), pair -> mark()));
            });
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

        /** A row without a partner goes round once more, so that the code above is not emitted twice. */
        private void emitPairsOrNulls(Consumer<Scope> above) {
            Local given = code.variable("given", Exprs.FALSE);
            code.loop(Exprs.TRUE, exit -> {
                Expr alone = code.let("alone", Exprs.not(advance()));
                code.leaveIf(Exprs.and(alone, given), exit);
                code.block(rejected -> {
                    code.when(Exprs.not(alone), () -> {
                        rowWise.test(paired(Exprs.FALSE), join.residual(), rejected);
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
            if (join.marksBuild()) {
                code.run(cursor, "mark");
            }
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
