package dev.sinter.spi.split;

import dev.sinter.spi.code.Field;
import java.util.List;

/**
 * One class of a split program.
 *
 * @param name the simple name
 */
public record GeneratedClass(String name, List<Field> fields, List<GeneratedMethod> methods) {
    public GeneratedClass {
        fields = List.copyOf(fields);
        methods = List.copyOf(methods);
    }
}
