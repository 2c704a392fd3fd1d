package dev.sinter.engine.evaluate;

import dev.sinter.Input;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.external.Boxing;
import dev.sinter.engine.external.Unboxing;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.Allowance;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Deadline;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.IdRanges;
import dev.sinter.engine.runtime.LookupTable;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.input.ExternalValues;
import dev.sinter.spi.input.UnfitValue;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowEncoder;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The instances of a transform's classes that one thread uses, with all the memory that they reuse. */
final class Scratch implements Environment {
    private static final long UNREAD_CLOCK = Long.MIN_VALUE;

    private final EvaluatorSetup setup;
    private final Allowance allowance;
    private final @Nullable Deadline deadline;
    private final Map<Key<?>, Object> held;
    private final @Nullable RowKernel[] kernels = new RowKernel[KernelKind.COUNT];
    private final RowBuffer copied;
    private final Slice bytes;
    private @Nullable RowEncoder encoder;
    private long startMicros;

    final RowHandler handler;
    final LookupTable.Current tables = new LookupTable.Current();

    Scratch(
            EvaluatorSetup setup,
            Allowance allowance,
            @Nullable Deadline deadline,
            Cancellation cancellation,
            IdRanges ids) {
        MemoryProvider memory = setup.inputs().memory();
        RunOrigin origin = setup.origin();
        this.setup = setup;
        this.allowance = allowance;
        this.deadline = deadline;
        this.handler = new RowHandler(
                newBuffer(), memory.newReusableRow(setup.transform().schema()));
        this.copied = newBuffer();
        this.bytes = newSlice();
        LongSupplier clock = origin == null ? this::startMicros : origin::startMicros;
        LongSupplier seeds = origin == null ? () -> ThreadLocalRandom.current().nextLong() : origin.newSeeds();
        this.held = Map.of(
                RowHandler.KEY,
                handler,
                Boxing.KEY,
                new Boxing(memory, allowance),
                LookupTable.Current.KEY,
                tables,
                Parameters.KEY,
                setup.parameters(),
                RunKeys.START,
                clock,
                RunKeys.SEEDS,
                seeds,
                RunKeys.ID_RANGES,
                ids,
                Cancellation.KEY,
                cancellation,
                RunKeys.PARTITION,
                (IntSupplier) () -> origin == null ? 0 : origin.partition());
    }

    /** Each input row is a run of its own. The clock is read only if the statement asks. */
    private long startMicros() {
        if (startMicros == UNREAD_CLOCK) {
            startMicros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        }
        return startMicros;
    }

    /** Evaluates one row of any kind. */
    void evaluate(Object row, KernelKind.Gives gives, List<Object> results) {
        startMicros = UNREAD_CLOCK;
        if (row instanceof Input json && json.jsonText() != null) {
            run(KernelKind.Reads.JSON, gives, textOf(json.jsonText()), results);
        } else if (isBytes(row)) {
            Rows.checkIsRow(copyOf(row), setup.transform().inputSchema().size());
            run(KernelKind.Reads.ROW_BYTES, gives, bytes, results);
        } else {
            readInPlace(row, gives, results);
        }
    }

    /** The usual classes are ruled out first, as a test for an interface that fails is slow. */
    private static boolean isBytes(Object row) {
        return !(row instanceof AbstractMap || row instanceof Record)
                && (row instanceof byte[] || row instanceof ByteBuffer || row instanceof Row);
    }

    private void readInPlace(Object row, KernelKind.Gives gives, List<Object> results) {
        if (row == null) {
            throw ExternalValues.noRow(setup.transform().inputSchema(), null);
        }
        try {
            run(KernelKind.Reads.OBJECTS, gives, row, results);
        } catch (UnfitValue unfit) {
            // Generated code keeps no paths. The encoder goes by the same rules, and throws with the path.
            copyOf(row);
            throw unfit.at("A value of the input");
        }
    }

    private Slice textOf(Object json) {
        return json instanceof CharSequence ? Unboxing.encode(json, bytes) : copyOf(json);
    }

    /** Bytes are copied, since the holders in generated code would keep the caller's array alive after the call. */
    private Slice copyOf(Object row) {
        copied.truncate(0);
        if (row instanceof byte[] array) {
            int at = copied.reserve(array.length);
            System.arraycopy(array, 0, copied.array(), at, array.length);
        } else if (row instanceof ByteBuffer buffer) {
            int at = copied.reserve(buffer.remaining());
            buffer.get(buffer.position(), copied.array(), at, buffer.remaining());
        } else {
            CompiledTransform transform = setup.transform();
            encoder = encoder == null ? setup.inputs().newEncoder(transform.inputSchema(), transform.need()) : encoder;
            encoder.encode(row, copied);
        }
        return bytes.set(copied.array(), 0, copied.size());
    }

    private void run(KernelKind.Reads reads, KernelKind.Gives gives, Object input, List<Object> results) {
        RowKernel kernel = kernels[KernelKind.index(reads, gives)];
        kernel = kernel == null ? instantiate(new KernelKind(reads, gives)) : kernel;
        try {
            kernel.evaluate(input, results);
        } catch (SinterException error) {
            throw handler.isInConsumer()
                    ? error
                    : setup.transform().classOf(new KernelKind(reads, gives)).place(error, kernel);
        }
    }

    private RowKernel instantiate(KernelKind kind) {
        long start = System.nanoTime();
        RowKernel kernel = (RowKernel) setup.transform().classOf(kind).instantiate(this);
        kernels[KernelKind.index(kind.reads(), kind.gives())] = kernel;
        if (deadline != null) {
            deadline.extend(System.nanoTime() - start); // Compiling has a timeout of its own.
        }
        return kernel;
    }

    @Override
    public RowBuffer newBuffer() {
        return setup.inputs().memory().newBuffer(allowance::reserveScratch);
    }

    @Override
    public Slice newSlice() {
        return new Slice(allowance::reserveScratch);
    }

    @Override
    public void reserve(long size) {
        allowance.reserveScratch(size);
    }

    @Override
    public <T> T get(Key<T> key) {
        return key.type().cast(Objects.requireNonNull(held.get(key)));
    }
}
