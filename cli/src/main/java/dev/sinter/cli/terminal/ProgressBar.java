package dev.sinter.cli.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;

/** One line on standard error, which appears once a statement has run for a while and is gone when it ends. */
public final class ProgressBar implements DoubleConsumer, AutoCloseable {
    private static final long QUIET_MILLIS = 1000;
    private static final long FRAME_MILLIS = 200;
    private static final int CELLS = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter err;
    private final long startedNanos = System.nanoTime();
    private final Timer timer = new Timer("sinter-progress", true);
    private volatile double share;
    private boolean drawn;
    private boolean closed;

    public ProgressBar(PrintWriter err) {
        this.err = err;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                QUIET_MILLIS,
                FRAME_MILLIS);
    }

    @Override
    public void accept(double shareRead) {
        share = shareRead;
    }

    private static String line(double share, long seconds) {
        int filled = (int) (share * CELLS);
        return "█".repeat(filled) + "░".repeat(CELLS - filled) + " " + (int) (share * 100) + "% read, " + seconds
                + " s";
    }

    private synchronized void draw() {
        if (!closed) {
            drawn = true;
            err.write(ERASE_LINE + line(share, TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startedNanos)));
            err.flush();
        }
    }

    /** Returns a writer to the same terminal, which takes the bar away before it writes. */
    public Writer givingWayTo(Writer out) {
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                ProgressBar.this.close();
                out.write(text, offset, length);
            }

            @Override
            public void flush() throws IOException {
                out.flush();
            }

            @Override
            public void close() throws IOException {
                out.close();
            }
        };
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            timer.cancel();
            err.write(drawn ? ERASE_LINE : "");
            err.flush();
        }
    }
}
