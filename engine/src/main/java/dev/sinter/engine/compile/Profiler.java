package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Stopwatch;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.spi.code.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds to generated code the counting of rows and of time, if a statement is compiled for profiling. */
final class Profiler {
    /** Adds nothing. */
    static final Profiler NONE = new Profiler(null);

    private final @Nullable Meters meters;

    /** The operators of the loop, in the order of their numbers. */
    private final List<Meter.Key> operators = new ArrayList<>();

    private Profiler(@Nullable Meters meters) {
        this.meters = meters;
    }

    /** Returns the profiler of a new loop. */
    static Profiler of(Meters meters) {
        return meters.profiles() ? new Profiler(meters) : NONE;
    }

    void aroundBatch(Code code, Runnable body) {
        if (meters != null) {
            code.run(stopwatch(code), "startBatch");
        }
        body.run();
        if (meters != null) {
            code.run(stopwatch(code), "endBatch");
        }
    }

    /** Returns what hands a row of an operator to the one above it. */
    Consumer<Scope> observe(PhysicalPlan operator, Consumer<Scope> above) {
        if (meters == null) {
            return above;
        }
        Expr from = numberOf(meters.keyOf(operator));
        Expr to = numberOf(meters.keyOf(meters.parentOf(operator)));
        return scope -> {
            Code code = scope.code();
            code.run(stopwatch(code), "handOver", from, to);
            above.accept(scope);
            code.run(stopwatch(code), "enter", from);
        };
    }

    /** As {@link #observe}, for the loop over rows that have been written, and counted, by an earlier one. */
    Consumer<Scope> enter(PhysicalPlan operator, Consumer<Scope> above) {
        if (meters == null) {
            return above;
        }
        Expr to = numberOf(meters.keyOf(meters.parentOf(operator)));
        return scope -> {
            scope.code().run(stopwatch(scope.code()), "enter", to);
            above.accept(scope);
        };
    }

    private Expr numberOf(Meter.Key key) {
        if (!operators.contains(key)) {
            operators.add(key);
        }
        return Exprs.constant(operators.indexOf(key));
    }

    private Expr stopwatch(Code code) {
        List<Meter.Key> keys = operators;
        return code.state()
                .once(
                        Stopwatch.class,
                        () -> code.state()
                                .object(
                                        Stopwatch.class,
                                        "stopwatch",
                                        environment -> new Stopwatch(environment.get(Run.KEY), keys)));
    }
}
