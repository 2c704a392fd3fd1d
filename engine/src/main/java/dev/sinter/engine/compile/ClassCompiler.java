package dev.sinter.engine.compile;

import static dev.sinter.ErrorCondition.CANNOT_WRITE_FILE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.GeneratedLoader;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.engine.settings.Settings;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.Compilation;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.split.ClassSizes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns finished code into loaded classes through a backend, and remembers those of one statement. */
public final class ClassCompiler {
    /** Where classes are written for people to read, each statement's under a number of its own. Thread-safe. */
    public static final class Dump {
        private final Path folder;
        private final AtomicInteger classes = new AtomicInteger();

        public Dump(Path folder) {
            this.folder = folder;
        }

        void write(CompiledClasses compiled) {
            try {
                Files.createDirectories(folder);
                for (Map.Entry<String, byte[]> file : compiled.classes().entrySet()) {
                    String name = file.getKey().substring(file.getKey().lastIndexOf('.') + 1);
                    Files.write(folder.resolve(name + ".class"), file.getValue());
                }
                for (Map.Entry<String, String> file : compiled.sources().entrySet()) {
                    Files.writeString(
                            folder.resolve(Path.of(file.getKey()).getFileName().toString()), file.getValue());
                }
            } catch (IOException failure) {
                throw new SinterException(
                        CANNOT_WRITE_FILE,
                        "Cannot write generated code to " + folder + ". Choose a folder that can be written.",
                        failure);
            }
        }
    }

    private final Backend backend;
    private final MemoryProvider memory;
    private final GeneratedLoader loader;
    private final Settings settings;
    private final @Nullable Dump dump;
    private final Map<String, ClassSizes> sizes = new LinkedHashMap<>();
    private final Cancellation cancellation;
    private int programs;
    private long constantBytes;

    public ClassCompiler(
            Backend backend, MemoryProvider memory, Settings settings, @Nullable Dump dump, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.backend = backend;
        this.memory = memory;
        this.loader = new GeneratedLoader(memory);
        this.settings = settings;
        this.dump = dump;
    }

    /** Returns what makes a compiler like this one, for code that is only generated during some later run. */
    Function<Cancellation, ClassCompiler> later() {
        return later(backend, memory, settings, dump);
    }

    /** It is static so as to keep nothing of the compiling that is over by then. */
    private static Function<Cancellation, ClassCompiler> later(
            Backend backend, MemoryProvider memory, Settings settings, @Nullable Dump dump) {
        return flag -> new ClassCompiler(backend, memory, settings, dump, flag);
    }

    void countConstants(long bytes) {
        constantBytes += bytes;
    }

    Settings settings() {
        return settings;
    }

    public Code newCode() {
        return new Code(memory.bufferClass(), cancellation);
    }

    public GeneratedClass compile(Code code, String name, Class<? extends Kernel> contract) {
        int number = dump != null ? dump.classes.incrementAndGet() : ++programs;
        CompiledClasses compiled = Compilation.compile(
                code.finish(name + number, contract), settings.budget(), backend, cancellation::check);
        countConstants(code.state().constantBytes());
        if (dump != null) {
            dump.write(compiled);
        }
        compiled.classes().forEach((className, bytes) -> sizes.put(className, ClassSizes.of(bytes)));
        return new GeneratedClass(compiled, code.state().bindings(), loader);
    }

    /** Returns roughly how much of the heap the constants of all the classes so far keep. */
    public long constantBytes() {
        return constantBytes;
    }

    /** Returns the sizes of all the classes so far, nested ones too, by name. */
    public Map<String, ClassSizes> sizes() {
        return new LinkedHashMap<>(sizes);
    }
}
