package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableRegistry;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Timeout;

/** However a worker ends, a run gives all of its rows or an error. */
@Timeout(120)
class WorkerFailureTest {
    @SuppressWarnings("unchecked") // Kotlin and Scala throw checked exceptions anywhere.
    private static <T extends Throwable> void raise(Throwable failure) throws T {
        throw (T) failure;
    }

    @OnBothBackends
    void aCheckedExceptionFromACallbackOnAWorkerReachesTheCaller(String backend) {
        Thread caller = Thread.currentThread();
        IOException failure = new IOException("the disk is full");
        CompletableFuture<Void> thrown = new CompletableFuture<>();
        Runnable failOnAWorker = () -> {
            if (Thread.currentThread().equals(caller)) {
                thrown.join();
            } else {
                thrown.complete(null);
                raise(failure);
            }
        };
        try (Sinter sinter = Sinter.builder().backend(backend).threads(2).build()) {
            Query query = sinter.sql("SELECT id FROM range(1000000)");
            assertSame(
                    failure, assertThrows(IOException.class, () -> query.forEachReusedRow(row -> failOnAWorker.run())));
            Query watched = query.withProgress(share -> raise(failure));
            assertSame(
                    failure,
                    assertThrows(IOException.class, () -> watched.execute().toList()));
        }
    }

    @OnBothBackends
    void aFailureAtAnyStepOfReadingFailsTheRun(String backend) {
        AtomicInteger stepsLeft = new AtomicInteger(-1);
        Runnable step = () -> {
            if (stepsLeft.getAndDecrement() == 0) {
                raise(new Exception("injected"));
            }
        };
        Storage storage = new Stepping(Storage.of(FileSystems.getDefault()), step);
        try (Sinter sinter = Sinter.builder().backend(backend).threads(3).build()) {
            ((TableRegistry) sinter)
                    .register("t", storage, Storage.locationOf(Fixtures.TABLES_IN_PARTS.resolve("plain")));
            for (String sql : List.of(
                    "SELECT id FROM t",
                    "SELECT sum(id) FROM t",
                    "SELECT id FROM t ORDER BY id",
                    "SELECT id + 1 FROM (SELECT id FROM t LIMIT 100)",
                    "SELECT count(*) FROM t JOIN t AS u USING (id)")) {
                Query query = sinter.sql(sql);
                query.execute().toList();
                int before = stepsLeft.get();
                List<Object> whole = firstColumn(query.execute().toList());
                for (int failing = before - stepsLeft.get() - 1; failing >= 0; failing--) {
                    stepsLeft.set(failing);
                    assertRefused(
                            "INTERNAL_ERROR", "injected", () -> query.execute().toList());
                }
                stepsLeft.set(-1);
                assertEquals(whole, firstColumn(query.execute().toList()));
            }
        }
    }

    /** Takes a step before each use of a storage. */
    private record Stepping(Storage inner, Runnable step) implements Storage {
        @Override
        public Optional<Entry> find(String location) throws IOException {
            step.run();
            return inner.find(location);
        }

        @Override
        public List<Entry> list(Entry folder) throws IOException {
            step.run();
            return inner.list(folder);
        }

        @Override
        public Input open(Entry file) throws IOException {
            step.run();
            Input input = inner.open(file);
            return new Input() {
                @Override
                public void read(long position, byte[] target, int offset, int length) throws IOException {
                    step.run();
                    input.read(position, target, offset, length);
                }

                @Override
                public void close() throws IOException {
                    input.close();
                    step.run();
                }
            };
        }
    }

    @OnBothBackends
    void aFullHeapFailsTheRun(String backend) throws Exception {
        Outcome outcome =
                Outcome.of(ChildJvm.java("-Xmx32m", "-XX:+UseSerialGC", FullHeap.class.getName(), backend), "");
        assertEquals("MEMORY_BUDGET_EXCEEDED", outcome.out(), outcome.err());
    }

    /** Fills the heap from a worker, and keeps it full until that worker has ended. */
    public static final class FullHeap {
        private final Thread caller = Thread.currentThread();
        private volatile Object[] ballast;
        private volatile Thread worker;
        private volatile boolean callerWaits;

        public static void main(String[] arguments) {
            new FullHeap().run(arguments[0]);
        }

        private void fill() {
            for (int size = 1 << 18; size > 0; size /= 8) {
                try {
                    while (true) {
                        Object[] more = new Object[size];
                        more[0] = ballast;
                        ballast = more;
                    }
                } catch (OutOfMemoryError full) {
                    if (size == 1) {
                        throw full;
                    }
                }
            }
        }

        private void run(String backend) {
            try (Sinter sinter = Sinter.builder().backend(backend).threads(2).build()) {
                System.out.print(sinter.sql("SELECT id FROM range(1000000)").forEachReusedRow(row -> take()));
            } catch (SinterException failure) {
                System.out.print(failure.condition());
            }
        }

        private void take() {
            if (!Thread.currentThread().equals(caller)) {
                while (!callerWaits) {
                    Thread.onSpinWait();
                }
                worker = Thread.currentThread();
                fill();
            } else if (!callerWaits) {
                // Linking a call takes memory, so each is made once before the heap is full.
                while (isRunning(worker == null ? caller : worker)) {
                    Thread.onSpinWait();
                    callerWaits = true;
                }
                ballast = null;
            }
        }

        private static boolean isRunning(Thread thread) {
            return thread.getState() == Thread.State.RUNNABLE;
        }
    }
}
