package dev.sinter.it.orc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Sinter;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingTest {
    @TempDir
    Path folder;

    /** A folder of copies of one file, which counts the bytes that are taken and the files that are open. */
    private static final class Copies implements Storage {
        final LongAdder bytesRead = new LongAdder();
        final AtomicInteger open = new AtomicInteger();
        final AtomicInteger mostOpen = new AtomicInteger();
        private final byte[] file;
        private final int count;

        Copies(byte[] file, int count) {
            this.file = file;
            this.count = count;
        }

        @Override
        public Optional<Entry> find(String location) {
            return Optional.of(new Entry(location, true, 0, ""));
        }

        @Override
        public List<Entry> list(Entry folder) {
            return IntStream.range(0, count)
                    .mapToObj(i -> new Entry(folder.location() + "/" + i, false, file.length, "1"))
                    .toList();
        }

        @Override
        public Input open(Entry entry) {
            mostOpen.accumulateAndGet(open.incrementAndGet(), Math::max);
            return new Input() {
                @Override
                public void read(long position, byte[] target, int offset, int length) {
                    System.arraycopy(file, (int) position, target, offset, length);
                    bytesRead.add(length);
                }

                @Override
                public void close() {
                    open.decrementAndGet();
                }
            };
        }
    }

    @OnBothBackends
    void readsTenThousandFilesFromCustomStorage(String backend) throws IOException {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(3).build()) {
            sinter.sql("SELECT id FROM range(3)").writeOrc(folder.resolve("one.orc"));
            Copies storage = new Copies(Files.readAllBytes(folder.resolve("one.orc")), 10_000);
            TableRegistry.of(sinter).register("copies", storage, "memory://bucket");
            Query query = sinter.sql("SELECT sum(id) FROM copies");
            storage.bytesRead.reset();
            try (Result result = query.execute()) {
                assertEquals(30_000, result.toList().get(0).getLong(0));
                assertEquals(storage.bytesRead.sum(), result.statistics().bytesRead());
            }
            assertEquals(0, storage.open.get());
            assertTrue(storage.mostOpen.get() <= 3, storage.mostOpen + " files were open at once");
        }
    }

    /** The file has a winter noon in Los Angeles. */
    @OnBothBackends
    void readsAWallClockInTheZoneOfTheJvm(String backend) throws IOException, InterruptedException {
        String sql = "SELECT ts FROM orc.`" + Fixtures.ORC.resolve("layouts/zone_la")
                + "` WHERE ts = TIMESTAMP '2024-01-15 12:00:00.123456+05:30'";
        Outcome outcome = Outcome.of(
                ChildJvm.java(
                        "-Duser.timezone=Asia/Kolkata",
                        ChildJvm.SINTER_MAIN,
                        "--backend=" + backend,
                        "--format=jsonl",
                        sql),
                "");
        assertEquals("{\"ts\":\"2024-01-15T06:30:00.123456Z\"}\n", outcome.out(), outcome.err());
    }

    @Test
    void namesAZstdLibraryThatDoesNotLoad() throws IOException, InterruptedException {
        String sql = "SELECT ts FROM orc.`" + Fixtures.ORC.resolve("layouts/zone_la") + "`";
        Outcome outcome =
                Outcome.of(ChildJvm.java("-DZstdNativePath=" + folder.resolve("none"), ChildJvm.SINTER_MAIN, sql), "");
        assertTrue(outcome.err().startsWith("[CODEC_NOT_AVAILABLE] The native library of zstd"), outcome.err());
    }

    @OnBothBackends
    void readsRowsThatTogetherExceedTheHeap(String backend) throws IOException, InterruptedException {
        Path file = folder.resolve("big.orc");
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            sinter.sql("SELECT array(struct(id, concat(id, repeat('x', 1000000)) AS text)) AS a FROM range(100)")
                    .writeOrc(file);
        }
        String sql = "SELECT sum(length(a[0].text)) AS n FROM orc.`" + file + "`";
        Outcome outcome = Outcome.of(
                ChildJvm.java("-Xmx64m", ChildJvm.SINTER_MAIN, "--backend=" + backend, "--format=jsonl", sql), "");
        assertEquals("{\"n\":100000190}\n", outcome.out(), outcome.err());
    }
}
