package dev.sinter.it.codegen;

import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.CompiledClasses;
import java.util.List;
import java.util.ServiceLoader;

/** Compiles and loads programs under test. */
final class Generated extends ClassLoader {
    private final CompiledClasses compiled;

    private Generated(CompiledClasses compiled, ClassLoader parent) {
        super(parent);
        this.compiled = compiled;
        Generated.class.getModule().addExports(Generated.class.getPackageName(), getUnnamedModule());
    }

    static List<Backend> backends() {
        return ServiceLoader.load(Backend.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    static Subject instantiate(CompiledClasses compiled, Object... bindings) {
        return (Subject) instantiateUnder(Generated.class.getClassLoader(), compiled, bindings);
    }

    static Object instantiateUnder(ClassLoader parent, CompiledClasses compiled, Object... bindings) {
        try {
            Class<?> main = new Generated(compiled, parent).loadClass(compiled.mainClassName());
            return main.getConstructor(Object[].class).newInstance((Object) bindings);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] classFile = compiled.classes().get(name);
        if (classFile == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, classFile, 0, classFile.length);
    }
}
