package dev.sinter.engine.evaluate;

import dev.sinter.Evaluator;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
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
    private final int leastBytes;
    private boolean sawRow;
    private long startMicros;
    private boolean busy;

    /** Creates an evaluator whose failures go through {@code explain} on their way to the caller. With no origin, it reads the clock for each row and picks its own seeds. */
    public RowEvaluator(
            CompiledTransform transform,
            Slice parameters,
            @Nullable RunOrigin origin,
            MemoryProvider memory,
            Function<Throwable, RuntimeException> explain) {
        this.transform = transform;
        this.memory = memory;
        this.explain = explain;
        this.handler = new RowHandler(memory.newBuffer(), memory.newReusableRow(transform.schema()));
        this.encoded = memory.newBuffer();
        this.leastBytes = RowLayout.slotOffset(
                transform.inputSchema().size(), transform.inputSchema().size());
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
                RunKeys.CHECK,
                (Runnable) () -> {},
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
        sawRow = false;
        forEachReusedRow(input, noteRow);
        return sawRow;
    }

    private void noteRow(Row row) {
        sawRow = true;
    }

    @Override
    public void forEachReusedRow(Object input, Consumer<? super Row> consumer) {
        if (busy) {
            throw new SinterException(
                    "EVALUATOR_IN_USE",
                    "This evaluator is in the middle of a row. Give each thread, and each nested call, its own.");
        }
        busy = true;
        startMicros = UNREAD_CLOCK;
        handler.start(consumer);
        boolean inCode = false;
        try {
            load(input);
            inCode = true;
            kernel.evaluate(bytes);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            if (handler.isInConsumer()) {
                throw failure;
            }
            throw explain.apply(
                    inCode && failure instanceof SinterException error
                            ? transform.generated().place(error, kernel)
                            : failure);
        } finally {
            busy = false;
        }
    }

    private void load(Object input) {
        if (input instanceof byte[] array) {
            bytes.set(array, 0, array.length);
        } else if (input instanceof ByteBuffer buffer && buffer.hasArray()) {
            bytes.set(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
        } else if (input instanceof ByteBuffer buffer) {
            buffer.get(buffer.position(), bytes.allocate(buffer.remaining()), 0, buffer.remaining());
        } else {
            encoded.truncate(0);
            memory.encode(transform.inputSchema(), transform.need(), input, encoded);
            bytes.set(encoded.array(), 0, encoded.size());
        }
        if (bytes.length() < leastBytes) {
            throw Rows.malformed();
        }
    }
}
