package dev.sinter.engine.execute;

import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.spi.memory.MemoryProvider;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class OrderedPagesTest {
    @Test
    void aWorkerThatCannotBeMadeNeverLooksLikeTheEndOfTheRows() {
        Error failure = new NoClassDefFoundError("a buffer");
        MemoryProvider broken = (MemoryProvider) Proxy.newProxyInstance(
                MemoryProvider.class.getClassLoader(),
                new Class<?>[] {MemoryProvider.class},
                (proxy, method, values) -> {
                    throw failure;
                });
        Pipeline pipeline = new Pipeline(run -> Feed.of(1, index -> action -> {}), null);
        ExecutorService executor = Executors.newCachedThreadPool();
        try {
            // The reader races with the worker.
            for (int attempt = 0; attempt < 500; attempt++) {
                try (Run run = new Run(new Run.Resources(executor, 1, broken, Long.MAX_VALUE), Map.of());
                        PageStream pages = new OrderedPages(run, pipeline, 0)) {
                    assertSame(failure, assertThrows(Error.class, pages::next));
                }
            }
        } finally {
            executor.shutdown();
        }
    }
}
