package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.BACKEND_NOT_FOUND;
import static dev.sinter.ErrorCondition.CANNOT_LOAD_FUNCTION_CLASS;
import static dev.sinter.ErrorCondition.MEMORY_PROVIDER_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.provided.ProvidedDefinition;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.function.FunctionProvider;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.memory.MemoryProvider;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The backends, memory, formats, functions and input adapters that are present. */
final class Providers {
    private static final List<String> KNOWN_BACKENDS = List.of("bytebuddy", "janino");

    private Providers() {}

    /** Returns the backend of this name or, for null, the first that is present in the order of preference. */
    static Backend backend(@Nullable String name) {
        Map<String, Backend> present = new TreeMap<>();
        load(Backend.class).forEach(backend -> present.putIfAbsent(backend.name(), backend));
        String wanted = name != null
                ? name.toLowerCase(Locale.ROOT)
                : Stream.concat(KNOWN_BACKENDS.stream(), present.keySet().stream())
                        .filter(present::containsKey)
                        .findFirst()
                        .orElse(KNOWN_BACKENDS.get(0));
        Backend backend = present.get(wanted);
        if (backend == null) {
            String artifacts = (KNOWN_BACKENDS.contains(wanted) ? List.of(wanted) : KNOWN_BACKENDS)
                    .stream().map(known -> "dev.sinter:sinter-backend-" + known).collect(Collectors.joining(" or "));
            throw new SinterException(
                    BACKEND_NOT_FOUND,
                    "There is no backend " + wanted + ". Present: "
                            + (present.isEmpty() ? "none" : String.join(", ", present.keySet()))
                            + ". Choose one that is, or add the artifact " + artifacts + ".");
        }
        return backend;
    }

    static MemoryProvider memory() {
        return load(MemoryProvider.class)
                .findFirst()
                .orElseThrow(() -> new SinterException(
                        MEMORY_PROVIDER_NOT_FOUND,
                        "No memory provider is present. Add the artifact dev.sinter:sinter-memory-agrona."));
    }

    static Map<String, Format> formats() {
        Map<String, Format> formats = new TreeMap<>();
        load(Format.class).forEach(format -> formats.putIfAbsent(format.name(), format));
        return formats;
    }

    static Map<String, FunctionDefinition> functions(MemoryProvider memory) {
        Map<String, FunctionDefinition> functions = new HashMap<>();
        try {
            for (FunctionProvider provider : load(FunctionProvider.class)) {
                provider.functions()
                        .forEach(function ->
                                functions.putIfAbsent(function.name(), new ProvidedDefinition(function, memory)));
            }
        } catch (ServiceConfigurationError | RuntimeException failure) {
            throw new SinterException(
                    CANNOT_LOAD_FUNCTION_CLASS,
                    "A provider of functions failed to load: " + failure + ". Repair or remove its jar.",
                    failure);
        }
        return functions;
    }

    static List<InputAdapter> inputAdapters() {
        return load(InputAdapter.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    private static <S> ServiceLoader<S> load(Class<S> service) {
        return ServiceLoader.load(service, Providers.class.getClassLoader());
    }
}
