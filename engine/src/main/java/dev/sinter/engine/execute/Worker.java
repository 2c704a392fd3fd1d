package dev.sinter.engine.execute;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.spi.memory.RowBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One thread's instance of a pipeline's generated class, and the things that the instance writes to. */
public final class Worker implements Environment {
    private final Run run;
    private final GeneratedClass generated;
    private final Map<Key<?>, Object> own = new HashMap<>();
    private Runnable afterBatch = () -> {};
    private @Nullable Kernel kernel;
    private int partition;

    public Worker(Run run, GeneratedClass generated) {
        this.run = run;
        this.generated = generated;
        put(RunKeys.PARTITION, () -> partition + run.seedShift());
    }

    public Run run() {
        return run;
    }

    /** Returns the index of the morsel that is being read. */
    public int partition() {
        return partition;
    }

    public <T> void put(Key<T> key, T value) {
        own.put(key, value);
    }

    /** Sets what to do after each batch, whether it failed or not. */
    public void afterEachBatch(Runnable action) {
        afterBatch = action;
    }

    /** Has the rows that the loop writes handed to a consumer, by the end of each batch at the latest. */
    public void writePagesTo(Consumer<Page> consumer) {
        writePagesTo(consumer, PageWriter.PAGE_BYTES, PageWriter.PAGE_ROWS);
    }

    void writePagesTo(Consumer<Page> consumer, int pageBytes, int pageRows) {
        Consumer<Page> checked = page -> {
            run.check();
            consumer.accept(page);
        };
        PageWriter writer = new PageWriter(newBuffer(), checked, pageBytes, pageRows);
        put(PageWriter.KEY, writer);
        afterEachBatch(writer::flush);
    }

    @Override
    public RowBuffer newBuffer() {
        return run.newBuffer();
    }

    @Override
    public <T> T get(Key<T> key) {
        Object value = own.get(key);
        return value != null ? key.type().cast(value) : run.get(key);
    }

    void consume(Feed.Morsel morsel, int index) {
        partition = index;
        morsel.forEachBatch(batch -> {
            run.check();
            try {
                call(PipelineKernel.class, loop -> loop.consume(batch));
            } finally {
                afterBatch.run();
            }
        });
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
