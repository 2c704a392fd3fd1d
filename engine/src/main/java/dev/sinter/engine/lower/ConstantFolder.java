package dev.sinter.engine.lower;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Interpreter;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out constant terms, by lowering them as for any row and interpreting that code. */
public final class ConstantFolder {
    private static final long PATIENT_STEPS = 20_000;
    private static final int LARGEST_KEPT_BYTES = 1 << 20;

    private final MemoryProvider memory;
    private final Cancellation cancellation;

    private long foldedBytes;

    public ConstantFolder(MemoryProvider memory, Cancellation cancellation) {
        this.memory = memory;
        this.cancellation = cancellation;
    }

    /** Returns the flag that stops the compiling of this statement. Every stage that can take long checks it. */
    public Cancellation cancellation() {
        return cancellation;
    }

    /** Returns roughly how much of the heap the values that were given out take. Any stage may have kept them. */
    public long foldedBytes() {
        return foldedBytes;
    }

    /** Returns the value of a constant term, or throws its error. */
    public Literal fold(Term term) {
        return counted(term, fold(term, Long.MAX_VALUE, new CompileTime()));
    }

    /** Returns the value of a constant term, or null if it fails or is too large and so is better left to the run. */
    public @Nullable Literal tryFold(Term term) {
        return tryFold(term, new CompileTime());
    }

    /** As {@link #tryFold(Term)}, for a term that is the same for all rows of one run. */
    public @Nullable Literal tryFold(Term term, Environment run) {
        try {
            Literal literal = fold(term, PATIENT_STEPS, run);
            boolean large =
                    !literal.isNull() && literal.value() instanceof Slice slice && slice.length() > LARGEST_KEPT_BYTES;
            return large ? null : counted(term, literal);
        } catch (SinterException | Interpreter.OutOfSteps leftToTheRun) {
            cancellation.check();
            return null;
        }
    }

    private Literal counted(Term term, Literal value) {
        if (!(term instanceof Literal) && !value.isNull()) {
            foldedBytes += Footprint.of(value.value());
        }
        return value;
    }

    private Literal fold(Term term, long steps, Environment environment) {
        if (term instanceof Literal literal) {
            return literal;
        }
        Code code = new Code(RowBuffer.class, cancellation);
        Field result = code.state().mutable(Types.carrier(term.type()), "result");
        Field isNull = code.state().mutable(boolean.class, "isNull");
        List<Stmt> statements = code.body(List.of(), () -> {
            Value value = new Scope(code).stream(term);
            code.when(
                    value.isNull(),
                    () -> code.assign(isNull, Exprs.TRUE),
                    () -> code.assign(result, value.carrier(code)));
        });
        Interpreter interpreter = new Interpreter(code.state(), environment, steps);
        interpreter.run(statements);
        if (Objects.equals(interpreter.evaluate(isNull), true)) {
            return Literal.nullOf(term.type());
        }
        Object value = interpreter.evaluate(result);
        return new Literal(term.type(), value instanceof Slice slice ? Slice.copyOf(slice) : value);
    }

    private final class CompileTime implements Environment {
        @Override
        public RowBuffer newBuffer() {
            return memory.newBuffer();
        }

        @Override
        public <T> T get(Key<T> key) {
            if (key.equals(Cancellation.KEY)) {
                return key.type().cast(cancellation);
            }
            throw new IllegalStateException("an operation that needs a run must not be foldable");
        }
    }
}
