package dev.sinter.internal;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.ServiceLoader;

/** The service through which the API finds the engine. */
public interface EngineProvider {
    Sinter.Builder newBuilder();

    static EngineProvider find() {
        return ServiceLoader.load(EngineProvider.class, EngineProvider.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new SinterException(
                        "BACKEND_NOT_FOUND",
                        "No backend is present. Add dev.sinter:sinter-backend-bytebuddy or"
                                + " dev.sinter:sinter-backend-janino, either of which brings the engine."));
    }
}
