package dev.sinter.connector.spark.execute;

import dev.sinter.SinterException;
import dev.sinter.connector.spark.bridge.ErrorClasses;
import dev.sinter.spi.fragment.FragmentCursor;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext$;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.memory.MemoryConsumer;
import org.apache.spark.memory.MemoryManager;
import org.apache.spark.memory.MemoryMode;
import org.apache.spark.memory.UnifiedMemoryManager;
import org.apache.spark.util.Utils;
import org.jspecify.annotations.Nullable;

/** Borrows what a fragment holds from Spark's execution memory, and gives it back when Spark asks. */
final class TaskMemory extends MemoryConsumer {
    /** Asking takes a lock that all tasks share, so it is done in steps. */
    private static final long STEP = 1 << 20;

    /** With less, operators would spend their time on tiny spills. */
    private static final long MIN_LIMIT = 8 << 20;

    private final Thread owner = Thread.currentThread();
    private @Nullable FragmentCursor run;
    private long limit = Math.max(MIN_LIMIT, halfOfAShare());
    private long held;
    private long peak;

    /** Spark may call back while it is being asked, and the run is then within a batch. */
    private boolean busy;

    TaskMemory(TaskContext task) {
        super(task.taskMemoryManager(), MemoryMode.ON_HEAP);
    }

    /** A finished hash table cannot be spilled, so the task's other operators must have room beside it. */
    private static long halfOfAShare() {
        SparkConf settings = SparkEnv.get().conf();
        int cores = Utils.isLocalMaster(settings)
                ? SparkContext$.MODULE$.numDriverCores(settings.get("spark.master"), settings)
                : settings.getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
        MemoryManager memory = SparkEnv.get().memoryManager();
        long all = memory instanceof UnifiedMemoryManager unified
                ? unified.maxHeapMemory()
                : memory.maxOnHeapStorageMemory();
        return all / Math.max(1, cores) / 2;
    }

    void spillBy(FragmentCursor cursor) {
        run = cursor;
    }

    /** Covers what the run now holds. If Spark gives less, that is the limit from then on, and the run spills to meet it. */
    long limit(long now) {
        held = now;
        peak = Math.max(peak, now);
        long lacking = Math.min(now, limit) - getUsed();
        if (busy) {
            return limit;
        } else if (lacking > 0) {
            busy = true;
            try {
                if (acquireMemory(lacking + STEP) < lacking) {
                    limit = Math.max(MIN_LIMIT, getUsed());
                }
            } finally {
                busy = false;
            }
        } else if (lacking < -2 * STEP) {
            freeMemory(-lacking - STEP);
        }
        return limit;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public long spill(long wanted, MemoryConsumer trigger) {
        if (Thread.currentThread() != owner || busy || run == null) {
            return 0;
        }
        busy = true;
        try {
            run.spill();
        } catch (SinterException error) {
            throw ErrorClasses.raise(error);
        } finally {
            busy = false;
        }
        long spare = Math.max(0, getUsed() - held);
        freeMemory(spare);
        return spare;
    }

    long peakBytes() {
        return peak;
    }

    void close() {
        run = null;
        freeMemory(getUsed());
    }
}
