package dev.sinter.connector.spark.bridge;

import dev.sinter.Sinter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.internal.SQLConf;

/** Tasks share nothing but their process, so this is where compiled code can outlive them. */
public final class Engines {
    private static final Map<String, Sinter> BY_BACKEND = new ConcurrentHashMap<>();

    private Engines() {}

    public static String backendOf(SQLConf session) {
        return session.getConfString("spark.sinter.backend", "bytebuddy");
    }

    /** Returns this process's {@code Sinter} for a backend. It holds no thread or file between queries. */
    public static Sinter shared(String backend) {
        return BY_BACKEND.computeIfAbsent(
                backend, name -> Sinter.builder().backend(name).build());
    }
}
