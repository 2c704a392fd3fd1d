package dev.sinter.backend.janino;

import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.SplitProgram;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Names the classes that one source file mentions: by their simple names wherever those are free. */
final class Imports {
    private final Map<Class<?>, String> names = new LinkedHashMap<>();
    private final Set<String> simpleNames = new HashSet<>();
    private final Set<String> imported = new TreeSet<>();

    Imports(SplitProgram program) {
        for (GeneratedClass generated : program.classes()) {
            simpleNames.add(generated.name());
        }
        // The main class inherits these, and they would hide any import.
        for (Class<?> member : program.contract().getDeclaredClasses()) {
            simpleNames.add(member.getSimpleName());
        }
    }

    String nameOf(Class<?> type) {
        if (type.isPrimitive()) {
            return type.getName();
        } else if (type.isArray()) {
            return nameOf(type.getComponentType()) + "[]";
        }
        String name = names.get(type);
        if (name == null) {
            name = chooseName(type);
            names.put(type, name);
        }
        return name;
    }

    Set<Class<?>> mentioned() {
        return names.keySet();
    }

    /** Returns the full names to import, in order. */
    Set<String> imported() {
        return imported;
    }

    private String chooseName(Class<?> type) {
        String simple = type.getSimpleName();
        String full = Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
        if (simpleNames.add(simple)) {
            if (!full.equals("java.lang." + simple)) {
                imported.add(full);
            }
            return simple;
        }
        return full;
    }
}
