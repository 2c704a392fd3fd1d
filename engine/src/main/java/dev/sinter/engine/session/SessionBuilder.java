package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.INVALID_CONF_VALUE;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.catalog.Guards;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.evaluate.EvaluatorSetup;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.SpillFolder;
import dev.sinter.engine.external.AccessorAdapter;
import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.function.user.UserCall;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.session.cache.StatementCache;
import dev.sinter.engine.session.run.Runs;
import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers what a {@code Sinter} is made from. */
public final class SessionBuilder implements Sinter.Builder {
    private final Map<String, String> settings = new LinkedHashMap<>();
    private @Nullable String backend;
    private int threads = Runtime.getRuntime().availableProcessors();
    private long memoryBudget = MemoryPool.defaultLimit();
    private Path spillFolder = Path.of(System.getProperty("java.io.tmpdir"));
    private OptionalLong spillLimit = OptionalLong.empty();
    private final Map<String, UserFunction> functions = new HashMap<>();
    private final List<InputAdapter> accessors = new ArrayList<>();
    private @Nullable Set<String> allowedFunctions;
    private long timeoutNanos = Long.MAX_VALUE;
    private @Nullable List<Path> allowedFolders = List.of();
    private boolean allowChanges;
    private @Nullable Path dumpFolder;

    public SessionBuilder() {}

    @Override
    public Sinter.Builder backend(String name) {
        backend = name;
        return this;
    }

    @Override
    public Sinter.Builder threads(int count) {
        threads = (int) positive(count, "number of threads");
        return this;
    }

    @Override
    public Sinter.Builder set(String key, String value) {
        settings.put(key, value);
        return this;
    }

    @Override
    public Sinter.Builder memoryBudget(long bytes) {
        memoryBudget = positive(bytes, "memory budget");
        return this;
    }

    @Override
    public Sinter.Builder spillFolder(Path folder) {
        spillFolder = folder;
        return this;
    }

    @Override
    public Sinter.Builder spillLimit(long bytes) {
        spillLimit = OptionalLong.of(bytes == 0 ? 0 : positive(bytes, "spill limit"));
        return this;
    }

    @Override
    public Sinter.Builder allowPaths(boolean allowed) {
        allowedFolders = allowed ? null : List.of();
        return this;
    }

    @Override
    public Sinter.Builder allowPaths(Collection<Path> folders) {
        allowedFolders = List.copyOf(folders);
        return this;
    }

    @Override
    public Sinter.Builder allowChanges(boolean allowed) {
        allowChanges = allowed;
        return this;
    }

    @Override
    public Sinter.Builder allowFunctions(Collection<String> names) {
        allowedFunctions =
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toUnmodifiableSet());
        return this;
    }

    @Override
    public Sinter.Builder timeout(Duration limit) {
        timeoutNanos = positive(TimeUnit.NANOSECONDS.convert(limit), "timeout in nanoseconds");
        return this;
    }

    @Override
    public Sinter.Builder function(UserFunction function) {
        functions.put(function.name(), function);
        return this;
    }

    @Override
    public <T> Sinter.Builder accessor(
            Class<T> type, BiFunction<? super T, String, ? extends @Nullable Object> accessor) {
        accessors.add(new AccessorAdapter<>(type, accessor));
        return this;
    }

    @Override
    public Sinter.Builder dumpCode(Path folder) {
        dumpFolder = folder;
        return this;
    }

    private static long positive(long value, String what) {
        if (value < 1) {
            throw new SinterException(INVALID_CONF_VALUE, "The " + what + " cannot be " + value + ". Use 1 or more.");
        }
        return value;
    }

    @Override
    public Sinter build() {
        return Failures.placed("", this::newSession);
    }

    private Session newSession() {
        Map<String, Format> formats = Providers.formats();
        Map<String, String> ofFormats = new HashMap<>();
        formats.values().forEach(format -> ofFormats.putAll(format.settings()));
        Settings chosen = Settings.defaults(ofFormats).startingWith(settings);
        MemoryProvider memory = Providers.memory();
        // Rows reach the caller, so a memory library that does not work must fail here, where it can be named.
        memory.encode(StructType.of(StructField.of("probe", DataType.BIGINT)), List.of(0L))
                .get(0);
        InputRules inputs = new InputRules(memory, Lists.concat(accessors, Providers.inputAdapters()));
        Map<String, FunctionDefinition> own = new HashMap<>();
        functions.forEach((name, function) -> own.put(name, new UserCall(function, inputs)));
        FunctionLibrary library = new FunctionLibrary(own, allowedFunctions, () -> Providers.functions(memory));
        MemoryPool pool = new MemoryPool(memoryBudget, threads, memory, new SpillFolder(spillFolder, spillLimit));
        Engine engine = new Engine(
                Providers.backend(backend),
                new Runs(threads, memory, pool, timeoutNanos),
                new SessionCatalog(
                        new Formats(formats, library, memory, threads),
                        new Guards(allowedFolders, allowChanges),
                        chosen,
                        spillFolder),
                chosen,
                library,
                new StatementCache(),
                inputs,
                new EvaluatorSetup.Bounds(timeoutNanos, memoryBudget),
                dumpFolder == null ? null : new ClassCompiler.Dump(dumpFolder));
        return new Session(engine, chosen, Parameters.NONE);
    }
}
