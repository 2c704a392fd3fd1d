package dev.sinter.engine.execute;

import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.memory.MemoryProvider;
import java.util.HashMap;
import java.util.Map;

/** The loader of one statement's classes, so that they unload together once nothing holds them. */
public final class GeneratedLoader extends ClassLoader {
    private static final Module ENGINE = GeneratedLoader.class.getModule();

    private final Map<String, byte[]> undefined = new HashMap<>();
    private final Class<?> bufferClass;

    public GeneratedLoader(MemoryProvider memory) {
        super("sinter-generated", GeneratedLoader.class.getClassLoader());
        this.bufferClass = memory.bufferClass();
        memory.exportTo(getUnnamedModule());
    }

    /** Takes a program's classes, and returns the main one. */
    synchronized Class<?> add(CompiledClasses compiled) throws ClassNotFoundException {
        undefined.putAll(compiled.classes());
        return loadClass(compiled.mainClassName());
    }

    /** Looks at its own classes first, as asking the parent for one that it lacks searches every jar. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = undefined.remove(name);
        if (bytes != null) {
            return defineClass(name, bytes, 0, bytes.length);
        }
        Class<?> loaded = name.equals(bufferClass.getName()) ? bufferClass : super.loadClass(name, resolve);
        // Packages are exported on demand: the JVM asks for a class before it checks the access to it.
        if (loaded.getModule().equals(ENGINE)) {
            ENGINE.addExports(loaded.getPackageName(), getUnnamedModule());
        }
        return loaded;
    }
}
