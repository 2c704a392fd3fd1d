package dev.sinter.backend.bytebuddy;

import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.SplitProgram;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes bytecode directly. It stays off Byte Buddy's fluent layer, which takes hundreds of milliseconds to load. */
public final class ByteBuddyBackend implements Backend {
    private final Symbols.Known known = new Symbols.Known();

    /** Creates the backend, as {@link java.util.ServiceLoader} does. */
    public ByteBuddyBackend() {}

    @Override
    public String name() {
        return "bytebuddy";
    }

    @Override
    public int treeVersion() {
        return 1;
    }

    @Override
    public CompiledClasses compile(SplitProgram program) {
        Symbols symbols = new Symbols(program, known);
        Map<String, byte[]> classes = new LinkedHashMap<>();
        for (GeneratedClass generated : program.classes()) {
            classes.put(program.binaryName(generated), new ClassEmitter(program, symbols, generated).emit());
        }
        return new CompiledClasses(program.mainClassName(), classes, Map.of());
    }
}
