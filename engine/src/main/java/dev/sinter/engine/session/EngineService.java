package dev.sinter.engine.session;

import dev.sinter.Sinter;
import dev.sinter.internal.EngineProvider;

/** The provider through which the API finds the engine. */
public final class EngineService implements EngineProvider {
    public EngineService() {}

    @Override
    public Sinter.Builder newBuilder() {
        return new SessionBuilder();
    }
}
