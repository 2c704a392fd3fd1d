package dev.sinter.internal;

import static dev.sinter.ErrorCondition.BACKEND_NOT_FOUND;

import dev.sinter.SinterException;
import java.util.ServiceLoader;

/** Finds what the engine provides to the API. */
public final class Services {
    /** A search reads every jar, which takes far longer than parsing an expression. */
    private static final ClassValue<ServiceLoader.Provider<?>> PROVIDERS = new ClassValue<>() {
        @Override
        protected ServiceLoader.Provider<?> computeValue(Class<?> service) {
            return ServiceLoader.load(service, service.getClassLoader()).stream()
                    .findFirst()
                    .orElseThrow(() -> new SinterException(
                            BACKEND_NOT_FOUND,
                            "No backend is present. Add dev.sinter:sinter-backend-bytebuddy or"
                                    + " dev.sinter:sinter-backend-janino, either of which brings the engine."));
        }
    };

    private Services() {}

    /** Returns a new instance of a service. */
    public static <S> S create(Class<S> service) {
        return service.cast(PROVIDERS.get(service).get());
    }
}
