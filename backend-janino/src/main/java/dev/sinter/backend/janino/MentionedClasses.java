package dev.sinter.backend.janino;

import dev.sinter.spi.split.SplitProgram;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Lets Janino find the very classes that a program mentions, whichever loaders they come from, and through those
 * loaders the classes that they mention in their turn. It defines nothing.
 */
final class MentionedClasses extends ClassLoader {
    private final Map<String, Class<?>> classes = new HashMap<>();
    private final Set<ClassLoader> loaders = new LinkedHashSet<>();

    MentionedClasses(Set<Class<?>> mentioned) {
        super(getPlatformClassLoader());
        for (Class<?> type : mentioned) {
            classes.put(type.getName(), type);
            if (type.getClassLoader() != null) {
                loaders.add(type.getClassLoader());
            }
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> mentioned = classes.get(name);
        if (mentioned != null) {
            return mentioned;
        }
        // Janino tries every variable's name as a class of the generated package, and loaders are slow to say no.
        if (name.startsWith(SplitProgram.PACKAGE)) {
            throw new ClassNotFoundException(name);
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassNotFoundException missing = new ClassNotFoundException(name);
        for (ClassLoader loader : loaders) {
            try {
                return loader.loadClass(name);
            } catch (ClassNotFoundException e) {
                missing.addSuppressed(e);
            }
        }
        throw missing;
    }
}
