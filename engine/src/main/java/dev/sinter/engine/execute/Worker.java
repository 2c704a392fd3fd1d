package dev.sinter.engine.execute;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.spi.memory.RowBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One driver's instance of a generated loop, and the things that the instance writes to. */
public final class Worker implements Environment {
    private final Sink sink;
    private final GeneratedClass generated;
    private final Map<Key<?>, Object> own = new HashMap<>();
    private @Nullable Kernel kernel;
    private int morsel;
    private @Nullable Batch batch;
    private int from;
    private int to;

    public Worker(Sink sink, GeneratedClass generated) {
        this.sink = sink;
        this.generated = generated;
        put(Cancellation.KEY, sink.cancellation());
        put(RunKeys.PARTITION, () -> sink.firstPartition() + morsel);
    }

    public void startMorsel(int number) {
        morsel = number;
    }

    public <T> void put(Key<T> key, T value) {
        own.put(key, value);
    }

    @Override
    public RowBuffer newBuffer() {
        return sink.run().newBuffer();
    }

    @Override
    public <T> T get(Key<T> key) {
        Object value = own.get(key);
        return value != null ? key.type().cast(value) : sink.run().get(key);
    }

    void start(Batch next) {
        batch = next;
        from = 0;
        to = 0;
    }

    /** Runs the loop until the batch ends or the loop pauses. */
    void proceed() {
        if (batch != null) {
            call(PipelineKernel.class, this::proceed);
        }
    }

    private void proceed(PipelineKernel loop) {
        Batch rows = Objects.requireNonNull(batch);
        while (from < rows.size()) {
            if (from == to) {
                to += Math.min(rows.size() - from, generated.turnsForNextCall());
            }
            if (loop.consume(rows, from, to)) {
                return;
            }
            from = to;
        }
        batch = null;
    }

    /** Takes a batch through a loop that never pauses. */
    public void consume(Batch whole) {
        start(whole);
        proceed();
    }

    /** Calls generated code. An error in the data comes out placed in the SQL text. */
    public <K extends Kernel> void call(Class<K> contract, Consumer<K> action) {
        if (kernel == null) {
            kernel = generated.instantiate(this);
        }
        try {
            action.accept(contract.cast(kernel));
        } catch (SinterException error) {
            throw generated.place(error, kernel);
        }
    }
}
