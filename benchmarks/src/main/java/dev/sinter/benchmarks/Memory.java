package dev.sinter.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** Reads what this JVM holds and allocates. */
final class Memory {
    private static final double MEGABYTE = 1 << 20;

    private Memory() {}

    /** Collects all garbage, and returns what is left. */
    static double liveHeapMegabytes() {
        ManagementFactory.getMemoryMXBean().gc();
        // The present use would also count what other threads have allocated since.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum()
                / MEGABYTE;
    }

    static double metaspaceMegabytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getName().equals("Metaspace"))
                        .mapToLong(pool -> pool.getUsage().getUsed())
                        .sum()
                / MEGABYTE;
    }

    static long bytesAllocatedBy(Runnable work) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
