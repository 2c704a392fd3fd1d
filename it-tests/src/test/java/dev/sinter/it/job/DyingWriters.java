package dev.sinter.it.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;

/** A process that makes each change to many tables, stops at another step in each, and then dies. */
public final class DyingWriters {
    private DyingWriters() {}

    public static void main(String[] arguments) throws IOException {
        for (TableChange change : TableChange.values()) {
            int step = 0;
            while (stopsAt(step, change, Path.of(arguments[0], change + "-" + step))) {
                step++;
            }
        }
        Runtime.getRuntime().halt(9);
    }

    private static boolean stopsAt(int step, TableChange change, Path table) throws IOException {
        TableChange.prepare(table);
        Semaphore stopped = new Semaphore(0);
        Steps steps = new Steps(step, () -> {
            stopped.release();
            new Semaphore(0).acquireUninterruptibly();
        });
        new Thread(() -> {
                    try {
                        change.make(steps.storage(), table);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    } finally {
                        stopped.release();
                    }
                })
                .start();
        stopped.acquireUninterruptibly();
        return steps.hasStruck();
    }
}
