package dev.sinter.backend.janino;

import dev.sinter.spi.split.SplitProgram;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.codehaus.janino.ClassLoaderIClassLoader;
import org.codehaus.janino.IClassLoader;

/**
 * Lets Janino find the very classes that programs mention, whichever loaders they come from, and through those
 * loaders the classes that they mention in their turn. It defines nothing, and serves one thread at a time.
 */
final class MentionedClasses extends ClassLoader {
    private final Map<String, Class<?>> classes = new HashMap<>();
    private final Set<ClassLoader> loaders = new LinkedHashSet<>();
    private final IClassLoader forJanino = new ClassLoaderIClassLoader(this);

    MentionedClasses() {
        super(getPlatformClassLoader());
    }

    /** Returns Janino's view of these classes and of the earlier ones. It remembers what it has learned of each. */
    IClassLoader including(Set<Class<?>> mentioned) {
        for (Class<?> type : mentioned) {
            classes.put(type.getName(), type);
            if (type.getClassLoader() != null) {
                loaders.add(type.getClassLoader());
            }
        }
        return forJanino;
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
