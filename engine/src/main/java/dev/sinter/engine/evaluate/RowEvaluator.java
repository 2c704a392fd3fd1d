package dev.sinter.engine.evaluate;

import dev.sinter.Evaluator;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.IdRanges;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One instance of a transform's code. Every kind of input becomes row bytes first, of only what the code reads. */
public final class RowEvaluator implements Evaluator {
    private static final long UNREAD_CLOCK = Long.MIN_VALUE;

    private final CompiledTransform transform;
    private final MemoryProvider memory;
    private final Function<Throwable, RuntimeException> explain;
    private final RowHandler handler;
    private final RowKernel kernel;
    private final RowBuffer encoded;
    private final Slice bytes = new Slice();
    private final Consumer<Row> noteRow = this::noteRow;

    private final boolean ofExpression;
    private final AtomicBoolean busy = new AtomicBoolean();
    private boolean passed;
    private long startMicros;

    /**
     * Creates an evaluator whose failures go through {@code explain} on their way to the caller. With no origin, it
     * reads the clock for each row and picks its own seeds.
     *
     * @param ofExpression whether the statement stands for an expression, whose value {@link #test} then goes by
     */
    public RowEvaluator(
            CompiledTransform transform,
            boolean ofExpression,
            Slice parameters,
            @Nullable RunOrigin origin,
            MemoryProvider memory,
            Function<Throwable, RuntimeException> explain) {
        this.transform = transform;
        this.ofExpression = ofExpression;
        this.memory = memory;
        this.explain = explain;
        this.handler = new RowHandler(memory.newBuffer(), memory.newReusableRow(transform.schema()));
        this.encoded = memory.newBuffer();
        LongSupplier clock = origin == null ? this::startMicros : origin::startMicros;
        LongSupplier seeds = origin == null ? ThreadLocalRandom.current()::nextLong : origin.newSeeds();
        Map<Environment.Key<?>, Object> held = Map.of(
                RowHandler.KEY,
                handler,
                Parameters.KEY,
                parameters,
                RunKeys.START,
                clock,
                RunKeys.SEEDS,
                seeds,
                RunKeys.ID_RANGES,
                new IdRanges(),
                Cancellation.KEY,
                new Cancellation(),
                RunKeys.PARTITION,
                (IntSupplier) () -> origin == null ? 0 : origin.partition());
        this.kernel = (RowKernel) transform.generated().instantiate(new Environment() {
            @Override
            public RowBuffer newBuffer() {
                return memory.newBuffer();
            }

            @Override
            public <T> T get(Key<T> key) {
                return key.type().cast(Objects.requireNonNull(held.get(key)));
            }
        });
    }

    /** Each input row is a run of its own. The clock is read only if the statement asks. */
    private long startMicros() {
        if (startMicros == UNREAD_CLOCK) {
            startMicros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        }
        return startMicros;
    }

    @Override
    public List<Row> evaluate(Object input) {
        List<Row> rows = new ArrayList<>(1);
        forEachReusedRow(input, row -> rows.add(row.copy()));
        return rows;
    }

    @Override
    public @Nullable Object value(Object input) {
        List<Row> rows = evaluate(input);
        if (rows.size() != 1 || transform.schema().size() != 1) {
            throw new SinterException(
                    "NOT_A_SINGLE_VALUE",
                    "The statement gave " + rows.size() + " rows of "
                            + transform.schema().size() + " columns. Use evaluate to get them.");
        }
        return rows.get(0).get(0);
    }

    @Override
    public boolean test(Object input) {
        if (ofExpression) {
            requireCondition(transform.schema());
        }
        return run(input, noteRow);
    }

    private static void requireCondition(StructType result) {
        if (result.size() != 1
                || !(result.field(0).type().equals(DataType.BOOLEAN)
                        || Types.isVoid(result.field(0).type()))) {
            throw new SinterException(
                    "DATATYPE_MISMATCH",
                    "test needs one boolean, but the expression gives " + result + ". Use value to get it.");
        }
    }

    private void noteRow(Row row) {
        passed |= !ofExpression || (!row.isNull(0) && row.getBoolean(0));
    }

    @Override
    public void forEachReusedRow(Object input, Consumer<? super Row> consumer) {
        run(input, consumer);
    }

    /** Appends the bytes of the rows that the statement gives for one input row. */
    public void appendRows(Object input, Slice target) {
        run(input, row -> handler.appendRow(target));
    }

    /** Returns {@link #passed}, as every field may only be touched while the evaluator is held. */
    private boolean run(Object input, Consumer<? super Row> consumer) {
        if (!busy.compareAndSet(false, true)) {
            throw new SinterException(
                    "EVALUATOR_IN_USE",
                    "This evaluator is in the middle of a row. Give each thread, and each nested call, its own.");
        }
        passed = false;
        startMicros = UNREAD_CLOCK;
        handler.start(consumer);
        boolean inCode = false;
        try {
            load(input);
            inCode = true;
            kernel.evaluate(bytes);
            return passed;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            if (handler.isInConsumer()) {
                throw failure;
            }
            throw explain.apply(
                    inCode && failure instanceof SinterException error
                            ? transform.generated().place(error, kernel)
                            : failure);
        } finally {
            handler.finish();
            busy.setRelease(false);
        }
    }

    /** Bytes are copied, since the holders in generated code would keep the caller's array alive after the call. */
    private void load(Object input) {
        encoded.truncate(0);
        if (input instanceof byte[] array) {
            int at = encoded.reserve(array.length);
            System.arraycopy(array, 0, encoded.array(), at, array.length);
        } else if (input instanceof ByteBuffer buffer) {
            int at = encoded.reserve(buffer.remaining());
            buffer.get(buffer.position(), encoded.array(), at, buffer.remaining());
        } else {
            memory.encode(transform.inputSchema(), transform.need(), input, encoded);
        }
        Rows.checkIsRow(
                bytes.set(encoded.array(), 0, encoded.size()),
                transform.inputSchema().size());
    }
}
