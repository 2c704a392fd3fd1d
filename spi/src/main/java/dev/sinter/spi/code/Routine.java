package dev.sinter.spi.code;

import java.util.List;

/** The signature of a generated method. Routines are told apart by identity. */
public final class Routine {
    private final String name;
    private final Class<?> returnType;
    private final List<Local> parameters;

    /** Creates a routine unlike any other. */
    public Routine(String name, Class<?> returnType, List<Local> parameters) {
        this.name = name;
        this.returnType = returnType;
        this.parameters = List.copyOf(parameters);
    }

    /** Returns the method's name. */
    public String name() {
        return name;
    }

    /** Returns a primitive type, {@code void} or a public class. */
    public Class<?> returnType() {
        return returnType;
    }

    /** Returns the parameters, which do not include the running instance. */
    public List<Local> parameters() {
        return parameters;
    }

    @Override
    public String toString() {
        return name;
    }
}
