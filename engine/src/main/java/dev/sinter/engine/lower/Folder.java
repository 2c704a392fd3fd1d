package dev.sinter.engine.lower;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Interpreter;
import dev.sinter.engine.runtime.Environment;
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
public final class Folder {
    private static final long PATIENT_STEPS = 20_000;
    private static final int LARGEST_KEPT_BYTES = 1 << 20;

    private final MemoryProvider memory;

    public Folder(MemoryProvider memory) {
        this.memory = memory;
    }

    /** Returns the value of a constant term, or throws its error. */
    public Literal fold(Term term) {
        return fold(term, Long.MAX_VALUE);
    }

    /** Returns the value of a constant term, or null if it fails or is too large and so is better left to the run. */
    public @Nullable Literal tryFold(Term term) {
        try {
            Literal literal = fold(term, PATIENT_STEPS);
            boolean large =
                    !literal.isNull() && literal.value() instanceof Slice slice && slice.length() > LARGEST_KEPT_BYTES;
            return large ? null : literal;
        } catch (SinterException | Interpreter.OutOfSteps leftToTheRun) {
            return null;
        }
    }

    private Literal fold(Term term, long steps) {
        if (term instanceof Literal literal) {
            return literal;
        }
        Code code = new Code(RowBuffer.class);
        Field result = code.state().mutable(Types.carrier(term.type()), "result");
        Field isNull = code.state().mutable(boolean.class, "isNull");
        List<Stmt> statements = code.body(List.of(), () -> {
            Value value = new Scope(code).stream(term);
            code.when(
                    value.isNull(),
                    () -> code.assign(isNull, Exprs.TRUE),
                    () -> code.assign(result, value.carrier(code)));
        });
        Interpreter interpreter = new Interpreter(code.state(), new CompileTime(), steps);
        interpreter.run(statements);
        if (Objects.equals(interpreter.evaluate(isNull), true)) {
            return Literal.nullOf(term.type());
        }
        Object value = interpreter.evaluate(result);
        return new Literal(term.type(), value instanceof Slice slice ? Slice.of(slice.toArray()) : value);
    }

    private final class CompileTime implements Environment {
        @Override
        public RowBuffer newBuffer() {
            return memory.newBuffer();
        }

        @Override
        public <T> T get(Key<T> key) {
            throw new IllegalStateException("an operation that needs a run must not be foldable");
        }
    }
}
