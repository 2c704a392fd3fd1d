package dev.sinter.spi.backend;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The class files of one program, to be defined together in a loader that sees every class that the program mentions.
 *
 * @param mainClassName the binary name of the class that implements the contract, and whose public constructor takes
 *     the {@code Object[]} of bindings
 * @param classes class files by binary name
 * @param sources Java text by file name; empty if the backend writes bytecode directly
 */
public record CompiledClasses(String mainClassName, Map<String, byte[]> classes, Map<String, String> sources) {
    public CompiledClasses {
        classes = Collections.unmodifiableMap(new LinkedHashMap<>(classes));
        sources = Collections.unmodifiableMap(new LinkedHashMap<>(sources));
    }
}
