package dev.sinter.connector.jdbc.session;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The {@code Sinter}s that open connections use. Each is built for its first connection, and closed with its last. */
public final class Engines {
    private final Map<EngineSpec, Shared> open = new HashMap<>();

    /** One {@code Sinter}, and the timer of its statements, whose thread starts with the first timeout that is set. */
    static final class Shared {
        private final EngineSpec spec;
        private final Sinter sinter;
        private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "sinter-jdbc-timeouts");
            thread.setDaemon(true);
            return thread;
        });
        private int connections;

        private Shared(EngineSpec spec) throws SQLException {
            this.spec = spec;
            this.sinter = spec.build();
            timer.setRemoveOnCancelPolicy(true);
        }

        Sinter sinter() {
            return sinter;
        }

        ScheduledExecutorService timer() {
            return timer;
        }
    }

    /** Creates an empty set. */
    public Engines() {}

    synchronized Shared acquire(EngineSpec spec) throws SQLException {
        Shared shared = open.get(spec);
        if (shared == null) {
            shared = new Shared(spec);
            open.put(spec, shared);
        }
        shared.connections++;
        return shared;
    }

    void release(Shared shared) throws SQLException {
        synchronized (this) {
            if (--shared.connections > 0) {
                return;
            }
            open.remove(shared.spec);
        }
        shared.timer.shutdownNow();
        try {
            shared.sinter.close();
        } catch (SinterException error) {
            throw SqlErrors.of(error);
        } finally {
            awaitEnd(shared.timer);
        }
    }

    /** The timer's thread may be closing a result, which is soon done once the {@code Sinter} is closed. */
    private static void awaitEnd(ScheduledExecutorService timer) {
        try {
            timer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }
}
