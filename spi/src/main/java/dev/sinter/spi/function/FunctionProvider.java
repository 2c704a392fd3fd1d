package dev.sinter.spi.function;

import java.util.List;

/**
 * A library of functions, found by {@link java.util.ServiceLoader}. Providers are loaded when a statement first names a
 * function that is not built in, or lists the functions.
 */
public interface FunctionProvider {
    /** Returns the functions. One is ignored if a built-in function or an earlier provider has its name. */
    List<ProvidedFunction> functions();
}
