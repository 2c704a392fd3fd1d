package dev.sinter.engine.function;

import dev.sinter.engine.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one name means as a function. */
public interface FunctionDefinition {
    /** Checks and coerces the arguments of a call, and returns its term. */
    Term bind(Invocation call);

    /** Returns the documentation of each form; none if the function is hidden. */
    List<Form> forms();

    default boolean isAggregate() {
        return false;
    }

    /** Returns the parameters, if a call may name them. */
    default List<Parameter> parameters() {
        return List.of();
    }

    /** A parameter, and its default in SQL if it has one. */
    record Parameter(String name, @Nullable String byDefault) {
        /** Reads {@code name} or {@code name=SQL}. */
        public static Parameter parse(String text) {
            String[] parts = text.split("=", 2);
            return new Parameter(parts[0], parts.length > 1 ? parts[1] : null);
        }
    }

    /** One way to call a function. */
    record Form(String signature, String doc) {}
}
